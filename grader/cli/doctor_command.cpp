#include <iostream>

#include "cli/commands.hpp"
#include "runner/checkup.hpp"

namespace astarlab::grader {

Action define_doctor(CLI::App& /*command*/) {
  return [] {
    const Checkup checkup = check_machine();
    std::cout << checkup.report;
    return checkup.can_grade ? kDone : kFellShort;
  };
}

}  // namespace astarlab::grader
