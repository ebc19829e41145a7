// The model solution. Each node outside the tree remembers its lightest edge into the tree.
#include <astarlab/graphs.hpp>
#include <optional>
#include <vector>

using astarlab::WeightedEdge;

std::optional<std::vector<WeightedEdge>> prim(const astarlab::WeightedGraph& graph) {
  std::vector<std::vector<WeightedEdge>> leaving(graph.node_count);
  for (const auto& [from, to, weight] : graph.edges) {
    leaving[from].push_back({from, to, weight});
    leaving[to].push_back({to, from, weight});
  }

  std::vector<bool> in_tree(graph.node_count);
  std::vector<std::optional<WeightedEdge>> link(graph.node_count);
  std::vector<WeightedEdge> tree;
  for (std::size_t newest = 0; tree.size() + 1 < graph.node_count; newest = tree.back().to) {
    in_tree[newest] = true;
    for (const WeightedEdge& edge : leaving[newest]) {
      if (!link[edge.to] || edge.weight < link[edge.to]->weight) link[edge.to] = edge;
    }
    std::optional<WeightedEdge> lightest;
    for (std::size_t node = 0; node < graph.node_count; ++node) {
      if (in_tree[node] || !link[node]) continue;
      if (!lightest || link[node]->weight < lightest->weight) lightest = link[node];
    }
    if (!lightest) return std::nullopt;  // No edge leaves the tree, and some nodes are outside it.
    tree.push_back(*lightest);
  }
  return tree;
}
