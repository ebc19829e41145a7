// Wrong: each node points to its parent in a vector, which moves its elements when it grows.
#include <algorithm>
#include <astarlab/search.hpp>
#include <queue>
#include <unordered_map>
#include <unordered_set>

using namespace astarlab;

namespace {

struct Node {
  State state;
  double g;
  const Node* parent;
};

struct Entry {
  double f;
  double g;
  std::size_t age;  // Also the node's index.
};

bool goes_after(const Entry& a, const Entry& b, const std::vector<Tie>& ties) {
  if (a.f != b.f) return a.f > b.f;
  for (const Tie tie : ties) {
    if (tie == Tie::LargerG && a.g != b.g) return a.g < b.g;
    if (tie == Tie::SmallerG && a.g != b.g) return a.g > b.g;
    if (tie == Tie::NewestFirst) return a.age < b.age;
    if (tie == Tie::OldestFirst) return a.age > b.age;
  }
  return false;
}

Path path_to(const Node* last) {
  Path path{{}, last->g};
  for (const Node* node = last; node != nullptr; node = node->parent) {
    path.states.push_back(node->state);
  }
  std::reverse(path.states.begin(), path.states.end());
  return path;
}

}  // namespace

std::optional<Path> astar(const Problem& problem, const Options& options) {
  const auto after = [&](const Entry& a, const Entry& b) { return goes_after(a, b, options.ties); };
  std::priority_queue<Entry, std::vector<Entry>, decltype(after)> open(after);
  std::unordered_map<State, double> best_g;
  std::unordered_set<State> closed;
  std::vector<Node> nodes;
  const auto push = [&](State state, double g, const Node* parent) {
    best_g[state] = g;
    open.push({g + options.heuristic_scale * problem.heuristic(state), g, nodes.size()});
    nodes.push_back({state, g, parent});
  };

  push(problem.start(), 0, nullptr);
  while (!open.empty()) {
    const std::size_t index = open.top().age;
    open.pop();
    const Node node = nodes[index];
    if (node.g > best_g[node.state]) continue;
    if (problem.is_goal(node.state)) return path_to(&node);
    closed.insert(node.state);
    for (const Edge& edge : problem.successors(node.state)) {
      if (closed.contains(edge.to) && !options.reopen) continue;
      const double g = node.g + edge.cost;
      if (!best_g.contains(edge.to) || g < best_g[edge.to]) push(edge.to, g, &nodes[index]);
    }
  }
  return std::nullopt;
}
