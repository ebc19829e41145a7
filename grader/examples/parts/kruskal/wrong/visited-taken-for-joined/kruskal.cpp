// Takes an edge between two touched nodes for a cycle.
#include <astarlab/graphs.hpp>
#include <map>
#include <set>

using namespace astarlab;

std::optional<std::vector<WeightedEdge>> kruskal(const WeightedGraph& graph) {
  std::multimap<double, WeightedEdge> sorted;
  for (const WeightedEdge& edge : graph.edges) sorted.emplace(edge.weight, edge);
  std::set<std::size_t> touched;
  std::vector<WeightedEdge> kept;
  for (const auto& [weight, edge] : sorted) {
    if (edge.from == edge.to || (touched.contains(edge.from) && touched.contains(edge.to)))
      continue;
    touched.insert({edge.from, edge.to});
    kept.push_back(edge);
  }
  if (kept.size() < graph.node_count - 1) return std::nullopt;
  return kept;
}
