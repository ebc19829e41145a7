// Models of what goes wrong in the graph parts.
#pragma once
#include "diagnosis/lineup.hpp"
#include "parts/graphs/portable/check.hpp"

namespace astarlab::grader {

enum class GraphTask { Prim, Kruskal, TopologicalOrder };

inline Links links_of(GraphTask task) {
  return task == GraphTask::TopologicalOrder ? Links::Arcs : Links::Edges;
}

std::vector<KnownMistake> tree_suspects(GraphTask task);
bool explains_tree(GraphTask task, MistakeFlags mistakes, const NamedGraph& graph,
                   const TreeAnswer& answer);

std::vector<KnownMistake> order_suspects();
bool explains_ordering(MistakeFlags mistakes, const NamedGraph& graph, Ordering answer);

std::vector<Explanation> diagnose_graph_task(GraphTask task, const Inquiry& inquiry);

}  // namespace astarlab::grader
