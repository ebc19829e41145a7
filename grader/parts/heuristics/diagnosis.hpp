// Names the mistakes in a student's heuristics from the values that they return.
#pragma once
#include <string>
#include <vector>

#include "diagnosis/inquiry.hpp"
#include "parts/heuristics/portable/questions.hpp"

namespace astarlab::grader {

std::vector<Explanation> diagnose_heuristics(const Inquiry& inquiry);

// The graded attempts at one function, of which at least one went wrong.
struct FunctionInquiry {
  const Inquiry& whole;
  Estimator function;
  std::vector<const Attempt*> attempts;

  // Runs in a new process, as a student's replay does.
  Attempt try_afresh(const CheckPtr& check) const;
};

struct NamedSlip {
  std::string id;  // Empty where no known mistake fits.
  Confidence confidence = Confidence::Likely;
  std::optional<Attempt> example;  // It failed, and derives from no hidden case.
  bool explains_crashes = false;   // A table for another goal may lack the board altogether.
};

std::vector<NamedSlip> diagnose_trips(const FunctionInquiry& inquiry);
std::vector<NamedSlip> diagnose_boards(const FunctionInquiry& inquiry);

// Whether the student's code gave every answer.
inline bool was_answered(const Attempt& attempt) {
  return attempt.record.ending == Ending::Returned && attempt.verdict.status != Status::Crashed;
}

}  // namespace astarlab::grader
