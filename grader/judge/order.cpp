#include "judge/order.hpp"

#include <unordered_set>

#include "judge/replay.hpp"
#include "judge/step_messages.hpp"

namespace astarlab::grader {
namespace {

struct Walk {
  std::size_t legal_steps = 0;
  std::vector<double> goal_costs;
  bool legal = false;
};

// Follows the run as far as it is legal, and leaves `replay` there.
Walk walk(Replay& replay, const SearchCase& search, const SearchRun& run, std::size_t may_end) {
  const State goal = search.world->goal();
  Walk walked;
  for (std::size_t& step = walked.legal_steps;; ++step) {
    if (run.path && step >= may_end) {
      const bool goal_is_due = search.order == OrderRule::Exact
                                   ? replay.objection_to(goal) == Replay::Objection::None
                                   : replay.has_lowest_f(goal);
      if (goal_is_due) walked.goal_costs.push_back(replay.find(goal)->g);
    }
    if (step == run.expansions.size()) break;
    const State taken = run.expansions[step];
    if (taken == goal || replay.objection_to(taken) != Replay::Objection::None) break;
    replay.expand(taken);
  }

  const std::size_t steps_left = run.expansions.size() - walked.legal_steps;
  if (run.path) {
    walked.legal = !walked.goal_costs.empty();
  } else if (run.returned) {
    walked.legal = steps_left == 0 && replay.nothing_open();
  } else {
    walked.legal = steps_left == 0 ||
                   (steps_left == 1 && run.expansions.back() == goal && replay.has_lowest_f(goal));
  }
  return walked;
}

}  // namespace

std::size_t start_of_path_calls(const World& world, const SearchRun& run) {
  std::size_t first = run.expansions.size();
  if (!run.path) return first;
  std::unordered_set<State> on_path(run.path->states.begin(), run.path->states.end());
  // A path that lacks an end loses the mark for the path, and should not lose this one as well.
  on_path.insert({world.start(), world.goal()});
  while (first > 0 && on_path.contains(run.expansions[first - 1])) --first;
  return first;
}

OrderFinding check_order(const SearchCase& search, const SearchRun& run) {
  const std::size_t may_end = start_of_path_calls(*search.world, run);
  const std::size_t readings =
      search.order == OrderRule::Exact ? 1 : TieOrder(search.options.ties).readings().size();
  OrderFinding finding{.reading = AgeReading::LastImprovement};
  std::optional<Replay> furthest;
  std::size_t furthest_steps = 0;
  for (const AgeReading reading : TieOrder(search.options.ties).readings().first(readings)) {
    Replay replay(*search.world, search.options, reading);
    const Walk walked = walk(replay, search, run, may_end);
    if (walked.legal) {
      finding.reading = reading;
      finding.goal_costs = walked.goal_costs;
      return finding;
    }
    if (!furthest || walked.legal_steps > furthest_steps) {
      furthest.emplace(std::move(replay));
      furthest_steps = walked.legal_steps;
      finding.reading = reading;
    }
  }
  finding.illegal = explain_illegal_step(*furthest, search, run, furthest_steps);
  return finding;
}

}  // namespace astarlab::grader
