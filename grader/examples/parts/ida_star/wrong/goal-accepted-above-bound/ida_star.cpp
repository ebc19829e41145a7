// Tests for the goal before it tests the bound.
#include <algorithm>
#include <astarlab/search_variants.hpp>
#include <functional>

using namespace astarlab;

IdaStarResult ida_star(const Problem& problem) {
  IdaStarResult result;
  std::vector<State> trail;
  double next = problem.heuristic(problem.start());
  const std::function<void(State, double)> visit = [&](State state, double g) {
    if (result.path || std::count(trail.begin(), trail.end(), state)) return;
    trail.push_back(state);
    if (problem.is_goal(state)) {
      result.path = Path{trail, g};
    } else if (g + problem.heuristic(state) > result.bounds.back()) {
      next = std::min(next, g + problem.heuristic(state));
    } else {
      for (const Edge& edge : problem.successors(state)) visit(edge.to, g + edge.cost);
    }
    trail.pop_back();
  };
  while (!result.path && next < 1e300) {
    result.bounds.push_back(next);
    next = 1e300;
    visit(problem.start(), 0);
  }
  return result;
}
