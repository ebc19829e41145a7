// A*, which lists the values that its lowest f rises through as if they were bounds.
#include <astarlab/search_variants.hpp>
#include <map>

using namespace astarlab;

IdaStarResult ida_star(const Problem& problem) {
  std::multimap<double, Path> open{{problem.heuristic(problem.start()), {{problem.start()}, 0}}};
  std::map<State, double> best{{problem.start(), 0}};
  std::vector<double> bounds;
  for (; !open.empty();) {
    const auto [f, path] = *open.begin();
    open.erase(open.begin());
    if (path.cost > best[path.states.back()]) continue;
    if (bounds.empty() || f > bounds.back()) bounds.push_back(f);
    if (problem.is_goal(path.states.back())) return {path, bounds};
    for (const auto [to, cost] : problem.successors(path.states.back())) {
      if (best.contains(to) && best[to] <= path.cost + cost) continue;
      Path longer{path.states, best[to] = path.cost + cost};
      longer.states.push_back(to);
      open.emplace(longer.cost + problem.heuristic(to), longer);
    }
  }
  return {std::nullopt, bounds};
}
