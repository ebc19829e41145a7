#include "parts/ida_star/portable/passes.hpp"

#include <algorithm>
#include <cmath>

#include "common/text.hpp"
#include "judge/path.hpp"

namespace astarlab::grader {
namespace {

using Place = PassReplay::Place;

bool may_return_path(const World& world, const Place& place) {
  if (world.is_goal(world.start())) return true;
  const PassReplay::Frame* frame = place.unfinished();
  return frame != nullptr && std::any_of(frame->untried.begin(), frame->untried.end(),
                                         [&](const Edge& edge) { return world.is_goal(edge.to); });
}

bool has_nothing_left(const PassReplay& replay, const Place& place) {
  return place.unfinished() == nullptr && std::isinf(replay.bound_of(place.pass + 1));
}

std::string what_was_due(const World& world, const PassReplay& replay, const Place& place) {
  const std::string start = world.describe(world.start());
  if (place.pass == 0) {
    return world.is_goal(world.start()) ? "The start is the goal."
                                        : concat("The first pass begins by expanding ", start, ".");
  }
  const std::string pass =
      concat("Pass ", place.pass, ", under the bound ", replay.bound_of(place.pass), ",");
  if (has_nothing_left(replay, place)) {
    return pass + " is over and has cut nothing off, so there is no path.";
  }
  const PassReplay::Frame* frame = place.unfinished();
  if (frame == nullptr) {
    return concat(pass, " is over, so the next begins at ", start, " under the bound ",
                  replay.bound_of(place.pass + 1), ".");
  }
  constexpr std::size_t kChoicesShown = 4;
  std::vector<std::string> choices;
  for (const Edge& edge : frame->untried) {
    const double g = frame->g + edge.cost;
    const double h = world.heuristic(edge.to);
    choices.push_back(concat(world.is_goal(edge.to) ? "the goal " : "", world.describe(edge.to),
                             " (g ", g, ", h ", h, ", f ", g + h, ")"));
    if (choices.size() == kChoicesShown) break;
  }
  return concat(pass, " is at ", world.describe(frame->state), " and must go on to ",
                join(choices, " or "), ".");
}

IllegalStep explain_fault(const World& world, const PassReplay& replay, const SearchRun& run,
                          std::size_t index) {
  const Place& place = replay.places().back();
  std::string deed = run.path ? "returns a path" : "returns no path";
  if (index < run.expansions.size())
    deed = "expands " + describe_states(world, {run.expansions[index]});
  IllegalStep illegal{
      index, concat(what_was_due(world, replay, place), " Your search ", deed, " instead.")};
  if (const PassReplay::Frame* frame = place.unfinished()) {
    for (const Edge& edge : frame->untried) illegal.allowed.push_back(edge.to);
  }
  return illegal;
}

PassFinding finding_at(const PassReplay& replay, const Place& place) {
  PassFinding finding{.history = place.history};
  for (std::size_t pass = 1; pass <= std::max<std::size_t>(place.pass, 1); ++pass) {
    finding.bounds.push_back(replay.bound_of(pass));
  }
  return finding;
}

PassFinding follow_passes(const World& world, const SearchRun& run, PassReplay replay) {
  const std::size_t may_end = start_of_path_calls(world, run);
  for (std::size_t step = 0;; ++step) {
    const bool is_last = step == run.expansions.size();
    for (const Place& place : replay.places()) {
      const bool ends_well = run.path
                                 ? step >= may_end && may_return_path(world, place)
                                 : is_last && (!run.returned || has_nothing_left(replay, place));
      if (ends_well) return finding_at(replay, place);
    }
    if (is_last || !replay.take(run.expansions[step])) {
      PassFinding finding = finding_at(replay, replay.places().back());
      finding.illegal = explain_fault(world, replay, run, step);
      return finding;
    }
  }
}

}  // namespace

PassFinding check_passes(const World& world, const SearchRun& run,
                         const std::vector<double>& reported_bounds, std::size_t steps_kept) {
  std::optional<PassFinding> best;
  for (const CycleReading reading : kCycleReadings) {
    PassFinding finding = follow_passes(world, run, PassReplay(world, reading, steps_kept));
    // Where the start is the goal, a search may return before it begins a pass.
    const bool needs_no_pass = world.is_goal(world.start()) && reported_bounds.empty();
    finding.bounds_agree =
        !finding.illegal &&
        (needs_no_pass || std::equal(reported_bounds.begin(), reported_bounds.end(),
                                     finding.bounds.begin(), finding.bounds.end(), is_same_cost));
    if (finding.bounds_agree || (!finding.illegal && !run.returned)) return finding;
    const bool goes_further =
        !best ||
        (best->illegal && (!finding.illegal || finding.illegal->index > best->illegal->index));
    if (goes_further) best = std::move(finding);
  }
  return *best;
}

std::string describe_bounds(const std::vector<double>& bounds) {
  constexpr std::size_t kBoundsShown = 12;
  return list_some(bounds, kBoundsShown, format_number);
}

}  // namespace astarlab::grader
