// The model solution. Nodes with the same label are joined already by the edges kept.
#include <algorithm>
#include <astarlab/graphs.hpp>
#include <numeric>
#include <optional>
#include <vector>

using astarlab::WeightedEdge;

std::optional<std::vector<WeightedEdge>> kruskal(const astarlab::WeightedGraph& graph) {
  std::vector<WeightedEdge> edges = graph.edges;
  std::sort(edges.begin(), edges.end(),
            [](const WeightedEdge& a, const WeightedEdge& b) { return a.weight < b.weight; });
  std::vector<std::size_t> label(graph.node_count);
  std::iota(label.begin(), label.end(), std::size_t{0});

  std::vector<WeightedEdge> tree;
  for (const WeightedEdge& edge : edges) {
    // Copies, because std::replace would change the very labels that it is comparing with.
    const std::size_t kept = label[edge.from];
    const std::size_t merged = label[edge.to];
    if (kept == merged) continue;
    std::replace(label.begin(), label.end(), merged, kept);
    tree.push_back(edge);
  }
  if (tree.size() + 1 < graph.node_count) return std::nullopt;
  return tree;
}
