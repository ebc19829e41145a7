// Starts from the last node, scans all edges at each step, and takes the last of equal ones.
#include <astarlab/graphs.hpp>
#include <set>

using namespace astarlab;

std::optional<std::vector<WeightedEdge>> prim(const WeightedGraph& graph) {
  std::vector<WeightedEdge> tree;
  for (std::set<std::size_t> inside{graph.node_count - 1}; inside.size() < graph.node_count;) {
    const WeightedEdge* best = nullptr;
    for (const WeightedEdge& edge : graph.edges) {
      const bool crosses = inside.contains(edge.from) != inside.contains(edge.to);
      if (crosses && (!best || edge.weight <= best->weight)) best = &edge;
    }
    if (!best) return std::nullopt;
    inside.insert({best->from, best->to});
    tree.push_back(*best);
  }
  return tree;
}
