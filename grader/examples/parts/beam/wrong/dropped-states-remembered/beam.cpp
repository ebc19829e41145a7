// A dropped state leaves the open list, but not the table of routes.
#include <astarlab/search_variants.hpp>
#include <map>
#include <set>

using namespace astarlab;

std::optional<Path> beam(const Problem& problem, std::size_t width) {
  std::map<State, Path> route{{problem.start(), {{problem.start()}, 0}}};
  std::set<std::pair<double, State>> open{{0, problem.start()}};
  std::set<State> closed;
  while (!open.empty()) {
    const State state = open.extract(open.begin()).value().second;
    if (problem.is_goal(state)) return route[state];
    closed.insert(state);
    for (const auto [to, cost] : problem.successors(state)) {
      const double g = route[state].cost + cost;
      if (closed.contains(to) || (route.contains(to) && route[to].cost <= g)) continue;
      open.erase({route[to].cost + problem.heuristic(to), to});
      route[to] = {route[state].states, g};
      route[to].states.push_back(to);
      open.emplace(g + problem.heuristic(to), to);
    }
    while (open.size() > width) open.erase(std::prev(open.end()));
  }
  return std::nullopt;
}
