#pragma once
#include <string>
#include <vector>

#include "report/result.hpp"

namespace astarlab::grader {

struct ReportFormat {
  std::string name;
  std::string (*render)(const Result& result);
  bool needs_scenes = false;
  bool tells_unreadable = false;  // It is written for an unreadable submission too, and says why.
};

const std::vector<ReportFormat>& report_formats();

}  // namespace astarlab::grader
