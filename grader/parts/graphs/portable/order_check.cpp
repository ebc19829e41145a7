#include <algorithm>

#include "common/text.hpp"
#include "parts/graphs/portable/check.hpp"

namespace astarlab::grader {
namespace {

std::optional<std::string> stray_or_repeated(const NamedGraph& graph, const std::string& list,
                                             const std::vector<std::size_t>& nodes) {
  std::vector<bool> seen(graph.node_count);
  for (const std::size_t node : nodes) {
    if (node >= graph.node_count)
      return concat("The ", list, " holds ", node, ", which is no node.");
    if (seen[node]) return concat("The ", list, " holds ", graph.name(node), " twice.");
    seen[node] = true;
  }
  return std::nullopt;
}

std::optional<std::string> fault_in_order(const NamedGraph& graph,
                                          const std::vector<std::size_t>& order) {
  if (auto fault = stray_or_repeated(graph, "order", order)) return fault;
  std::vector<std::size_t> place(graph.node_count, order.size());
  for (std::size_t i = 0; i < order.size(); ++i) place[order[i]] = i;
  for (std::size_t node = 0; node < graph.node_count; ++node) {
    if (place[node] < order.size()) continue;
    return concat("The order lacks ", graph.name(node), ", and no cycle is reported.");
  }
  for (const WeightedEdge& arc : graph.edges) {
    if (place[arc.from] < place[arc.to]) continue;
    return concat("The arc ", graph.describe(arc), " does not lead forwards in the order.");
  }
  return std::nullopt;
}

std::optional<std::string> fault_in_cycle(const NamedGraph& graph, std::vector<std::size_t> cycle) {
  if (cycle.size() > 1 && cycle.front() == cycle.back()) cycle.pop_back();
  if (auto fault = stray_or_repeated(graph, "cycle", cycle)) return fault;
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    const WeightedEdge needed{cycle[i], cycle[(i + 1) % cycle.size()], 0};
    const auto is_it = [&needed](const WeightedEdge& arc) {
      return arc.from == needed.from && arc.to == needed.to;
    };
    if (std::any_of(graph.edges.begin(), graph.edges.end(), is_it)) continue;
    return concat("The cycle needs an arc ", graph.describe(needed), ", and there is none.");
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> fault_in_ordering(const NamedGraph& graph, const Ordering& ordering) {
  if (ordering.cycle.empty()) return fault_in_order(graph, ordering.order);
  if (!ordering.order.empty()) return "The answer holds a cycle, so its order must be empty.";
  return fault_in_cycle(graph, ordering.cycle);
}

std::string describe_ordering(const NamedGraph& graph, const Ordering& ordering) {
  const std::string order = "order " + graph.describe(ordering.order);
  const std::string cycle = "cycle " + graph.describe(ordering.cycle);
  if (ordering.order.empty() == ordering.cycle.empty()) return concat(order, "; ", cycle);
  return ordering.cycle.empty() ? order : cycle;
}

}  // namespace astarlab::grader
