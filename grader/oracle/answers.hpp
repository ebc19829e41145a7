// Where cases meet the reference. Nothing in this folder goes into the handout.
#pragma once
#include "cases/keys.hpp"
#include "judge/search_case.hpp"

namespace astarlab::grader {

// The case with its answers filled in. Throws InputError if it is too large to be graded.
SearchCase with_answers(SearchCase search);

// Reads a search case, fills in its answers and holds `expect:` against them.
SearchCase read_answered_case(Keys& keys);

}  // namespace astarlab::grader
