// Marks states as a plain depth-first search does, and never takes a mark back.
#include <algorithm>
#include <astarlab/search_variants.hpp>
#include <set>
#include <unordered_map>

using namespace astarlab;

IdaStarResult ida_star(const Problem& problem) {
  struct Item {
    State state, parent;
    double g;
  };
  const State start = problem.start();
  std::vector<double> bounds;
  for (std::set<double> cut{problem.heuristic(start)}; !cut.empty();) {
    bounds.push_back(*cut.begin());
    cut.clear();
    std::unordered_map<State, State> visited;
    for (std::vector<Item> stack{{start, start, 0}}; !stack.empty();) {
      const auto [state, parent, g] = stack.back();
      stack.pop_back();
      if (visited.contains(state)) continue;
      if (g + problem.heuristic(state) > bounds.back()) {
        cut.insert(g + problem.heuristic(state));
        continue;
      }
      visited[state] = parent;
      if (problem.is_goal(state)) {
        std::vector<State> back{state};
        while (back.back() != start) back.push_back(visited[back.back()]);
        return {Path{{back.rbegin(), back.rend()}, g}, bounds};
      }
      std::vector<Edge> edges = problem.successors(state);
      std::reverse(edges.begin(), edges.end());
      for (const Edge& edge : edges) stack.push_back({edge.to, state, g + edge.cost});
    }
  }
  return {std::nullopt, bounds};
}
