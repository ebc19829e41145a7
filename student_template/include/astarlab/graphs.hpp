// The contract of the graph parts. Read it, but do not edit it: the grader always compiles against
// its own copy.
#pragma once
#include <cstddef>
#include <optional>
#include <vector>

namespace astarlab {

// It joins its two nodes both ways: which is `from` and which is `to` means nothing.
struct WeightedEdge {
  std::size_t from;
  std::size_t to;
  double weight;  // It may be a fraction, 0, negative or huge.
};

// The nodes are 0 to node_count - 1, and there is at least one. Two nodes may be joined by several
// edges, and an edge may join a node to itself.
struct WeightedGraph {
  std::size_t node_count = 0;
  std::vector<WeightedEdge> edges;
};

// `from` must come before `to`.
struct Arc {
  std::size_t from;
  std::size_t to;
};

// The nodes are 0 to node_count - 1, and there is at least one. An arc may be listed twice, and may
// lead from a node to itself.
struct Digraph {
  std::size_t node_count = 0;
  std::vector<Arc> arcs;
};

// Exactly one of the two is filled in.
struct Ordering {
  std::vector<std::size_t> order;  // Every node once, so that every arc leads forwards.
  std::vector<std::size_t> cycle;  // Each has an arc to the next, and the last one to the first.
};

}  // namespace astarlab

// The edges of a spanning tree of least weight, or std::nullopt if the graph is not connected.
std::optional<std::vector<astarlab::WeightedEdge>> prim(const astarlab::WeightedGraph& graph);
std::optional<std::vector<astarlab::WeightedEdge>> kruskal(const astarlab::WeightedGraph& graph);

// An order of the nodes, or a cycle that shows that there is none.
astarlab::Ordering topological_order(const astarlab::Digraph& graph);
