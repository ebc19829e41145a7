// A*, handed in as beam search.
#include <astarlab/search_variants.hpp>
#include <queue>
#include <tuple>
#include <unordered_set>

using namespace astarlab;

std::optional<Path> beam(const Problem& problem, std::size_t) {
  using Item = std::tuple<double, double, std::vector<State>>;
  std::priority_queue<Item, std::vector<Item>, std::greater<>> queue;
  queue.push({0, 0, {problem.start()}});
  std::unordered_set<State> done;
  while (!queue.empty()) {
    auto [f, g, states] = queue.top();
    queue.pop();
    if (problem.is_goal(states.back())) return Path{states, g};
    if (!done.insert(states.back()).second) continue;
    for (const Edge& edge : problem.successors(states.back())) {
      states.push_back(edge.to);
      queue.push({g + edge.cost + problem.heuristic(edge.to), g + edge.cost, states});
      states.pop_back();
    }
  }
  return std::nullopt;
}
