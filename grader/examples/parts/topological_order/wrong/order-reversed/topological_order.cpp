// Returns the nodes in the order in which the search finishes them.
#include <algorithm>
#include <astarlab/graphs.hpp>

using namespace astarlab;
using Nodes = std::vector<std::size_t>;

static void visit(const Digraph& graph, std::size_t node, Nodes above, Ordering& out) {
  if (!out.cycle.empty() || std::count(out.order.begin(), out.order.end(), node)) return;
  out.cycle.assign(std::find(above.begin(), above.end(), node), above.end());
  above.push_back(node);
  for (const Arc& arc : graph.arcs) {
    if (arc.from == node) visit(graph, arc.to, above, out);
  }
  out.order.push_back(node);
}

Ordering topological_order(const Digraph& graph) {
  Ordering out;
  for (std::size_t node = 0; node < graph.node_count; ++node) visit(graph, node, {}, out);
  if (!out.cycle.empty()) out.order.clear();
  return out;
}
