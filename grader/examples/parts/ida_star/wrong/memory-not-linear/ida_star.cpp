// Makes a node for each visit, and frees them only when the pass is over.
#include <astarlab/search_variants.hpp>
#include <deque>
#include <limits>

using namespace astarlab;

struct Node {
  State state;
  double g;
  const Node* parent;
};

static const Node* search(const Problem& problem, std::deque<Node>& pool, double bound,
                          double& next) {
  const Node* node = &pool.back();
  const double f = node->g + problem.heuristic(node->state);
  if (f > bound && f < next) next = f;
  if (f > bound) return nullptr;
  if (problem.is_goal(node->state)) return node;
  for (const Edge& edge : problem.successors(node->state)) {
    if (node->parent && node->parent->state == edge.to) continue;
    pool.push_back({edge.to, node->g + edge.cost, node});
    if (const Node* goal = search(problem, pool, bound, next)) return goal;
  }
  return nullptr;
}

IdaStarResult ida_star(const Problem& problem) {
  const double none = std::numeric_limits<double>::max();
  std::vector<double> bounds;
  for (double next = problem.heuristic(problem.start()); next != none;) {
    bounds.push_back(next);
    next = none;
    std::deque<Node> pool{{problem.start(), 0, nullptr}};
    if (const Node* goal = search(problem, pool, bounds.back(), next)) {
      Path path{{}, goal->g};
      for (; goal; goal = goal->parent) path.states.insert(path.states.begin(), goal->state);
      return {path, bounds};
    }
  }
  return {std::nullopt, bounds};
}
