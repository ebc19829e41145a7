// Kahn's algorithm, which never checks that it has placed every node.
#include <astarlab/graphs.hpp>
#include <queue>

astarlab::Ordering topological_order(const astarlab::Digraph& graph) {
  std::vector<int> in_degree(graph.node_count);
  for (const auto& arc : graph.arcs) ++in_degree[arc.to];
  std::queue<std::size_t> ready;
  for (std::size_t v = 0; v < graph.node_count; ++v) {
    if (in_degree[v] == 0) ready.push(v);
  }
  astarlab::Ordering result;
  for (; !ready.empty(); ready.pop()) {
    result.order.push_back(ready.front());
    for (const auto& arc : graph.arcs) {
      if (arc.from == ready.front() && --in_degree[arc.to] == 0) ready.push(arc.to);
    }
  }
  return result;
}
