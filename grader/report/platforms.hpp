// A result as CI services and grading platforms read it. docs/ci.md says how each is used.
#pragma once
#include <string>

#include "report/result.hpp"

namespace astarlab::grader {

std::string junit_report(const Result& result);
std::string github_report(const Result& result);    // Workflow commands, for standard output.
std::string markdown_report(const Result& result);  // For a step summary.
std::string gradescope_report(const Result& result);
std::string prairielearn_report(const Result& result);
std::string autolab_report(const Result& result);

}  // namespace astarlab::grader
