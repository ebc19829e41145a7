#pragma once
#include <stdexcept>
#include <string>

namespace astarlab::grader {

// Something that the user gave is wrong: exit 2. Any other exception is the grader's fault: exit 3.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  InputError(const std::string& file, int line, const std::string& cause)
      : std::runtime_error(file + ":" + std::to_string(line) + ": " + cause) {}
};

}  // namespace astarlab::grader
