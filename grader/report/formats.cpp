#include "report/formats.hpp"

#include "report/html.hpp"
#include "report/json_report.hpp"
#include "report/platforms.hpp"
#include "report/text_report.hpp"

namespace astarlab::grader {

const std::vector<ReportFormat>& report_formats() {
  static const std::vector<ReportFormat> formats{
      {"text", text_report},
      {"json", json_report},
      {"html", html_report, true},
      {"junit", junit_report},
      {"github", github_report},
      {"markdown", markdown_report},
      {"gradescope", gradescope_report},
      {"prairielearn", prairielearn_report},
      {"autolab", autolab_report},
  };
  return formats;
}

}  // namespace astarlab::grader
