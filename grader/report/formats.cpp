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
      {.name = "junit", .render = junit_report, .tells_unreadable = true},
      {.name = "github", .render = github_report, .tells_unreadable = true},
      {.name = "markdown", .render = markdown_report, .tells_unreadable = true},
      {.name = "gradescope", .render = gradescope_report, .tells_unreadable = true},
      {.name = "prairielearn", .render = prairielearn_report, .tells_unreadable = true},
      {.name = "autolab", .render = autolab_report, .tells_unreadable = true},
  };
  return formats;
}

}  // namespace astarlab::grader
