// The next bound is the last f that was cut off, not the smallest.
#include <astarlab/search_variants.hpp>
#include <set>

using namespace astarlab;

static std::optional<Path> dive(const Problem& problem, State state, double g, double bound,
                                std::set<State>& above, std::optional<double>& cut) {
  if (g + problem.heuristic(state) > bound) {
    cut = g + problem.heuristic(state);
    return {};
  }
  if (problem.is_goal(state)) return Path{{state}, g};
  above.insert(state);
  for (const auto [to, cost] : problem.successors(state)) {
    if (above.contains(to)) continue;
    if (auto path = dive(problem, to, g + cost, bound, above, cut)) {
      path->states.insert(path->states.begin(), state);
      return path;
    }
  }
  above.erase(state);
  return {};
}

IdaStarResult ida_star(const Problem& problem) {
  IdaStarResult result;
  std::optional<double> cut = problem.heuristic(problem.start());
  while (cut && !result.path) {
    result.bounds.push_back(*cut);
    cut.reset();
    std::set<State> above;
    result.path = dive(problem, problem.start(), 0, result.bounds.back(), above, cut);
  }
  return result;
}
