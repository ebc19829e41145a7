// Keeps a closed state closed, as is safe only for an unweighted, consistent h.
#include <astarlab/search_variants.hpp>
#include <map>

using namespace astarlab;

std::optional<Path> dynamic_weighting(const Problem& problem, double epsilon,
                                      std::size_t anticipated_depth) {
  struct Label {
    Path route;
    double f;
    bool closed;
  };
  std::map<State, Label> labels{{problem.start(), {{{problem.start()}, 0}, 0, false}}};
  while (true) {
    Label* next = nullptr;
    for (auto& [state, label] : labels) {
      if (!label.closed && (!next || label.f <= next->f)) next = &label;
    }
    if (!next) return std::nullopt;
    if (problem.is_goal(next->route.states.back())) return next->route;
    next->closed = true;
    const double left = 1 - double(next->route.states.size()) / double(anticipated_depth);
    for (const auto [to, cost] : problem.successors(next->route.states.back())) {
      const double g = next->route.cost + cost;
      if (labels.contains(to) && (labels[to].closed || labels[to].route.cost <= g)) continue;
      labels[to] = {{next->route.states, g},
                    g + (left > 0 ? 1 + epsilon * left : 1) * problem.heuristic(to),
                    false};
      labels[to].route.states.push_back(to);
    }
  }
}
