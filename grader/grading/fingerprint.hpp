#pragma once
#include <string>

#include "grading/assignment.hpp"

namespace astarlab::grader {

// Changes with anything but the submission that could change a result: the assignment, its cases,
// the seed, the compiler and the grader.
std::string fingerprint(const Assignment& assignment, const AssignedPart& part);
std::string fingerprint(const Assignment& assignment);

}  // namespace astarlab::grader
