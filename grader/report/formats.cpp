#include "report/formats.hpp"

#include "report/html.hpp"
#include "report/json_report.hpp"
#include "report/text_report.hpp"

namespace astarlab::grader {

const std::vector<ReportFormat>& report_formats() {
  static const std::vector<ReportFormat> formats{
      {"text", text_report},
      {"json", json_report},
      {"html", html_report, true},
  };
  return formats;
}

}  // namespace astarlab::grader
