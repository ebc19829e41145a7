#include "parts/graphs/generators.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "common/text.hpp"

namespace astarlab::grader {
namespace {

// Pairs of ranks, the lower first, so as arcs they form no cycle.
using RankPairs = std::set<std::pair<std::size_t, std::size_t>>;

// Joins up the ranks from `first` to before `end`, and adds as many links again for choice.
void join_ranks(std::size_t first, std::size_t end, Random& random, RankPairs& pairs) {
  for (std::size_t rank = first + 1; rank < end; ++rank) {
    pairs.emplace(first + random.below(rank - first), rank);
    const std::size_t a = first + random.below(end - first);
    const std::size_t b = first + random.below(end - first);
    if (a != b) pairs.insert(std::minmax(a, b));
  }
}

void add_cycle(std::size_t count, Random& random, RankPairs& pairs) {
  const std::size_t first = random.below(count - 1);
  const std::size_t last = std::min(count - 1, first + 1 + random.below(4));
  for (std::size_t rank = first; rank < last; ++rank) pairs.emplace(rank, rank + 1);
  pairs.emplace(last, first);
}

}  // namespace

std::vector<std::string> letter_names(std::size_t count) {
  std::vector<std::string> names(count);
  for (std::size_t node = 0; node < count; ++node) {
    names[node] = concat(static_cast<char>('A' + node % 26), node < 26 ? "" : concat(node / 26));
  }
  return names;
}

NamedGraph generate_links(const LinkRecipe& recipe, Random& random) {
  const std::size_t count = random.between(recipe.nodes.first, recipe.nodes.second);
  const bool weighted = recipe.links == Links::Edges;
  const bool in_two_pieces = weighted ? !recipe.solvable : random.percent(40);
  const std::size_t border = in_two_pieces ? 1 + random.below(count - 1) : count;
  RankPairs pairs;
  join_ranks(0, border, random, pairs);
  join_ranks(border, count, random, pairs);
  if (!weighted && !recipe.solvable) add_cycle(count, random, pairs);

  std::vector<std::size_t> node_of_rank(count);
  std::iota(node_of_rank.begin(), node_of_rank.end(), std::size_t{0});
  random.shuffle(node_of_rank);
  NamedGraph graph{{count, {}}, recipe.links, letter_names(count)};
  for (const auto& [from, to] : pairs) {
    WeightedEdge& edge =
        graph.edges.emplace_back(WeightedEdge{node_of_rank[from], node_of_rank[to], 0});
    if (!weighted) continue;
    edge.weight = recipe.unit * random.between(recipe.weights.first, recipe.weights.second);
    if (random.percent(50)) std::swap(edge.from, edge.to);
  }
  random.shuffle(graph.edges);
  return graph;
}

}  // namespace astarlab::grader
