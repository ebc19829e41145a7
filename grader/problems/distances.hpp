// True distances to the goal, for worlds whose state_bound() is small.
#pragma once
#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <utility>
#include <vector>

#include "problems/world.hpp"

namespace astarlab::grader {

// By state; infinite where the goal is out of reach.
inline std::vector<double> distances_to_goal(const World& world) {
  const State bound = world.state_bound();
  std::vector<std::vector<Edge>> reversed(bound);
  for (State state = 0; state < bound; ++state) {
    if (!world.contains(state)) continue;
    for (const Edge& edge : world.successors(state)) {
      reversed[edge.to].push_back({state, edge.cost});
    }
  }
  std::vector<double> distances(bound, std::numeric_limits<double>::infinity());
  std::set<std::pair<double, State>> offers{{0, world.goal()}};
  while (!offers.empty()) {
    const auto [distance, state] = *offers.begin();
    offers.erase(offers.begin());
    if (std::isfinite(distances[state])) continue;
    distances[state] = distance;
    for (const Edge& edge : reversed[state]) {
      if (std::isinf(distances[edge.to])) offers.emplace(distance + edge.cost, edge.to);
    }
  }
  return distances;
}

// As above, but finite: a dead end gets more than any other state, which keeps h consistent.
inline std::vector<double> perfect_heuristic(const World& world) {
  std::vector<double> h = distances_to_goal(world);
  double farthest = 0;
  for (const double distance : h) {
    if (std::isfinite(distance)) farthest = std::max(farthest, distance);
  }
  for (double& distance : h) distance = std::min(distance, farthest + 1);
  return h;
}

}  // namespace astarlab::grader
