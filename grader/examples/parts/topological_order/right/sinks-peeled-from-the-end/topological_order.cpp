// Builds the order from its end, and repeats a cycle's first node.
#include <algorithm>
#include <astarlab/graphs.hpp>
#include <map>

using namespace astarlab;

Ordering topological_order(const Digraph& graph) {
  std::vector<std::size_t> order;
  std::vector<bool> placed(graph.node_count);
  while (order.size() < graph.node_count) {
    std::map<std::size_t, std::size_t> onwards;
    for (const Arc& arc : graph.arcs) {
      if (!placed[arc.to]) onwards[arc.from] = arc.to;
    }
    std::size_t sink = 0;
    while (sink < graph.node_count && (placed[sink] || onwards.contains(sink))) ++sink;
    if (sink == graph.node_count) {
      std::vector<std::size_t> walk{onwards.begin()->first};
      while (std::count(walk.begin(), walk.end(), walk.back()) < 2)
        walk.push_back(onwards[walk.back()]);
      return {{}, {std::find(walk.begin(), walk.end(), walk.back()), walk.end()}};
    }
    placed[sink] = true;
    order.insert(order.begin(), sink);
  }
  return {order, {}};
}
