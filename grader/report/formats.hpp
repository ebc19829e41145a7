#pragma once
#include <string>
#include <vector>

#include "report/result.hpp"

namespace astarlab::grader {

struct ReportFormat {
  std::string name;
  std::string (*render)(const Result& result);
  bool needs_scenes = false;
};

const std::vector<ReportFormat>& report_formats();

}  // namespace astarlab::grader
