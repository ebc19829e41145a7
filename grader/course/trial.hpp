#pragma once
#include <vector>

#include "grading/grade.hpp"

namespace astarlab::grader {

// A case on which a submission lost marks.
struct Loss {
  const Group* group;
  const PlannedCase* planned;
  Status status;
};

struct Trial {
  PartResult result;
  std::vector<Loss> losses;  // They point into the part.
};

// Grades one part of a submission as `grade` would, but spends no time on a diagnosis.
Trial put_on_trial(const Assignment& assignment, const AssignedPart& part,
                   const std::filesystem::path& submission, const GradeOptions& options);

}  // namespace astarlab::grader
