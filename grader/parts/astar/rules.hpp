#pragma once
#include <string>
#include <vector>

#include "judge/check.hpp"

namespace astarlab::grader {

// Markdown that tells a student which options and rules of order these search cases use.
std::string search_rules_in_words(const std::vector<Case>& cases);

}  // namespace astarlab::grader
