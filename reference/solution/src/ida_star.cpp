// The model solution. Its only memory is the current path, which is also its cycle check.
#include <algorithm>
#include <astarlab/search_variants.hpp>
#include <limits>
#include <vector>

namespace {

constexpr double kNothingCut = std::numeric_limits<double>::infinity();

struct Pass {
  const astarlab::Problem& problem;
  double bound;
  double smallest_cut = kNothingCut;
  astarlab::Path path = {};

  // If it returns true, `path` leads to the goal. If not, `path` is as it was.
  bool finds_goal_from(astarlab::State state, double g) {
    // The bound comes before the goal test: a goal above it may have a cheaper route.
    if (const double f = g + problem.heuristic(state); f > bound) {
      smallest_cut = std::min(smallest_cut, f);
      return false;
    }
    path.states.push_back(state);
    if (problem.is_goal(state)) {
      path.cost = g;
      return true;
    }
    for (const astarlab::Edge& edge : problem.successors(state)) {
      const bool closes_cycle = std::count(path.states.begin(), path.states.end(), edge.to) > 0;
      if (!closes_cycle && finds_goal_from(edge.to, g + edge.cost)) return true;
    }
    path.states.pop_back();
    return false;
  }
};

}  // namespace

astarlab::IdaStarResult ida_star(const astarlab::Problem& problem) {
  astarlab::IdaStarResult result;
  double bound = problem.heuristic(problem.start());
  while (!result.path && bound != kNothingCut) {
    result.bounds.push_back(bound);
    Pass pass{problem, bound};
    if (pass.finds_goal_from(problem.start(), 0)) result.path = pass.path;
    bound = pass.smallest_cut;
  }
  return result;
}
