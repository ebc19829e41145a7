// One problem under its several heuristics, by the names that case files use.
#pragma once
#include <string>
#include <vector>

#include "problems/world.hpp"

namespace astarlab::grader {

// A graph's own table of h is called "table".
std::string heuristic_name(const World& world);
std::vector<std::string> heuristic_names(const World& world);

// `name` is one of heuristic_names(*world).
WorldPtr with_heuristic(const WorldPtr& world, const std::string& name);

}  // namespace astarlab::grader
