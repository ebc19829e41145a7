// The problem of a graph part, and the key `graph:` of its cases.
#pragma once
#include <astarlab/graphs.hpp>
#include <string>
#include <vector>

#include "cases/keys.hpp"

namespace astarlab::grader {

// A spanning tree's graph has edges with weights. A topological order's has arcs, without.
enum class Links { Edges, Arcs };

struct NamedGraph : WeightedGraph {
  static constexpr int kMostNodes = 1000;

  Links links = Links::Edges;
  std::vector<std::string> names;

  // These take what a student returned, so a node may be out of range. Long lists are cut short.
  std::string name(std::size_t node) const;
  std::string describe(const WeightedEdge& edge) const;  // "A-B (3)" or "A->B"
  std::string describe(const std::vector<WeightedEdge>& listed) const;
  std::string describe(const std::vector<std::size_t>& nodes) const;
};

NamedGraph read_named_graph(Keys& keys, Links links);
std::string named_graph_to_yaml(const NamedGraph& graph);

}  // namespace astarlab::grader
