// No recursion and no cycle check. The stack takes the last successor first.
#include <astarlab/search_variants.hpp>
#include <cmath>
#include <stack>

using namespace astarlab;

IdaStarResult ida_star(const Problem& problem) {
  IdaStarResult result;
  result.bounds.reserve(100000);
  for (double limit = problem.heuristic(problem.start()); !std::isinf(limit);) {
    result.bounds.push_back(limit);
    double next_limit = INFINITY;
    std::stack<Path> routes;
    routes.push({{problem.start()}, 0});
    while (!routes.empty()) {
      const Path route = routes.top();
      routes.pop();
      const double f = route.cost + problem.heuristic(route.states.back());
      if (f > limit + 1e-9) {
        next_limit = std::fmin(next_limit, f);
      } else if (problem.is_goal(route.states.back())) {
        result.path = route;
        return result;
      } else {
        for (const Edge& edge : problem.successors(route.states.back())) {
          routes.push(route);
          routes.top().states.push_back(edge.to);
          routes.top().cost += edge.cost;
        }
      }
    }
    limit = next_limit;
  }
  return result;
}
