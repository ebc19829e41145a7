// Has one mark for a node, where it needs to tell those on the path from those that are finished.
#include <algorithm>
#include <astarlab/graphs.hpp>
#include <deque>
#include <functional>

astarlab::Ordering topological_order(const astarlab::Digraph& graph) {
  std::vector<bool> seen(graph.node_count);
  std::vector<std::size_t> path;
  std::deque<std::size_t> order;
  const std::function<bool(std::size_t)> explore = [&](std::size_t node) {
    if (seen[node]) {
      const auto first = std::find(path.begin(), path.end(), node);
      if (first != path.end()) path.erase(path.begin(), first);
      return false;
    }
    seen[node] = true;
    path.push_back(node);
    for (const auto [from, to] : graph.arcs) {
      if (from == node && !explore(to)) return false;
    }
    path.pop_back();
    order.push_front(node);
    return true;
  };
  for (std::size_t node = 0; node < graph.node_count; ++node) {
    if (!seen[node] && !explore(node)) return {{}, path};
  }
  return {{order.begin(), order.end()}, {}};
}
