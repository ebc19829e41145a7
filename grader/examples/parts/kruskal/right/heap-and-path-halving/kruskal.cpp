// Takes edges from a heap until the tree is complete, and returns each the other way round.
#include <astarlab/graphs.hpp>
#include <queue>
#include <tuple>

using namespace astarlab;

std::optional<std::vector<WeightedEdge>> kruskal(const WeightedGraph& graph) {
  std::priority_queue<std::tuple<double, std::size_t, std::size_t>> heap;
  for (const WeightedEdge& edge : graph.edges) heap.emplace(-edge.weight, edge.to, edge.from);
  std::vector<std::size_t> up;
  while (up.size() < graph.node_count) up.push_back(up.size());
  const auto root = [&up](std::size_t node) {
    while (up[node] != node) node = up[node] = up[up[node]];
    return node;
  };
  std::vector<WeightedEdge> tree;
  for (; tree.size() + 1 < graph.node_count; heap.pop()) {
    if (heap.empty()) return std::nullopt;
    const auto [negated, a, b] = heap.top();
    if (root(a) == root(b)) continue;
    up[root(a)] = root(b);
    tree.push_back({a, b, -negated});
  }
  return tree;
}
