#include <algorithm>
#include <astarlab/not_implemented.hpp>
#include <astarlab/search_variants.hpp>
#include <limits>
#include <vector>

// Search from problem.start() with iterative-deepening A*. Return a cheapest path, or std::nullopt
// if there is none, together with the bound of every pass. h never overestimates.
//
//  - A pass is a depth-first search from the start, under a bound on f = g + h. It cuts off a state
//    whose f is above the bound, and only then tests for the goal.
//  - The first bound is h(start). Each later one is the smallest f that the pass before it cut off.
//    If a pass cuts nothing off and does not find the goal, there is no path.
//  - Call problem.successors each time you expand a state, in every pass. You may try the
//    successors in any order.
//  - The cycle check is yours to choose: skip every successor that is on the current path, or only
//    the state you have just come from, or none. Skip nothing else. The cases suit all three.
//  - Memory is linear in the depth: keep the current path and its successors, and no table of the
//    states seen. The grader counts the bytes that you hold from new, containers included.
//  - The path holds both start and goal. If the start is the goal, it is one state at cost 0.
astarlab::IdaStarResult ida_star([[maybe_unused]] const astarlab::Problem& problem) {
  throw astarlab::NotImplemented{};  // Replace this line with your search.
}
