// Wrong: the search is right, but its nodes come from new and are never deleted.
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
  std::size_t age;
  const Node* node;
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
  std::size_t age = 0;
  const auto push = [&](State state, double g, const Node* parent) {
    best_g[state] = g;
    const Node* node = new Node{state, g, parent};
    open.push({g + options.heuristic_scale * problem.heuristic(state), g, age++, node});
  };

  push(problem.start(), 0, nullptr);
  while (!open.empty()) {
    const Node* node = open.top().node;
    open.pop();
    if (node->g > best_g[node->state]) continue;
    if (problem.is_goal(node->state)) return path_to(node);
    closed.insert(node->state);
    for (const Edge& edge : problem.successors(node->state)) {
      if (closed.contains(edge.to) && !options.reopen) continue;
      const double g = node->g + edge.cost;
      if (!best_g.contains(edge.to) || g < best_g[edge.to]) push(edge.to, g, node);
    }
  }
  return std::nullopt;
}
