#include <algorithm>
#include <astarlab/not_implemented.hpp>
#include <astarlab/search_variants.hpp>
#include <queue>
#include <unordered_map>
#include <vector>

// Search from problem.start() with dynamic weighting (Pohl, 1973): A* that trusts h most near the
// start. Return the path that it finds with its cost, or std::nullopt if there is no path.
//
//  - Always expand an open state with the lowest
//        f = g + (1 + epsilon * max(0, 1 - depth / anticipated_depth)) * h,
//    where the division is that of real numbers. Among equal f the choice is up to you, and values
//    within 1e-9 of each other count as equal.
//  - The start's depth is 0. Any other state's depth is set with its g, to its parent's plus one.
//  - Test for the goal when you take a state from the open list.
//  - A strictly cheaper route replaces the old one, with its depth, even if f then goes up. If the
//    state is closed, it is reopened.
//  - The path holds both start and goal. If the start is the goal, it is one state at cost 0.
//    After a reopening its edges may sum to less than the goal's g. Either is right as its cost.
//
// Where h never overestimates, the path then costs at most (1 + epsilon) times the cheapest.
std::optional<astarlab::Path> dynamic_weighting([[maybe_unused]] const astarlab::Problem& problem,
                                                [[maybe_unused]] double epsilon,
                                                [[maybe_unused]] std::size_t anticipated_depth) {
  throw astarlab::NotImplemented{};  // Replace this line with your search.
}
