#include "problems/heuristic_audit.hpp"

#include <unordered_set>

#include "problems/distances.hpp"

namespace astarlab::grader {
namespace {

std::optional<InconsistentEdge> find_inconsistent_edge(const World& world,
                                                       const std::vector<State>& states) {
  for (const State state : states) {
    for (const Edge& edge : world.successors(state)) {
      if (world.heuristic(state) > edge.cost + world.heuristic(edge.to)) return {{state, edge}};
    }
  }
  return {};
}

std::optional<Overestimate> find_overestimate(const World& world,
                                              const std::vector<State>& states) {
  const std::vector<double> distances = distances_to_goal(world);
  for (const State state : states) {
    if (world.heuristic(state) > distances[state]) return {{state, distances[state]}};
  }
  return {};
}

}  // namespace

std::vector<State> reachable_states(const World& world) {
  std::vector<State> states{world.start()};
  std::unordered_set<State> seen{world.start()};
  for (std::size_t next = 0; next < states.size(); ++next) {
    for (const Edge& edge : world.successors(states[next])) {
      if (seen.insert(edge.to).second) states.push_back(edge.to);
    }
  }
  return states;
}

HeuristicAudit audit_heuristic(const World& world) {
  if (world.consistent_by_construction()) return {};
  const std::vector<State> states = reachable_states(world);
  HeuristicAudit audit{.inconsistent_edge = find_inconsistent_edge(world, states)};
  // With h(goal) = 0, a consistent heuristic is admissible too.
  if (!audit.consistent()) audit.overestimate = find_overestimate(world, states);
  return audit;
}

}  // namespace astarlab::grader
