#include "parts/best_first/portable/list_order.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "judge/path.hpp"

namespace astarlab::grader {
namespace {

using Entry = ListReplay::Entry;
using Possibility = ListReplay::Possibility;

class ListFault {
 public:
  ListFault(const World& world, const ListRules& rules, const ListReplay& replay)
      : world_(world), rules_(rules), replay_(replay) {}

  // Of the lists that are possible, one that holds `wanted` says best why it was not due.
  const Possibility& list_with(State wanted) const {
    for (const Possibility& list : replay_.possibilities()) {
      if (list.find(wanted) != nullptr) return list;
    }
    return replay_.possibilities().front();
  }

  IllegalStep explain(const SearchRun& run, std::size_t index) const {
    const bool expands = index < run.expansions.size();
    const State wanted = expands ? run.expansions[index] : world_.goal();
    const Possibility& list = list_with(wanted);
    IllegalStep illegal{index};
    std::vector<std::string> choices;
    for (const Entry& entry : list.open) {
      if (choices.size() == kChoicesShown || !list.has_lowest_f(entry)) continue;
      illegal.allowed.push_back(entry.state);
      choices.push_back((world_.is_goal(entry.state) ? "stopping at " : "") + describe(entry));
    }
    const std::string deed = expands    ? "expands " + standing_of(wanted, list)
                             : run.path ? "returns a path to " + standing_of(wanted, list)
                                        : "returns no path, though the open list is not empty";
    illegal.message =
        concat("Step ", index + 1, " ", deed, ". ",
               choices.empty() ? "The open list was empty, so the answer is std::nullopt."
                               : concat("Allowed: ", join(choices, " or "), "."));
    return illegal;
  }

 private:
  static constexpr std::size_t kChoicesShown = 4;

  bool is_beam() const { return rules_.width != ListRules::kUnlimited; }

  std::string describe(const Entry& entry) const {
    return concat(world_.describe(entry.state), " (g ", entry.g, ", h ", entry.h,
                  is_beam() ? "" : concat(", depth ", entry.depth), ", f ", entry.f, ")");
  }

  std::string standing_of(State state, const Possibility& list) const {
    if (const Entry* entry = list.find(state)) {
      return describe(*entry) + (list.has_lowest_f(*entry) ? ", the goal, and does not return it"
                                                           : ", whose f is not the lowest");
    }
    const std::string name = describe_states(world_, {state});
    if (replay_.was_expanded(state)) return name + ", which is closed";
    return is_beam() ? concat(name, ", which is not in the beam of width ", rules_.width)
                     : name + ", which no earlier step had generated";
  }

  const World& world_;
  const ListRules& rules_;
  const ListReplay& replay_;
};

}  // namespace

std::vector<Expansion> expansions_of(const World& world, const SearchRun& run) {
  std::vector<Expansion> expansions;
  for (const State state : run.expansions) {
    if (!world.contains(state)) break;
    expansions.push_back({state, world.successors(state)});
  }
  return expansions;
}

ListFinding check_list_order(const World& world, const ListRules& rules, const SearchRun& run,
                             const std::vector<Expansion>& expansions, bool keeps_changes) {
  const std::size_t may_end = start_of_path_calls(world, run);
  ListReplay replay(world, rules, expansions, keeps_changes);
  ListFinding finding{};
  bool legal = false;
  std::size_t step = 0;
  for (;; ++step) {
    if (replay.lost_track()) return {};
    const bool is_last = step == run.expansions.size();
    for (const Possibility& list : replay.possibilities()) {
      const Entry* goal = list.find(world.goal());
      const bool ends_well = run.path
                                 ? step >= may_end && goal != nullptr && list.has_lowest_f(*goal)
                                 : is_last && (!run.returned || list.open.empty());
      if (!ends_well) continue;
      if (run.path) finding.goal_costs.push_back(goal->g);
      finding.changes = list.changes;
      legal = true;
    }
    if (step == expansions.size() || !replay.advance()) break;
  }
  std::sort(finding.goal_costs.rbegin(), finding.goal_costs.rend());
  if (legal) return finding;

  const ListFault fault(world, rules, replay);
  finding.illegal = fault.explain(run, step);
  finding.changes =
      fault.list_with(step < run.expansions.size() ? run.expansions[step] : world.goal()).changes;
  return finding;
}

}  // namespace astarlab::grader
