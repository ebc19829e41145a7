#pragma once
#include <gmock/gmock.h>

#include <map>
#include <string>

#include "common/files.hpp"
#include "runner/scratch.hpp"
#include "runner/session.hpp"

namespace astarlab::grader {

using testing::HasSubstr;
using testing::Not;

// Builds answer.cpp, among `files`, with the driver in echo_driver.cpp.
inline Build build_answer(std::map<std::string, std::string> files,
                          Isolation isolation = choose_isolation({}),
                          Flavour flavour = Flavour::Plain, const Limits& limits = {}) {
  const Submission submission{std::move(files)};
  return build_program(submission,
                       {submission.find("answer.cpp").value(), "echo", flavour, isolation, limits});
}

inline std::string answer_of(const Build& build, const std::string& request = "") {
  if (!build.program) return build.errors;
  const Record record = Session(build.program).run(request, {});
  return record.ending == Ending::Returned ? record.body.substr(sizeof "begun") : record.note;
}

}  // namespace astarlab::grader
