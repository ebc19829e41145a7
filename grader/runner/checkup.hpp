// What `astarlab doctor` finds out, by trying each thing that grading needs.
#pragma once
#include <string>

namespace astarlab::grader {

struct Checkup {
  std::string report;  // What works, and how to mend what does not.
  bool can_grade = false;
};

Checkup check_machine();

}  // namespace astarlab::grader
