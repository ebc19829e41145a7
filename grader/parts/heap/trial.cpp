#include "parts/heap/trial.hpp"

#include <map>

namespace astarlab::grader {
namespace {

using HeapOperations = std::vector<HeapOperation>;

Case example_of(const HeapCheck& check) {
  return {.name = "example", .check = std::make_shared<HeapCheck>(check)};
}

// Those that were carried out, which ends at the fault.
HeapOperations operations_done(const HeapTrial& trial) {
  HeapOperations done;
  for (const HeapStep& step : trial.run.steps) done.push_back(step.operation);
  return done;
}

HeapOperations with_simplest_names(HeapOperations operations) {
  std::set<int> keys;
  for (const HeapOperation& operation : operations) {
    if (!returns_entry(operation.call)) keys.insert(operation.entry.key);
  }
  std::map<int, int> items;
  for (HeapOperation& operation : operations) {
    if (returns_entry(operation.call)) continue;
    auto& [item, key] = operation.entry;
    item = items.emplace(item, items.size()).first->second;
    key = 1 + static_cast<int>(std::distance(keys.begin(), keys.find(key)));
  }
  return operations;
}

}  // namespace

const HeapArray* HeapTrial::array_before(std::size_t step) const {
  static const HeapArray empty;
  if (step == 0) return &empty;
  const std::optional<HeapArray>& array = run.steps[step - 1].array;
  return array ? &*array : nullptr;
}

bool HeapTrial::blames(HeapCall call) const {
  return run.fault && run.steps.back().operation.call == call &&
         run.steps.back().end != HeapStep::End::OutOfSteps &&
         array_before(run.steps.size() - 1) != nullptr;
}

std::optional<HeapTrial> HeapLab::run(const HeapOperations& operations) {
  if (budget_ <= 0) return {};
  HeapTrial trial(examiner_.attempt(example_of(HeapCheck(operations))));
  // A crash costs a new process, and a run that passes a limit costs a second.
  const Status status = trial.attempt.verdict.status;
  budget_ -= status == Status::Crashed ? 40 : 1;
  if (status == Status::TimedOut || status == Status::OutOfMemory) budget_ = 0;
  return trial;
}

HeapTrial HeapLab::run_afresh(const HeapCheck& check) const {
  return HeapTrial(new_examiner().attempt(example_of(check)));
}

std::optional<HeapTrial> HeapLab::shrink(const HeapTrial& failing, const HeapTrialTest& shows_it) {
  HeapOperations best = operations_done(failing);
  for (std::ptrdiff_t chunk = std::ssize(best) / 2; chunk > 0;) {
    const std::size_t size_before = best.size();
    for (std::ptrdiff_t start = 0; start + chunk < std::ssize(best);) {
      HeapOperations fewer = best;
      fewer.erase(fewer.begin() + start, fewer.begin() + start + chunk);
      const std::optional<HeapTrial> trial = run(fewer);
      if (trial && shows_it(*trial)) {
        best = operations_done(*trial);
      } else {
        start += chunk;
      }
    }
    if (chunk > 1 || best.size() == size_before) chunk /= 2;
  }
  for (const HeapOperations& candidate : {with_simplest_names(best), best}) {
    HeapTrial confirmed = run_afresh(HeapCheck(candidate));
    if (shows_it(confirmed)) return confirmed;
  }
  return {};
}

}  // namespace astarlab::grader
