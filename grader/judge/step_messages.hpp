#pragma once
#include "judge/order.hpp"
#include "judge/replay.hpp"

namespace astarlab::grader {

// Puts into words why the run may not go on as it does. `replay` has made its first `index` steps.
IllegalStep explain_illegal_step(const Replay& replay, const SearchCase& search,
                                 const SearchRun& run, std::size_t index);

}  // namespace astarlab::grader
