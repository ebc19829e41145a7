#include "course/case_text.hpp"

#include "common/text.hpp"

namespace astarlab::grader {

CaseText::CaseText(const Check& check) {
  std::string answers;
  std::string* section = &problem;
  for (const std::string& line : split(check.to_yaml(), '\n')) {
    if (line.empty()) continue;
    if (line[0] != ' ' && line[0] != '-') {
      const std::string key = line.substr(0, line.find(':'));
      const bool is_rule =
          key == "ties" || key == "heuristic_scale" || key == "reopen" || key == "order";
      section = is_rule ? &rules : key == "reference" ? &answers : &problem;
    }
    *section += line + "\n";
  }
}

}  // namespace astarlab::grader
