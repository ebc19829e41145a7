#include <algorithm>
#include <astarlab/reference_graphs.hpp>

namespace astarlab::reference {
namespace {

// Every node that still waits does so for another that waits, so walking backwards among them
// never ends. After node_count steps, the walk must be on a cycle.
std::vector<std::size_t> cycle_among(const Digraph& graph, const std::vector<std::size_t>& waits) {
  std::vector<std::size_t> blocker(graph.node_count);
  std::size_t node = 0;
  for (const Arc& arc : graph.arcs) {
    if (waits[arc.from] == 0) continue;
    blocker[arc.to] = arc.from;
    node = arc.to;
  }
  for (std::size_t step = 0; step < graph.node_count; ++step) node = blocker[node];

  std::vector<std::size_t> cycle{node};
  while (blocker[cycle.back()] != node) cycle.push_back(blocker[cycle.back()]);
  std::reverse(cycle.begin(), cycle.end());
  return cycle;
}

}  // namespace

Ordering topological_order(const Digraph& graph) {
  std::vector<std::vector<std::size_t>> followers(graph.node_count);
  std::vector<std::size_t> waits(graph.node_count);  // Arcs from nodes that are not placed yet.
  for (const Arc& arc : graph.arcs) {
    followers[arc.from].push_back(arc.to);
    ++waits[arc.to];
  }

  std::vector<std::size_t> order;  // Its end is also the queue of nodes that are ready.
  for (std::size_t node = 0; node < graph.node_count; ++node) {
    if (waits[node] == 0) order.push_back(node);
  }
  for (std::size_t placed = 0; placed < order.size(); ++placed) {
    for (const std::size_t follower : followers[order[placed]]) {
      if (--waits[follower] == 0) order.push_back(follower);
    }
  }
  if (order.size() < graph.node_count) return {.cycle = cycle_among(graph, waits)};
  return {.order = order};
}

}  // namespace astarlab::reference
