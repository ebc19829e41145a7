// Right. The open list is a map of buckets, in helper files. Without reopening, a closed state
// still takes a cheaper parent, so its path can be cheaper than the goal's g.
#include <astarlab/search.hpp>
#include <deque>
#include <unordered_map>

#include "frontier.hpp"

using namespace astarlab;

std::optional<Path> astar(const Problem& problem, const Options& options) {
  struct Label {
    double g;
    std::optional<State> parent;
    bool expanded;
  };
  std::unordered_map<State, Label> labels{{problem.start(), {0, std::nullopt, false}}};
  Frontier frontier(options.ties);
  frontier.put(problem.start(), 0, 0);

  while (!frontier.empty()) {
    const State state = frontier.take();
    const double g_here = labels.at(state).g;
    if (problem.is_goal(state)) {
      std::deque<State> states;
      for (std::optional<State> at = state; at; at = labels.at(*at).parent) states.push_front(*at);
      return Path{{states.begin(), states.end()}, g_here};
    }
    labels.at(state).expanded = true;
    for (const Edge& edge : problem.successors(state)) {
      const double g = g_here + edge.cost;
      const auto [entry, is_new] = labels.try_emplace(edge.to, Label{g, state, false});
      Label& label = entry->second;
      if (!is_new && label.g <= g) continue;
      label.g = g;
      label.parent = state;
      if (label.expanded && !options.reopen) continue;
      frontier.put(edge.to, g + options.heuristic_scale * problem.heuristic(edge.to), g);
    }
  }
  return std::nullopt;
}
