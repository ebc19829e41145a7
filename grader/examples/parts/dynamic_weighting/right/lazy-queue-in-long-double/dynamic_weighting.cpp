// Works out f in another order and in long double, so near ties fall otherwise than the
// reference's.
#include <astarlab/search_variants.hpp>
#include <map>
#include <queue>
#include <tuple>

using namespace astarlab;

std::optional<Path> dynamic_weighting(const Problem& problem, double epsilon,
                                      std::size_t anticipated_depth) {
  using Item = std::tuple<long double, double, std::vector<State>>;  // -f, g and the route.
  std::priority_queue<Item> queue;
  std::map<State, double> best_g{{problem.start(), 0}};
  queue.push({0, 0, {problem.start()}});
  while (!queue.empty()) {
    auto [minus_f, g, route] = queue.top();
    queue.pop();
    if (g > best_g[route.back()]) continue;
    if (problem.is_goal(route.back())) return Path{route, g};
    const std::size_t levels_left =
        route.size() < anticipated_depth ? anticipated_depth - route.size() : 0;
    for (const auto [to, cost] : problem.successors(route.back())) {
      if (best_g.contains(to) && best_g[to] <= g + cost) continue;
      best_g[to] = g + cost;
      const long double h = problem.heuristic(to);
      route.push_back(to);
      queue.push(
          {-(g + cost + h + h * epsilon * levels_left / anticipated_depth), g + cost, route});
      route.pop_back();
    }
  }
  return std::nullopt;
}
