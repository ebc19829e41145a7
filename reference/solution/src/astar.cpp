// The model solution. An improved state is pushed a second time, and its older entry is skipped
// when it comes to the top.
#include <algorithm>
#include <astarlab/search.hpp>
#include <cstdint>
#include <optional>
#include <queue>
#include <unordered_map>
#include <vector>

using astarlab::Edge;
using astarlab::Path;
using astarlab::State;
using astarlab::Tie;

namespace {

// The cheapest known route to a state.
struct Route {
  double g = 0;
  std::optional<State> parent;
  bool closed = false;
};

// An entry never changes once it is in the queue, so the heap stays in order.
struct Entry {
  State state;
  double g;
  double f;
  std::uint64_t stamp;  // Larger is newer.
};

bool goes_before(const Entry& a, const Entry& b, const std::vector<Tie>& ties) {
  if (a.f != b.f) return a.f < b.f;
  for (const Tie tie : ties) {
    if (tie == Tie::LargerG && a.g != b.g) return a.g > b.g;
    if (tie == Tie::SmallerG && a.g != b.g) return a.g < b.g;
    if (tie == Tie::NewestFirst) return a.stamp > b.stamp;
    if (tie == Tie::OldestFirst) return a.stamp < b.stamp;
  }
  return a.stamp > b.stamp;  // Any order would do here.
}

Path trace_back(State goal, const std::unordered_map<State, Route>& routes) {
  Path path;
  path.cost = routes.at(goal).g;
  for (std::optional<State> state = goal; state; state = routes.at(*state).parent) {
    path.states.push_back(*state);
  }
  std::reverse(path.states.begin(), path.states.end());
  return path;
}

}  // namespace

std::optional<Path> astar(const astarlab::Problem& problem, const astarlab::Options& options) {
  // std::priority_queue puts its largest entry on top, so "less" has to mean "goes later".
  const auto goes_later = [&](const Entry& a, const Entry& b) {
    return goes_before(b, a, options.ties);
  };
  std::priority_queue<Entry, std::vector<Entry>, decltype(goes_later)> open(goes_later);
  std::unordered_map<State, Route> routes;
  std::uint64_t clock = 0;

  const auto push = [&](State state, double g, std::optional<State> parent) {
    routes[state] = {g, parent, false};
    open.push({state, g, g + options.heuristic_scale * problem.heuristic(state), ++clock});
  };

  push(problem.start(), 0, std::nullopt);
  while (!open.empty()) {
    const Entry best = open.top();
    open.pop();
    Route& route = routes.at(best.state);
    if (best.g > route.g) continue;  // A cheaper route has replaced this entry.

    // Tested on removal: when the goal is first generated, a cheaper route may still be waiting.
    if (problem.is_goal(best.state)) return trace_back(best.state, routes);

    route.closed = true;
    for (const Edge& edge : problem.successors(best.state)) {
      const double g = best.g + edge.cost;
      if (const auto known = routes.find(edge.to); known != routes.end()) {
        if (g >= known->second.g) continue;
        if (known->second.closed && !options.reopen) continue;
      }
      push(edge.to, g, best.state);
    }
  }
  return std::nullopt;
}
