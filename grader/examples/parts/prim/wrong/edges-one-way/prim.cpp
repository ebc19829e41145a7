// Treats the graph as directed.
#include <algorithm>
#include <astarlab/graphs.hpp>

using namespace astarlab;

std::optional<std::vector<WeightedEdge>> prim(const WeightedGraph& graph) {
  std::vector<bool> taken(graph.node_count);
  taken[0] = true;
  std::vector<WeightedEdge> result;
  while (result.size() < graph.node_count - 1) {
    std::vector<WeightedEdge> out = graph.edges;
    std::erase_if(out, [&](const WeightedEdge& e) { return !taken[e.from] || taken[e.to]; });
    if (out.empty()) return {};
    result.push_back(*std::min_element(out.begin(), out.end(),
                                       [](auto& a, auto& b) { return a.weight < b.weight; }));
    taken[result.back().to] = true;
  }
  return result;
}
