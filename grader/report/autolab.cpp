// What an Autolab autograder prints. The student sees all of it, and the last line sets the marks.
#include "common/text.hpp"
#include "report/findings.hpp"
#include "report/json_text.hpp"
#include "report/platforms.hpp"

namespace astarlab::grader {

std::string autolab_report(const Result& result) {
  constexpr std::size_t kMostBytes = 200'000;
  std::vector<std::vector<std::string>> rows;
  Json scores = Json::object();
  for (const PartResult& part : result.parts) {
    scores[part.name] = tidy_mark(part.score);
    for (const CaseGroup& group : groups_of(part)) {
      rows.push_back({group.name, out_of(group.score, group.max_score), pass_count(group.cases)});
    }
  }
  const std::string feedback =
      concat(result.assignment, ": ", out_of(result.score, result.max_score), "\n\n",
             plain_text_of(findings_of(result)), "\n", format_table(rows));
  // Autolab also reads the last line but one as JSON, if it can, so that one is ours too.
  return concat(clipped(feedback, kMostBytes), "\nMarks for the gradebook:\n",
                json_text({{"scores", scores}}), "\n");
}

}  // namespace astarlab::grader
