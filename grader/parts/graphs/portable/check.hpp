// A tree, an order and a cycle can each be checked for what they are, so these checks hold no
// answer, and every right one passes.
#pragma once
#include "judge/check.hpp"
#include "parts/graphs/portable/named_graph.hpp"
#include "parts/graphs/portable/wire.hpp"

namespace astarlab::grader {

// Why the answer is wrong, if it is.
std::optional<std::string> fault_in_tree(const NamedGraph& graph, const TreeAnswer& tree);
std::optional<std::string> fault_in_ordering(const NamedGraph& graph, const Ordering& ordering);

std::string describe_tree(const NamedGraph& graph, const TreeAnswer& tree);
std::string describe_ordering(const NamedGraph& graph, const Ordering& ordering);

double total_weight(const std::vector<WeightedEdge>& edges);
bool is_same_edge(const WeightedEdge& a, const WeightedEdge& b);  // Either way round.

class GraphCheck final : public Check {
 public:
  explicit GraphCheck(NamedGraph graph) : graph_(std::move(graph)) {}

  const NamedGraph& graph() const { return graph_; }

  std::string request(Patience /*patience*/) const override {
    Writer writer;
    writer.put(graph_.node_count);
    writer.put_list(graph_.edges);
    return writer.bytes();
  }

  std::string to_yaml() const override { return named_graph_to_yaml(graph_); }

 private:
  Verdict judge_answer(const Record& record) const override {
    const Reader answer(record.body);
    const bool is_tree = graph_.links == Links::Edges;
    const std::optional<std::string> fault = is_tree
                                                 ? fault_in_tree(graph_, get_tree(answer))
                                                 : fault_in_ordering(graph_, get_ordering(answer));
    if (!fault) return {.status = Status::Passed};
    const std::string yours = is_tree ? describe_tree(graph_, get_tree(answer))
                                      : describe_ordering(graph_, get_ordering(answer));
    return {.message = *fault,
            .details = "graph  " + graph_.describe(graph_.edges) + "\nyours  " + yours + "\n"};
  }

  NamedGraph graph_;
};

inline const NamedGraph& graph_of(const Check& check) {
  return static_cast<const GraphCheck&>(check).graph();
}

inline CheckPtr read_prim_check(Keys& keys) {
  return std::make_shared<GraphCheck>(read_named_graph(keys, Links::Edges));
}

inline CheckPtr read_kruskal_check(Keys& keys) { return read_prim_check(keys); }

inline CheckPtr read_topological_order_check(Keys& keys) {
  return std::make_shared<GraphCheck>(read_named_graph(keys, Links::Arcs));
}

}  // namespace astarlab::grader
