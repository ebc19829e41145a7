#pragma once
#include "judge/check.hpp"
#include "judge/search_case.hpp"

namespace astarlab::grader {

// Judges a run that returned or was stopped. Its aspects are "path", "cost" and, unless the case
// ignores it, "order".
Verdict judge_search(const SearchCase& search, const SearchRun& run);

// Whether theory says that every right solver finds a cheapest path.
bool promises_optimal_cost(const SearchCase& search);

}  // namespace astarlab::grader
