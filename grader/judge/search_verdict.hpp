#pragma once
#include "judge/check.hpp"
#include "judge/order.hpp"
#include "judge/search_case.hpp"

namespace astarlab::grader {

// Judges a run that returned or was stopped. Its aspects are "path", "cost" and, unless the case
// ignores it, "order".
Verdict judge_search(const SearchCase& search, const SearchRun& run);

// The same for a search other than A*, whose order has been judged by its own rules.
Verdict judge_search(const SearchCase& search, const SearchRun& run,
                     const std::optional<OrderFinding>& finding);

// Whether theory says that every right solver finds a cheapest path.
bool promises_optimal_cost(const SearchCase& search);

}  // namespace astarlab::grader
