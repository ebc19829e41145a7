// The handout's RULES.md: an assignment's settings in prose.
#pragma once
#include <string>
#include <vector>

#include "grading/assignment.hpp"

namespace astarlab::grader {

// What holds for all parts.
std::string rules_preamble(const Assignment& assignment);

// `cases` are the part's, made. Of the hidden ones it tells only how many there are and which rules
// they are run under.
std::string rules_section(const AssignedPart& part, const std::vector<Case>& cases);

}  // namespace astarlab::grader
