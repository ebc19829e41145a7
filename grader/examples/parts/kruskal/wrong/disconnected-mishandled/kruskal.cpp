// Returns a forest where there is no tree.
#include <algorithm>
#include <astarlab/graphs.hpp>

using namespace astarlab;

static int find(const std::vector<int>& leader, int node) {
  return leader[node] < 0 ? node : find(leader, leader[node]);
}

std::optional<std::vector<WeightedEdge>> kruskal(const WeightedGraph& graph) {
  std::vector<WeightedEdge> edges = graph.edges, forest;
  std::sort(edges.begin(), edges.end(), [](auto& a, auto& b) { return a.weight < b.weight; });
  std::vector<int> leader(graph.node_count, -1);
  for (const WeightedEdge& edge : edges) {
    const int a = find(leader, int(edge.from)), b = find(leader, int(edge.to));
    if (a == b) continue;
    leader[a] = b;
    forest.push_back(edge);
  }
  return forest;
}
