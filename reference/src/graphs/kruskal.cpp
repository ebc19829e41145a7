#include <algorithm>
#include <astarlab/reference_graphs.hpp>
#include <numeric>
#include <utility>

namespace astarlab::reference {
namespace {

// Each set is a tree of nodes, and is known by its root.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parent_(count), size_(count, 1) {
    std::iota(parent_.begin(), parent_.end(), std::size_t{0});
  }

  // False if they are in one set already.
  bool unite(std::size_t a, std::size_t b) {
    a = root_of(a);
    b = root_of(b);
    if (a == b) return false;
    // The smaller goes under the larger, so no node is more than log n from its root.
    if (size_[a] < size_[b]) std::swap(a, b);
    parent_[b] = a;
    size_[a] += size_[b];
    return true;
  }

 private:
  std::size_t root_of(std::size_t node) const {
    while (parent_[node] != node) node = parent_[node];
    return node;
  }

  std::vector<std::size_t> parent_;
  std::vector<std::size_t> size_;
};

}  // namespace

std::optional<std::vector<WeightedEdge>> kruskal(const WeightedGraph& graph) {
  std::vector<WeightedEdge> lightest_first = graph.edges;
  std::stable_sort(lightest_first.begin(), lightest_first.end(),
                   [](const auto& a, const auto& b) { return a.weight < b.weight; });
  DisjointSets components(graph.node_count);
  std::vector<WeightedEdge> tree;
  for (const WeightedEdge& edge : lightest_first) {
    if (components.unite(edge.from, edge.to)) tree.push_back(edge);
  }
  if (tree.size() + 1 < graph.node_count) return std::nullopt;
  return tree;
}

}  // namespace astarlab::reference
