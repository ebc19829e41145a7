#include <algorithm>
#include <cmath>
#include <set>

#include "problems/distances.hpp"
#include "problems/generators.hpp"

namespace astarlab::grader {
namespace {

// Adds edges, but no loop and no second edge between the same nodes.
class EdgeMaker {
 public:
  explicit EdgeMaker(GraphSpec& spec) : spec_(spec) {}

  void add(State from, State to, double cost) {
    if (from == to || !joined_.emplace(from, to).second) return;
    if (!spec_.directed) joined_.emplace(to, from);
    spec_.edges.push_back({from, to, cost});
  }

 private:
  GraphSpec& spec_;
  std::set<std::pair<State, State>> joined_;
};

void make_sparse(EdgeMaker& edges, State goal, Random& random) {
  for (State node = 1; node <= goal; ++node) {
    const State from = node - 1 - random.below(std::min<State>(node, 4));
    edges.add(from, node, random.between(1, 5));
  }
  for (State extra = 0; extra < goal + goal / 2; ++extra) {
    const State from = random.below(goal + 1);
    const State to = random.below(goal + 1);
    const auto span = static_cast<int>(from < to ? to - from : from - to);
    edges.add(from, to, random.between(1 + span / 2, 4 + span));
  }
}

void make_ladder(EdgeMaker& edges, State goal, Random& random) {
  for (State from = 0; from + 1 < goal; ++from) {
    edges.add(from, from + 1, random.between(1, 2));
    for (int jump = 2; jump <= 5 && from + jump < goal; ++jump) {
      if (random.percent(60)) edges.add(from, from + jump, random.between(2 * jump - 1, 4 * jump));
    }
    if (random.percent(30)) {
      const State back = random.below(from + 1);
      edges.add(from, back, random.between(1, 3));
    }
  }
  edges.add(goal - 1, goal, random.between(8, 16));
}

void make_fan(EdgeMaker& edges, State goal, Random& random) {
  const auto spread = static_cast<int>(goal);
  for (State node = 1; node < goal; ++node) {
    edges.add(0, node, random.between(1, 2 * spread));
    for (int links = random.between(0, 3); links > 0; --links) {
      const State to = 1 + random.below(goal - 1);
      edges.add(node, to, random.between(1, 4));
    }
    if (node == 1 || random.percent(15)) edges.add(node, goal, random.between(spread, 2 * spread));
  }
}

std::vector<double> make_estimates(GraphSpec spec, GraphEstimates kind, Random& random) {
  if (kind == GraphEstimates::Consistent) {
    // Distances in a cheaper copy of the graph.
    for (GraphEdge& edge : spec.edges) edge.cost = random.between(0, static_cast<int>(edge.cost));
  }
  std::vector<double> h = perfect_heuristic(Graph(spec));
  for (double& estimate : h) {
    const auto distance = static_cast<int>(estimate);
    if (kind == GraphEstimates::Admissible && random.percent(60)) {
      estimate = random.between(0, distance / 3);
    } else if (kind == GraphEstimates::Overestimating) {
      estimate = random.between(0, 2 * distance);
    }
  }
  return h;
}

// Sixteenths are exact, and huge values differ by much, so no two values are nearly equal.
void change_units(GraphSpec& spec, GraphCosts costs, Random& random) {
  if (costs == GraphCosts::Whole) return;
  const double unit = costs == GraphCosts::Huge ? 1e9 : 0.25;
  for (GraphEdge& edge : spec.edges) edge.cost = (edge.cost + random.between(0, 3) / 4.0) * unit;
  for (double& h : spec.table) h *= unit;
}

}  // namespace

std::vector<std::string> node_names(std::size_t count) {
  constexpr std::string_view kLetters = "ABCDEFHJKLMNPQRTUVWXYZ";
  std::vector<std::string> names{"S"};
  for (std::size_t node = 0; node + 2 < count; ++node) {
    const std::size_t round = node / kLetters.size();
    names.push_back(kLetters[node % kLetters.size()] + (round > 0 ? std::to_string(round) : ""));
  }
  if (count > 1) names.emplace_back("G");
  return names;
}

GraphSpec generate_graph(const GraphRecipe& recipe, Random& random) {
  GraphSpec spec{.directed = recipe.directed,
                 .names = node_names(random.between(recipe.nodes.first, recipe.nodes.second))};
  const State goal = spec.goal = spec.names.size() - 1;
  EdgeMaker edges(spec);
  if (recipe.shape == GraphShape::Sparse) make_sparse(edges, goal, random);
  if (recipe.shape == GraphShape::Ladder) make_ladder(edges, goal, random);
  if (recipe.shape == GraphShape::Fan) make_fan(edges, goal, random);
  random.shuffle(spec.edges);

  if (recipe.estimates == GraphEstimates::Perfect) {
    spec.heuristic = GraphHeuristic::Perfect;
  } else if (recipe.estimates != GraphEstimates::Zero) {
    spec.table = make_estimates(spec, recipe.estimates, random);
    spec.heuristic = GraphHeuristic::Table;
  }
  if (!recipe.solvable) {
    std::erase_if(spec.edges,
                  [goal](const GraphEdge& e) { return e.to == goal || e.from == goal; });
  }
  change_units(spec, recipe.costs, random);
  return spec;
}

GraphSpec generate_roads(Range towns, Random& random) {
  GraphSpec spec{.names = node_names(random.between(towns.first, towns.second)),
                 .heuristic = GraphHeuristic::AirDistance};
  spec.goal = spec.names.size() - 1;
  EdgeMaker edges(spec);
  // From west to east, each town is joined to the nearest ones that are there already.
  for (State town = 0; town <= spec.goal; ++town) {
    const Position here{static_cast<double>(4 * town + random.below(4)),
                        static_cast<double>(random.below(2 * spec.goal + 10))};
    std::set<std::pair<double, State>> neighbours;
    for (State other = 0; other < town; ++other) {
      neighbours.emplace(air_distance(here, spec.positions[other], false), other);
    }
    spec.positions.push_back(here);
    int roads = random.between(2, 3);
    for (const auto& [distance, other] : neighbours) {
      if (roads-- == 0) break;
      edges.add(other, town, std::ceil(distance * (1 + random.between(0, 4) / 8.0)));
    }
  }
  return spec;
}

}  // namespace astarlab::grader
