#include <algorithm>
#include <astarlab/not_implemented.hpp>
#include <astarlab/search_variants.hpp>
#include <unordered_map>
#include <vector>

// Search from problem.start() with beam search: A* with a short open list. Return the path that it
// finds with its cost, or std::nullopt if the open list runs empty. It can miss the cheapest path,
// or every path, and that is no fault.
//
//  - Always expand an open state with the lowest f = g + h. Test for the goal when you take a state
//    from the open list.
//  - A cheaper route to an open state replaces the old one. A closed state is never reopened.
//  - After each expansion, while more than `width` states are open, drop one with the highest f.
//  - A dropped state is forgotten. If it is generated again it is new, even by a dearer route.
//  - Among equal f, which state you take and which you drop is up to you.
//  - The path holds both start and goal. If the start is the goal, it is one state at cost 0.
std::optional<astarlab::Path> beam([[maybe_unused]] const astarlab::Problem& problem,
                                   [[maybe_unused]] std::size_t width) {
  throw astarlab::NotImplemented{};  // Replace this line with your search.
}
