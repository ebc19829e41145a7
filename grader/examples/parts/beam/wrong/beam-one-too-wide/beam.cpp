// Narrows the list after it has taken the best state, and so chooses among one too many.
#include <algorithm>
#include <astarlab/search_variants.hpp>
#include <map>
#include <set>

using namespace astarlab;

std::optional<Path> beam(const Problem& problem, std::size_t width) {
  std::map<State, Path> open{{problem.start(), {{problem.start()}, 0}}};
  std::set<State> closed;
  const auto by_f = [&](const auto& a, const auto& b) {
    return a.second.cost + problem.heuristic(a.first) < b.second.cost + problem.heuristic(b.first);
  };
  while (!open.empty()) {
    const auto [state, path] = *std::min_element(open.begin(), open.end(), by_f);
    if (problem.is_goal(state)) return path;
    open.erase(state);
    closed.insert(state);
    while (open.size() > width) open.erase(std::max_element(open.begin(), open.end(), by_f));
    for (const Edge& edge : problem.successors(state)) {
      if (closed.contains(edge.to)) continue;
      if (open.contains(edge.to) && open[edge.to].cost <= path.cost + edge.cost) continue;
      open[edge.to] = {path.states, path.cost + edge.cost};
      open[edge.to].states.push_back(edge.to);
    }
  }
  return std::nullopt;
}
