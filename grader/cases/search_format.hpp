// A search case as the keys of a case file.
#pragma once
#include <string>

#include "cases/keys.hpp"
#include "judge/search_case.hpp"

namespace astarlab::grader {

const Choices<Tie>& tie_rules();

// Reads `ties`, `heuristic_scale`, `reopen` and `order` into a case that has no world yet.
SearchCase read_search_rules(Keys& keys);

// The rules and the problem. The answers are left empty.
SearchCase read_search_case(Keys& keys);

// The block `reference:`, which the grader writes so that a case can be judged without it.
Answers read_answers(const World& world, const Field& reference);
std::string write_answers(const World& world, const Answers& answers);

// Throws unless the block `expect:` agrees with the case's answers.
void check_expectations(const SearchCase& search, const Field& expect);

std::string search_case_to_yaml(const SearchCase& search);

}  // namespace astarlab::grader
