#pragma once
#include <vector>

#include "grading/assignment.hpp"
#include "report/result.hpp"

namespace astarlab::grader {

// Turns one verdict for each of the part's cases into marks. This is the one place that decides
// what of a verdict the student is shown.
PartResult mark_part(const AssignedPart& part, const std::vector<Verdict>& verdicts,
                     Feedback feedback);

// To hundredths, and down, so that nothing short of full marks ever shows as full marks.
double round_score(double score);

}  // namespace astarlab::grader
