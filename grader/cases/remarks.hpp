// What `validate` wants to hear about cases that can be read, but may not be what was meant.
#pragma once
#include <string>
#include <vector>

#include "cases/field.hpp"

namespace astarlab::grader {

// While it lives, takes the remarks that its thread makes. Each is "file:line: cause".
class RemarkLog {
 public:
  RemarkLog();
  RemarkLog(const RemarkLog&) = delete;
  RemarkLog& operator=(const RemarkLog&) = delete;
  ~RemarkLog();

  std::vector<std::string> disagreements;
  std::vector<std::string> doubts;

 private:
  RemarkLog* outer_;
};

// The case expects something that is not so. Throws InputError unless a log takes it.
void disagree(const Field& where, const std::string& cause);

// The case is valid but surprising. Only a log hears of it.
void doubt(const Field& where, const std::string& cause);

}  // namespace astarlab::grader
