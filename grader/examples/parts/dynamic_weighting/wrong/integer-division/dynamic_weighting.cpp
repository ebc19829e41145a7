// Divides one std::size_t by another.
#include <algorithm>
#include <astarlab/search_variants.hpp>
#include <map>
#include <set>

using namespace astarlab;

std::optional<Path> dynamic_weighting(const Problem& problem, double epsilon,
                                      std::size_t anticipated_depth) {
  std::map<State, Path> best{{problem.start(), {{problem.start()}, 0}}};
  const auto f = [&](State state) {
    const std::size_t depth = best[state].states.size() - 1;
    // NOLINTNEXTLINE(bugprone-integer-division,bugprone-narrowing-conversions)
    const double weight = 1 + epsilon * std::max(0.0, 1.0 - depth / anticipated_depth);
    return best[state].cost + weight * problem.heuristic(state);
  };
  for (std::set<State> open{problem.start()}; !open.empty();) {
    const State state =
        *std::min_element(open.begin(), open.end(), [&](State a, State b) { return f(a) < f(b); });
    if (problem.is_goal(state)) return best[state];
    open.erase(state);
    for (const Edge& edge : problem.successors(state)) {
      Path offer{best[state].states, best[state].cost + edge.cost};
      offer.states.push_back(edge.to);
      if (best.contains(edge.to) && best[edge.to].cost <= offer.cost) continue;
      best[edge.to] = offer;
      open.insert(edge.to);
    }
  }
  return std::nullopt;
}
