// The request is the number of nodes and the edges. The record is the answer.
#pragma once
#include <astarlab/graphs.hpp>

#include "common/wire.hpp"

namespace astarlab::grader {

using TreeAnswer = std::optional<std::vector<WeightedEdge>>;

inline WeightedGraph get_weighted_graph(Reader& reader) {
  return {reader.get<std::size_t>(), reader.get_list<WeightedEdge>()};
}

inline Digraph without_weights(const WeightedGraph& graph) {
  Digraph digraph{graph.node_count, {}};
  for (const WeightedEdge& edge : graph.edges) digraph.arcs.push_back({edge.from, edge.to});
  return digraph;
}

inline void put_tree(const TreeAnswer& tree, Writer& writer) {
  writer.put(tree.has_value());
  if (tree) writer.put_list(*tree);
}

inline TreeAnswer get_tree(Reader reader) {
  if (!reader.get<bool>()) return std::nullopt;
  return reader.get_list<WeightedEdge>();
}

inline void put_ordering(const Ordering& ordering, Writer& writer) {
  writer.put_list(ordering.order);
  writer.put_list(ordering.cycle);
}

inline Ordering get_ordering(Reader reader) {
  return {reader.get_list<std::size_t>(), reader.get_list<std::size_t>()};
}

}  // namespace astarlab::grader
