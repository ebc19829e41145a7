#pragma once
#include <filesystem>

#include "grading/assignment.hpp"
#include "report/result.hpp"

namespace astarlab::grader {

struct GradeOptions {
  Isolation isolation = Isolation::Bubblewrap;
  unsigned jobs = 1;  // Changes no mark.
  bool use_cache = true;
  bool with_scenes = false;  // For the HTML viewer.
};

// Throws InputError if the submission cannot be read or holds no file of any part. Any other
// exception is the grader's own fault, and then there is no score.
Result grade(const Assignment& assignment, const std::filesystem::path& submission,
             const GradeOptions& options);

// The distinct named files of the assignment's parts.
std::vector<std::string> part_files(const Assignment& assignment);

}  // namespace astarlab::grader
