// Dijkstra's algorithm: the key is the distance from node 0, not the edge's weight.
#include <astarlab/graphs.hpp>
#include <map>

using namespace astarlab;

std::optional<std::vector<WeightedEdge>> prim(const WeightedGraph& graph) {
  std::multimap<double, WeightedEdge> frontier{{0, {0, 0, 0}}};
  std::vector<char> reached(graph.node_count);
  std::vector<WeightedEdge> tree;
  while (!frontier.empty()) {
    const auto [key, via] = *frontier.begin();
    frontier.erase(frontier.begin());
    if (reached[via.to]) continue;
    reached[via.to] = true;
    if (via.to != 0) tree.push_back(via);
    for (const auto& [a, b, weight] : graph.edges) {
      if (a == via.to || b == via.to)
        frontier.insert({key + weight, {via.to, a + b - via.to, weight}});
    }
  }
  if (tree.size() != graph.node_count - 1) return std::nullopt;
  return tree;
}
