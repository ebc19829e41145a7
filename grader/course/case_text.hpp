// A written-out case, taken apart into the problem and the rules that it is searched under.
// The parts that search all spell their rules alike, and the other parts have none.
#pragma once
#include <string>

#include "judge/check.hpp"

namespace astarlab::grader {

struct CaseText {
  explicit CaseText(const Check& check);

  std::string problem;  // Without what the reference adds.
  std::string rules;    // Its lines for ties, heuristic_scale, reopen and order.
};

}  // namespace astarlab::grader
