#include "report/html.hpp"

#include <string_view>

#include "common/text.hpp"
#include "report/json_text.hpp"

namespace astarlab::grader {
namespace {

constexpr std::string_view kViewerPage =
#include "viewer_page.inc"
    ;
constexpr std::string_view kPlaceOfData = R"({"data goes here":0})";

Json page_case(const CaseResult& result) {
  Json aspects = Json::array();
  for (const auto& [name, credit] : result.aspects) {
    aspects.push_back({{"name", name}, {"credit", credit}});
  }
  return {{"name", result.name},
          {"hidden", result.hidden},
          {"status", status_name(result.status)},
          {"score", result.score},
          {"max_score", result.max_score},
          {"aspects", aspects},
          {"message", printable(result.message)},
          {"details", printable(result.details)},
          {"why", result.why},
          {"cause", result.cause}};
}

Json page_diagnosis(const Diagnosis& diagnosis) {
  const auto& location = diagnosis.location;
  return {{"id", diagnosis.id},
          {"exact", diagnosis.confidence == Confidence::Exact},
          {"message", printable(diagnosis.message)},
          {"hint", diagnosis.hint},
          {"example", diagnosis.example},
          {"walkthrough", printable(diagnosis.walkthrough)},
          {"location", location ? concat(location->file, ":", location->line) : ""}};
}

Json page_part(const PartResult& part) {
  Json cases = Json::array();
  for (const CaseResult& result : part.cases) cases.push_back(page_case(result));
  Json diagnoses = Json::array();
  for (const Diagnosis& diagnosis : part.diagnoses) diagnoses.push_back(page_diagnosis(diagnosis));
  return {{"name", part.name},
          {"score", part.score},
          {"max_score", part.max_score},
          {"message", printable(part.message)},
          {"compiler_output", printable(part.compiler_output)},
          {"cases", cases},
          {"diagnoses", diagnoses}};
}

std::string page_with(const Json& fields, const std::vector<std::string>& scenes) {
  // The scenes are JSON already, and may be megabytes, so they are not parsed again.
  const std::string data =
      concat(R"({"scenes":[)", join(scenes, ","), "],", json_text(fields).substr(1));
  const std::size_t place = kViewerPage.find(kPlaceOfData);
  std::string page(kViewerPage.substr(0, place));
  for (const char c : data) {
    // With no "<" in it, no text can end the script element that holds the data.
    if (c == '<') {
      page += "\\u003c";
    } else {
      page += c;
    }
  }
  return page += kViewerPage.substr(place + kPlaceOfData.size());
}

}  // namespace

std::string html_report(const Result& result) {
  Json parts = Json::array();
  std::vector<std::string> scenes;
  for (const PartResult& part : result.parts) {
    parts.push_back(page_part(part));
    scenes.insert(scenes.end(), part.scenes.begin(), part.scenes.end());
  }
  const Json marks = {{"score", result.score}, {"max_score", result.max_score}, {"parts", parts}};
  return page_with({{"title", result.assignment}, {"result", marks}}, scenes);
}

std::string html_page(const std::string& title, const std::vector<std::vector<std::string>>& table,
                      const std::vector<std::string>& scenes) {
  return page_with({{"title", title}, {"table", table}}, scenes);
}

}  // namespace astarlab::grader
