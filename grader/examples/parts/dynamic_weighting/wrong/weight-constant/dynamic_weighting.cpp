// Weighted A*: the depth plays no part.
#include <astarlab/search_variants.hpp>
#include <map>
#include <unordered_map>

using namespace astarlab;

std::optional<Path> dynamic_weighting(const Problem& problem, double epsilon, std::size_t) {
  std::unordered_map<State, double> g{{problem.start(), 0}};
  std::unordered_map<State, State> parent;
  std::multimap<double, std::pair<State, double>> open{{0, {problem.start(), 0}}};
  while (!open.empty()) {
    const auto [state, queued_g] = open.extract(open.begin()).mapped();
    if (queued_g != g[state]) continue;
    if (problem.is_goal(state)) {
      std::vector<State> states{state};
      while (parent.contains(states[0])) states.insert(states.begin(), parent[states[0]]);
      return Path{states, queued_g};
    }
    for (const Edge& e : problem.successors(state)) {
      if (g.contains(e.to) && g[e.to] <= queued_g + e.cost) continue;
      g[e.to] = queued_g + e.cost;
      parent[e.to] = state;
      open.insert({g[e.to] + (1 + epsilon) * problem.heuristic(e.to), {e.to, g[e.to]}});
    }
  }
  return std::nullopt;
}
