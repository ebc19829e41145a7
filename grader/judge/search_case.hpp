#pragma once
#include <astarlab/search.hpp>
#include <cstddef>
#include <optional>
#include <vector>

#include "problems/world.hpp"

namespace astarlab::grader {

enum class OrderRule {
  Legal,   // Any order that A* allows.
  Ignore,  // Path and cost alone.
  Exact,   // The reference's very order.
};

// What the judge takes from the reference. It is data, so the judge never links the reference.
struct Answers {
  std::optional<double> optimal_cost;  // None if there is no path.
  bool admissible = true;
  bool consistent = true;
  std::optional<Path> path;       // The reference's own, which need not be optimal.
  std::size_t expanded = 0;       // How many expansions the reference made,
  std::vector<State> expansions;  // and which. A case file may hold only the first ones.
};

struct SearchCase {
  WorldPtr world;
  Options options;
  OrderRule order = OrderRule::Legal;
  Answers answers;
};

// What a student's search did.
struct SearchRun {
  std::vector<State> expansions;  // Calls of successors; calls in a row for one state count once.
  bool returned = false;
  std::optional<Path> path;
};

}  // namespace astarlab::grader
