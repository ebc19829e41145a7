#include <astarlab/reference_graphs.hpp>
#include <queue>

namespace astarlab::reference {

std::optional<std::vector<WeightedEdge>> prim(const WeightedGraph& graph) {
  std::vector<std::vector<WeightedEdge>> edges_of(graph.node_count);
  for (const WeightedEdge& edge : graph.edges) {
    edges_of[edge.from].push_back(edge);
    edges_of[edge.to].push_back({edge.to, edge.from, edge.weight});
  }

  // The key is the edge's own weight. With the distance from the start, this would be Dijkstra.
  const auto heavier = [](const WeightedEdge& a, const WeightedEdge& b) {
    return a.weight > b.weight;
  };
  std::priority_queue<WeightedEdge, std::vector<WeightedEdge>, decltype(heavier)> crossing(heavier);
  std::vector<bool> in_tree(graph.node_count);
  const auto add_node = [&](std::size_t node) {
    in_tree[node] = true;
    for (const WeightedEdge& edge : edges_of[node]) crossing.push(edge);
  };

  std::vector<WeightedEdge> tree;
  if (graph.node_count > 0) add_node(0);
  while (!crossing.empty()) {
    const WeightedEdge lightest = crossing.top();
    crossing.pop();
    if (in_tree[lightest.to]) continue;
    tree.push_back(lightest);
    add_node(lightest.to);
  }
  if (tree.size() + 1 < graph.node_count) return std::nullopt;
  return tree;
}

}  // namespace astarlab::reference
