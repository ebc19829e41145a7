// The model solution. It needs no closed list: a state is open exactly while it has an entry.
#include <algorithm>
#include <astarlab/search_variants.hpp>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

using astarlab::State;

namespace {

struct Visit {
  std::optional<State> parent;
  double g = 0;
  std::size_t depth = 0;
  double f = 0;
};

}  // namespace

std::optional<astarlab::Path> dynamic_weighting(const astarlab::Problem& problem, double epsilon,
                                                std::size_t anticipated_depth) {
  std::unordered_map<State, Visit> visits;
  std::set<std::pair<double, State>> open;

  const auto reach = [&](State state, std::optional<State> parent, double g, std::size_t depth) {
    if (const auto known = visits.find(state); known != visits.end()) {
      if (g >= known->second.g) return;
      // The old entry must go even if its f is lower, as it can be when the depth has fallen.
      open.erase({known->second.f, state});
    }
    const double progress = static_cast<double>(depth) / static_cast<double>(anticipated_depth);
    const double f = g + (1 + epsilon * std::max(0.0, 1 - progress)) * problem.heuristic(state);
    visits[state] = {parent, g, depth, f};
    open.emplace(f, state);
  };

  reach(problem.start(), std::nullopt, 0, 0);
  while (!open.empty()) {
    const State best = open.extract(open.begin()).value().second;
    const Visit visit = visits.at(best);
    if (problem.is_goal(best)) {
      astarlab::Path path{{}, visit.g};
      for (std::optional<State> state = best; state; state = visits.at(*state).parent) {
        path.states.insert(path.states.begin(), *state);
      }
      return path;
    }
    for (const astarlab::Edge& edge : problem.successors(best)) {
      reach(edge.to, best, visit.g + edge.cost, visit.depth + 1);
    }
  }
  return std::nullopt;
}
