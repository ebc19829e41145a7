// Never lets the list grow past the width. Of tied states it takes the newest and drops the oldest.
#include <astarlab/search_variants.hpp>
#include <list>
#include <set>

using namespace astarlab;

std::optional<Path> beam(const Problem& problem, std::size_t width) {
  const auto f = [&](const Path& path) {
    return path.cost + problem.heuristic(path.states.back());
  };
  std::list<Path> open{{{problem.start()}, 0}};
  std::set<State> closed;
  while (!open.empty()) {
    const Path best = open.front();
    open.pop_front();
    if (problem.is_goal(best.states.back())) return best;
    closed.insert(best.states.back());
    for (const Edge& edge : problem.successors(best.states.back())) {
      Path next{best.states, best.cost + edge.cost};
      next.states.push_back(edge.to);
      open.remove_if(
          [&](const Path& old) { return old.states.back() == edge.to && old.cost > next.cost; });
      bool known = closed.contains(edge.to);
      for (const Path& old : open) known = known || old.states.back() == edge.to;
      if (known) continue;
      auto place = open.begin();
      while (place != open.end() && f(*place) < f(next) - 1e-9) ++place;
      open.insert(place, next);
      if (open.size() > width) open.pop_back();
    }
  }
  return std::nullopt;
}
