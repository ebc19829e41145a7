// Options that several commands take.
#pragma once
#include <CLI/CLI.hpp>
#include <optional>
#include <string>
#include <vector>

#include "grading/grade.hpp"

namespace astarlab::grader {

// Which cases are posed, and how much is told.
struct AssignmentOptions {
  std::string assignment;
  std::vector<std::string> parts;
  std::string cases;
  std::string seed;
  std::string feedback;

  void declare(CLI::App& command);
  std::filesystem::path path() const;
  Assignment read() const;
};

// How students' code is run.
struct RunOptions {
  std::string isolation;
  bool no_sandbox = false;
  bool no_cache = false;
  unsigned jobs = 0;

  void declare(CLI::App& command);

  // Finds an isolation that works, and checks that it hides the assignment and the reference.
  GradeOptions settle(const Assignment& assignment) const;
};

}  // namespace astarlab::grader
