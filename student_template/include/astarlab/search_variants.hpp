// The contract of the searches that vary A*. Read it, but do not edit it: the grader always
// compiles against its own copy. Each function's skeleton in src/ defines its search.
#pragma once
#include <astarlab/search.hpp>
#include <cstddef>
#include <optional>
#include <vector>

namespace astarlab {

struct IdaStarResult {
  std::optional<Path> path;    // std::nullopt if there is none.
  std::vector<double> bounds;  // One for each pass, in order.
};

}  // namespace astarlab

// Each is called many times in one process, so keep nothing in static or global variables.

astarlab::IdaStarResult ida_star(const astarlab::Problem& problem);

// `width` is at least 1.
std::optional<astarlab::Path> beam(const astarlab::Problem& problem, std::size_t width);

// `epsilon` is at least 0, and `anticipated_depth` at least 1.
std::optional<astarlab::Path> dynamic_weighting(const astarlab::Problem& problem, double epsilon,
                                                std::size_t anticipated_depth);
