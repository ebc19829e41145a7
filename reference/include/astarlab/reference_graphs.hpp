// The reference's graph algorithms. Every edge and arc must join nodes below node_count.
#pragma once
#include <astarlab/graphs.hpp>
#include <optional>
#include <vector>

namespace astarlab::reference {

// A spanning tree of least weight, with its edges in the order in which they were chosen, or
// std::nullopt if the graph is not connected. Both take O(E log E). Prim starts from node 0.
std::optional<std::vector<WeightedEdge>> prim(const WeightedGraph& graph);
std::optional<std::vector<WeightedEdge>> kruskal(const WeightedGraph& graph);

// Kahn's algorithm, in O(V + E). Where there is no order, it gives one cycle.
Ordering topological_order(const Digraph& graph);

}  // namespace astarlab::reference
