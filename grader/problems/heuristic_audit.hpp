#pragma once
#include <optional>

#include "problems/world.hpp"

namespace astarlab::grader {

struct Overestimate {
  State state;
  double true_distance;  // Less than the state's h.
};

struct InconsistentEdge {
  State from;
  Edge edge;  // h(from) > edge.cost + h(edge.to)
};

struct HeuristicAudit {
  std::optional<Overestimate> overestimate;
  std::optional<InconsistentEdge> inconsistent_edge;

  bool admissible() const { return !overestimate; }
  bool consistent() const { return !inconsistent_edge; }
};

// Checks h on the states that can be reached from the start, and names the nearest offenders.
HeuristicAudit audit_heuristic(const World& world);

// The start first, then breadth first. For worlds that are small enough to walk.
std::vector<State> reachable_states(const World& world);

}  // namespace astarlab::grader
