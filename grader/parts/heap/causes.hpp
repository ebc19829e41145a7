#pragma once
#include <string>
#include <vector>

#include "parts/heap/trial.hpp"

namespace astarlab::grader {

struct HeapCause {
  std::string id;
  Confidence confidence = Confidence::Likely;
  HeapTrialTest accounts_for;  // Whether a trial's fault is of this cause.
};

// Why one function goes wrong, judging by all its calls in `trials`. At least one blames it.
// Where no model fits, the cause is no more than the symptom. Where several do, it is one of
// `found_elsewhere` if it can be.
HeapCause cause_of_faults(HeapCall call, const std::vector<HeapTrial>& trials,
                          const std::set<std::string>& found_elsewhere);

// Why a function that gives right results costs too much.
HeapCause cause_of_expense(const HeapBill& bill);

}  // namespace astarlab::grader
