#include "parts/graphs/portable/named_graph.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace astarlab::grader {
namespace {

constexpr std::size_t kItemsDescribed = 14;

std::size_t node_named(const Field& name, bool may_be_new, NamedGraph& graph) {
  const auto found = std::find(graph.names.begin(), graph.names.end(), name.text());
  if (found != graph.names.end()) return found - graph.names.begin();
  if (!may_be_new) {
    const std::optional<std::string> nearest = nearest_word(name.text(), graph.names);
    name.fail(concat("'", name.text(), "' is not under 'nodes:'",
                     nearest ? concat("; did you mean '", *nearest, "'?") : ""));
  }
  if (name.text().empty() || printable(name.text()) != name.text()) {
    name.fail("a node's name must be visible text");
  }
  if (graph.node_count == NamedGraph::kMostNodes) {
    name.fail(concat("a graph of this part has at most ", NamedGraph::kMostNodes, " nodes"));
  }
  graph.names.push_back(name.text());
  return graph.node_count++;
}

}  // namespace

std::string NamedGraph::name(std::size_t node) const {
  return node < node_count ? names[node] : concat("#", node);
}

std::string NamedGraph::describe(const WeightedEdge& edge) const {
  if (links == Links::Arcs) return concat(name(edge.from), "->", name(edge.to));
  return concat(name(edge.from), "-", name(edge.to), " (", edge.weight, ")");
}

std::string NamedGraph::describe(const std::vector<WeightedEdge>& listed) const {
  return list_some(listed, kItemsDescribed,
                   [this](const WeightedEdge& edge) { return describe(edge); });
}

std::string NamedGraph::describe(const std::vector<std::size_t>& nodes) const {
  return list_some(nodes, kItemsDescribed, [this](std::size_t node) { return name(node); });
}

NamedGraph read_named_graph(Keys& keys, Links links) {
  NamedGraph graph;
  graph.links = links;
  Keys parts(keys.at("graph"));
  const std::optional<Field> nodes = parts.find("nodes");
  for (const Field& name : nodes ? nodes->one_or_more() : std::vector<Field>{}) {
    const std::size_t known = graph.node_count;
    if (node_named(name, true, graph) < known)
      name.fail(concat("'", name.text(), "' is listed twice"));
  }
  const bool weighted = links == Links::Edges;
  for (const Field& edge : parts.at("edges").items()) {
    const std::vector<Field> ends = edge.one_or_more();
    if (ends.size() != (weighted ? 3 : 2)) {
      edge.fail(weighted ? "an edge is [node, node, weight]; decimals take a point, not a comma"
                         : "an edge of this part is [from, to], with no weight");
    }
    graph.edges.push_back({node_named(ends[0], !nodes, graph), node_named(ends[1], !nodes, graph),
                           weighted ? ends[2].number() : 0});
  }
  if (parts.flag_or("directed", !weighted) == weighted) {
    parts.at("directed").fail(concat("this part's graphs are ", weighted ? "un" : "", "directed"));
  }
  parts.finish();
  if (graph.node_count == 0) parts.map().fail("a graph has at least one node");
  return graph;
}

std::string named_graph_to_yaml(const NamedGraph& graph) {
  std::vector<std::string> names(graph.node_count);
  std::transform(graph.names.begin(), graph.names.end(), names.begin(), yaml_text);
  std::vector<std::string> edges;
  for (const auto& [from, to, weight] : graph.edges) {
    std::vector<std::string> items{names[from], names[to]};
    if (graph.links == Links::Edges) items.push_back(format_exact(weight));
    edges.push_back(yaml_list(items));
  }
  return concat("graph:\n  nodes: ", yaml_list(names), "\n  edges: ", yaml_list(edges), "\n");
}

}  // namespace astarlab::grader
