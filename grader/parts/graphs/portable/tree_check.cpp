#include <algorithm>
#include <numeric>

#include "common/text.hpp"
#include "parts/graphs/portable/check.hpp"

namespace astarlab::grader {
namespace {

// Which nodes some edges join, and how.
class Connections {
 public:
  explicit Connections(std::size_t node_count) : leaving_(node_count) {}

  void add(const WeightedEdge& edge) {
    leaving_[edge.from].push_back(edge);
    leaving_[edge.to].push_back({edge.to, edge.from, edge.weight});
  }

  // By node, the edge by which a walk from `origin` comes to it. Null at the origin, and where the
  // walk does not come.
  std::vector<const WeightedEdge*> arrivals_from(std::size_t origin) const {
    std::vector<const WeightedEdge*> arrivals(leaving_.size());
    for (std::vector<std::size_t> ahead{origin}; !ahead.empty();) {
      const std::size_t node = ahead.back();
      ahead.pop_back();
      for (const WeightedEdge& edge : leaving_[node]) {
        if (edge.to == origin || arrivals[edge.to] != nullptr) continue;
        arrivals[edge.to] = &edge;
        ahead.push_back(edge.to);
      }
    }
    return arrivals;
  }

  std::optional<std::size_t> node_apart_from_first() const {
    const std::vector<const WeightedEdge*> arrivals = arrivals_from(0);
    const auto apart = std::find(arrivals.begin() + 1, arrivals.end(), nullptr);
    if (apart == arrivals.end()) return std::nullopt;
    return apart - arrivals.begin();
  }

 private:
  std::vector<std::vector<WeightedEdge>> leaving_;
};

// A spanning tree is of least weight exactly if no edge of the graph could take the place of a
// heavier one on the tree's route between its ends. No sum is needed, so nothing is rounded.
std::optional<std::string> lighter_swap(const NamedGraph& graph, const Connections& tree) {
  for (const WeightedEdge& edge : graph.edges) {
    const std::vector<const WeightedEdge*> arrivals = tree.arrivals_from(edge.from);
    for (const WeightedEdge* step = arrivals[edge.to]; step != nullptr;
         step = arrivals[step->from]) {
      if (step->weight <= edge.weight) continue;
      return concat("The tree is not of least weight: with ", graph.describe(edge), " in place of ",
                    graph.describe(*step), " it would still span the graph.");
    }
  }
  return std::nullopt;
}

}  // namespace

double total_weight(const std::vector<WeightedEdge>& edges) {
  return std::accumulate(edges.begin(), edges.end(), 0.0,
                         [](double sum, const WeightedEdge& edge) { return sum + edge.weight; });
}

bool is_same_edge(const WeightedEdge& a, const WeightedEdge& b) {
  return a.weight == b.weight && std::minmax(a.from, a.to) == std::minmax(b.from, b.to);
}

std::optional<std::string> fault_in_tree(const NamedGraph& graph, const TreeAnswer& tree) {
  Connections whole(graph.node_count);
  for (const WeightedEdge& edge : graph.edges) whole.add(edge);
  if (const std::optional<std::size_t> apart = whole.node_apart_from_first()) {
    if (!tree) return std::nullopt;
    return concat("No route joins ", graph.name(0), " and ", graph.name(*apart),
                  ", so there is no spanning tree and the answer is std::nullopt.");
  }
  if (!tree) return "The answer is std::nullopt, but the graph is connected.";

  Connections chosen(graph.node_count);
  for (const WeightedEdge& edge : *tree) {
    const auto is_it = [&edge](const WeightedEdge& real) { return is_same_edge(real, edge); };
    if (std::none_of(graph.edges.begin(), graph.edges.end(), is_it)) {
      return concat("The tree holds ", graph.describe(edge), ", which is no edge of the graph.");
    }
    if (edge.from == edge.to || chosen.arrivals_from(edge.from)[edge.to] != nullptr) {
      return concat(graph.describe(edge), " closes a cycle with the edges before it.");
    }
    chosen.add(edge);
  }
  if (const std::optional<std::size_t> apart = chosen.node_apart_from_first()) {
    return concat("The edges do not join ", graph.name(*apart), " to ", graph.name(0),
                  ", so they do not span the graph.");
  }
  return lighter_swap(graph, chosen);
}

std::string describe_tree(const NamedGraph& graph, const TreeAnswer& tree) {
  return tree ? concat(graph.describe(*tree), "; weight ", total_weight(*tree)) : "std::nullopt";
}

}  // namespace astarlab::grader
