#include "parts/heuristics/diagnosis.hpp"

#include <algorithm>

#include "cases/case_file.hpp"
#include "common/text.hpp"
#include "parts/heuristics/lessons.hpp"
#include "parts/heuristics/portable/check.hpp"
#include "parts/heuristics/portable/format.hpp"

namespace astarlab::grader {
namespace {

Estimator function_of(const Check& check) {
  if (const auto* trips = dynamic_cast<const TripCheck*>(&check)) return trips->posed().function;
  return static_cast<const BoardCheck&>(check).posed().function;
}

int size_of_example(const Check& check) {
  const auto* boards = dynamic_cast<const BoardCheck*>(&check);
  if (boards == nullptr) return 2;  // A trip's two ends.
  return boards->posed().boards.empty() ? kBoardCount
                                        : static_cast<int>(boards->posed().boards.size());
}

// One mistake, however many functions make it.
struct SharedSlip {
  NamedSlip slip;
  std::vector<std::string> functions;
  std::vector<std::size_t> explained;

  Explanation explanation(const std::string& part) const {
    const HeuristicLesson& lesson = heuristic_lesson(slip.id);
    Diagnosis diagnosis{.id = slip.id,
                        .confidence = slip.confidence,
                        .message = concat("In ", join(functions, " and "), ", ", lesson.what),
                        .hint = lesson.hint};
    if (slip.example) {
      const Verdict& verdict = slip.example->verdict;
      diagnosis.example = cases_to_yaml({slip.example->posed}, part);
      diagnosis.example_states = size_of_example(*slip.example->posed.check);
      diagnosis.walkthrough = concat(verdict.details, verdict.details.empty() ? "" : "\n",
                                     wrap(verdict.message, 88), "\n");
    }
    return {diagnosis, explained, slip.example};
  }
};

void add_slip(const FunctionInquiry& inquiry, const NamedSlip& slip, std::vector<SharedSlip>& all) {
  auto shared = std::find_if(all.begin(), all.end(),
                             [&](const SharedSlip& known) { return known.slip.id == slip.id; });
  if (shared == all.end()) shared = all.insert(shared, {slip});
  if (slip.confidence == Confidence::Likely) shared->slip.confidence = Confidence::Likely;
  if (!shared->slip.example) shared->slip.example = slip.example;
  shared->functions.push_back(name_of(inquiry.function, estimators()));
  for (const Attempt* attempt : inquiry.attempts) {
    if (attempt->verdict.status != Status::Failed) continue;
    shared->explained.push_back(attempt - inquiry.whole.attempts.data());
  }
}

}  // namespace

Attempt FunctionInquiry::try_afresh(const CheckPtr& check) const {
  return Examiner(whole.program, {.limits = whole.order.limits})
      .attempt({.name = "example", .check = check});
}

std::vector<Explanation> diagnose_heuristics(const Inquiry& inquiry) {
  std::vector<SharedSlip> slips;
  for (const auto& named : estimators()) {
    FunctionInquiry asked{inquiry, named.second};
    bool gave_wrong_values = false;
    for (const Attempt& attempt : inquiry.attempts) {
      if (function_of(*attempt.posed.check) != asked.function) continue;
      asked.attempts.push_back(&attempt);
      gave_wrong_values |= was_answered(attempt) && !attempt.verdict.passed();
    }
    if (!gave_wrong_values) continue;
    const auto diagnose = takes_boards(asked.function) ? diagnose_boards : diagnose_trips;
    for (const NamedSlip& slip : diagnose(asked)) add_slip(asked, slip, slips);
  }
  std::vector<Explanation> explanations;
  for (const Confidence confidence : {Confidence::Exact, Confidence::Likely}) {
    for (const SharedSlip& shared : slips) {
      if (shared.slip.confidence != confidence) continue;
      explanations.push_back(shared.explanation(inquiry.part));
    }
  }
  return explanations;
}

}  // namespace astarlab::grader
