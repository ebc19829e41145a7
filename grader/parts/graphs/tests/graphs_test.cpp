#include <gmock/gmock.h>

#include <algorithm>
#include <astarlab/reference_graphs.hpp>

#include "common/errors.hpp"
#include "parts/graphs/generators.hpp"
#include "parts/graphs/portable/check.hpp"

namespace astarlab::grader {
namespace {

using testing::HasSubstr;
using testing::Optional;
using testing::ThrowsMessage;

NamedGraph graph_from(const std::string& yaml, Links links) {
  Keys keys(Field::parse(yaml, "case.yaml"));
  return read_named_graph(keys, links);
}

TEST(SpanningTree, AcceptsBothOfTheReferences) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const NamedGraph graph =
        generate_links({.nodes = {2, 14}, .weights = {-2, 4}, .solvable = round % 4 != 0}, random);
    EXPECT_EQ(reference::prim(graph).has_value(), round % 4 != 0);
    EXPECT_EQ(fault_in_tree(graph, reference::prim(graph)), std::nullopt);
    EXPECT_EQ(fault_in_tree(graph, reference::kruskal(graph)), std::nullopt);
  }
}

TEST(SpanningTree, OfAllSetsOfEdgesAcceptsJustTheLightestThatSpan) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const NamedGraph graph = generate_links({.nodes = {3, 5}, .weights = {1, 3}}, random);
    const double least = total_weight(*reference::kruskal(graph));
    for (unsigned subset = 0; subset < 1U << graph.edges.size(); ++subset) {
      WeightedGraph chosen{graph.node_count, {}};
      for (std::size_t i = 0; i < graph.edges.size(); ++i) {
        if ((subset >> i & 1) != 0) chosen.edges.push_back(graph.edges[i]);
      }
      const bool is_right = reference::prim(chosen) && total_weight(chosen.edges) == least;
      EXPECT_EQ(!fault_in_tree(graph, chosen.edges), is_right)
          << named_graph_to_yaml(graph) << subset;
    }
  }
}

TEST(SpanningTree, NamesWhatIsWrong) {
  const NamedGraph graph =
      graph_from("graph: {edges: [[A, B, 2], [B, C, 2], [A, C, 3]]}", Links::Edges);
  const auto fault = [&](std::vector<WeightedEdge> edges) { return fault_in_tree(graph, edges); };
  EXPECT_THAT(fault({{0, 1, 2}, {0, 2, 3}}), Optional(HasSubstr("B-C (2) in place of")));
  EXPECT_THAT(fault({{0, 1, 2}, {0, 2, 2}}), Optional(HasSubstr("A-C (2), which is no edge")));
  EXPECT_THAT(fault({{0, 99, 2}}), Optional(HasSubstr("A-#99 (2), which is no edge")));
  EXPECT_THAT(fault({{0, 1, 2}, {1, 0, 2}}), Optional(HasSubstr("closes a cycle")));
  EXPECT_THAT(fault({{0, 1, 2}}), Optional(HasSubstr("do not join C")));
}

TEST(TopologicalOrder, AcceptsTheReferencesOrderOrCycle) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const NamedGraph graph = generate_links(
        {.links = Links::Arcs, .nodes = {2, 14}, .solvable = round % 2 == 0}, random);
    const Ordering ordering = reference::topological_order(without_weights(graph));
    EXPECT_EQ(ordering.cycle.empty(), round % 2 == 0);
    EXPECT_EQ(fault_in_ordering(graph, ordering), std::nullopt);
  }
}

TEST(TopologicalOrder, AcceptsJustTheTwoOrdersOfADiamond) {
  const NamedGraph graph =
      graph_from("graph: {edges: [[A, B], [A, C], [B, D], [C, D]]}", Links::Arcs);
  std::vector<std::string> accepted;
  std::vector<std::size_t> nodes{0, 1, 2, 3};
  do {
    if (!fault_in_ordering(graph, {.order = nodes})) accepted.push_back(graph.describe(nodes));
    EXPECT_TRUE(fault_in_ordering(graph, {.cycle = nodes}));
  } while (std::next_permutation(nodes.begin(), nodes.end()));
  EXPECT_THAT(accepted, testing::ElementsAre("A, B, C, D", "A, C, B, D"));
}

TEST(TopologicalOrder, AcceptsACycleFromAnyNodeButOnlyAlongItsArcs) {
  const NamedGraph graph = graph_from("graph: {edges: [[A, B], [B, C], [C, A]]}", Links::Arcs);
  EXPECT_FALSE(fault_in_ordering(graph, {.cycle = {1, 2, 0}}));
  EXPECT_FALSE(fault_in_ordering(graph, {.cycle = {0, 1, 2, 0}}));
  EXPECT_THAT(fault_in_ordering(graph, {.cycle = {2, 1, 0}}), Optional(HasSubstr("C->B")));
  EXPECT_THAT(fault_in_ordering(graph, {.cycle = {7}}), Optional(HasSubstr("no node")));
  EXPECT_THAT(fault_in_ordering(graph, {}), Optional(HasSubstr("no cycle is reported")));
}

TEST(GraphCases, ReadBackAsTheyWereWritten) {
  Random random(4);
  for (const Links links : {Links::Edges, Links::Arcs}) {
    const GraphCheck check(generate_links({.links = links, .unit = 0.1}, random));
    EXPECT_EQ(GraphCheck(graph_from(check.to_yaml(), links)).request(Patience::Full),
              check.request(Patience::Full));
  }
}

TEST(GraphCases, FaultsAreNamedWithTheirLine) {
  EXPECT_THAT([] { graph_from("graph:\n  edges:\n    - [A, B, 1,5]", Links::Edges); },
              ThrowsMessage<InputError>(HasSubstr("case.yaml:3: an edge is [node, node, weight]")));
  EXPECT_THAT(
      [] { graph_from("graph: {nodes: [Leeds, York], edges: [[Leeds, Yrok]]}", Links::Arcs); },
      ThrowsMessage<InputError>(HasSubstr("did you mean 'York'")));
  EXPECT_THAT([] { graph_from("graph: {edges: []}", Links::Arcs); },
              ThrowsMessage<InputError>(HasSubstr("at least one node")));
}

}  // namespace
}  // namespace astarlab::grader
