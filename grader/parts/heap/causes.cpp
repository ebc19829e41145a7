#include "parts/heap/causes.hpp"

#include "parts/heap/lessons.hpp"
#include "parts/heap/models.hpp"

namespace astarlab::grader {
namespace {

bool has_equal_keys(const HeapArray& before, const HeapOperation& operation) {
  std::set<int> keys;
  for (const PlainEntry& entry : before) keys.insert(entry.key);
  if (keys.size() < before.size()) return true;
  return !returns_entry(operation.call) && keys.contains(operation.entry.key);
}

// A model fits if it misses only among equal keys, where students may choose as they like.
enum class HeapFit { No, ButForEqualKeys, Wholly };

bool predicts_fault(const HeapModel& model, HeapCall call, const HeapTrial& trial) {
  if (!trial.blames(call)) return false;
  const std::string symptom = id_of_symptom(trial.run.fault->kind);
  const HeapArray& before = *trial.array_before(trial.run.steps.size() - 1);
  return (symptom == "heap-order-broken" || symptom == "not-a-binary-heap") &&
         model.predicts(before, trial.run.steps.back());
}

HeapFit fit_of(const HeapModel& model, HeapCall call, const std::vector<HeapTrial>& trials) {
  HeapFit fit = HeapFit::Wholly;
  bool foretold_a_fault = false;
  for (const HeapTrial& trial : trials) {
    for (std::size_t i = 0; i < trial.run.steps.size(); ++i) {
      const HeapStep& step = trial.run.steps[i];
      const HeapArray* before = trial.array_before(i);
      const bool is_fault = i + 1 == trial.run.steps.size() && trial.blames(call);
      if (step.operation.call != call || before == nullptr || !(is_fault || step.array)) continue;
      if (is_fault ? predicts_fault(model, call, trial) : model.predicts(*before, step)) {
        foretold_a_fault |= is_fault;
      } else if (has_equal_keys(*before, step.operation)) {
        fit = HeapFit::ButForEqualKeys;
      } else {
        return HeapFit::No;
      }
    }
  }
  return foretold_a_fault ? fit : HeapFit::No;
}

// Whether decrease_key went wrong on an item that has been in more than one slot.
bool failed_on_a_moved_item(const HeapTrial& trial) {
  if (!trial.blames(HeapCall::DecreaseKey)) return false;
  const int item = trial.run.steps.back().operation.entry.item;
  std::set<std::size_t> slots;
  for (std::size_t i = 0; i < trial.run.steps.size(); ++i) {
    const HeapArray* array = trial.array_before(i);
    if (array == nullptr) return true;  // A long run, in which everything moves.
    const HeapOperation& operation = trial.run.steps[i].operation;
    if (operation.call == HeapCall::Push && operation.entry.item == item)
      slots.insert(array->size());
    const auto found = std::ranges::find(*array, item, &PlainEntry::item);
    if (found != array->end()) slots.insert(found - array->begin());
  }
  return slots.size() > 1;
}

// Whether decrease_key changed or overwrote the entry of another item.
bool hit_another_item(const HeapTrial& trial) {
  if (!failed_on_a_moved_item(trial)) return false;
  const HeapStep& step = trial.run.steps.back();
  return step.array && std::ranges::any_of(*trial.array_before(trial.run.steps.size() - 1),
                                           [&](const PlainEntry& entry) {
                                             return entry.item != step.operation.entry.item &&
                                                    std::ranges::count(*step.array, entry) == 0;
                                           });
}

bool positions_seem_stale(const std::vector<HeapTrial>& trials) {
  const auto agrees = [](const HeapTrial& trial) {
    return !trial.blames(HeapCall::DecreaseKey) || failed_on_a_moved_item(trial);
  };
  return std::ranges::all_of(trials, agrees) && std::ranges::any_of(trials, hit_another_item);
}

}  // namespace

HeapCause cause_of_faults(HeapCall call, const std::vector<HeapTrial>& trials,
                          const std::set<std::string>& found_elsewhere) {
  std::vector<HeapModel> models = heap_models(call);
  std::stable_partition(models.begin(), models.end(),
                        [&](const HeapModel& model) { return found_elsewhere.contains(model.id); });
  std::optional<HeapCause> cause;
  for (const HeapModel& model : models) {
    const HeapFit fit = fit_of(model, call, trials);
    if (fit == HeapFit::No) continue;
    if (cause && cause->id != model.id) cause->confidence = Confidence::Likely;
    if (cause) continue;
    cause = {model.id, fit == HeapFit::Wholly ? Confidence::Exact : Confidence::Likely,
             [=](const HeapTrial& trial) { return predicts_fault(model, call, trial); }};
  }
  if (cause) return *cause;
  if (call == HeapCall::DecreaseKey && positions_seem_stale(trials)) {
    return {"positions-stale", Confidence::Likely, failed_on_a_moved_item};
  }
  const auto symptom_in = [call](const HeapTrial& trial) {
    return trial.blames(call) ? id_of_symptom(trial.run.fault->kind) : "";
  };
  std::string id;
  for (const HeapTrial& trial : trials) {
    if (id.empty()) id = symptom_in(trial);
  }
  return {id, Confidence::Exact, [=](const HeapTrial& trial) { return symptom_in(trial) == id; }};
}

// Counts show how much is done, and only suggest what.
HeapCause cause_of_expense(const HeapBill& bill) {
  const auto all_entries = static_cast<std::int64_t>(bill.largest_size) * bill.calls;
  if (bill.spent.comparisons > bill.allowed.comparisons) {
    if (4 * bill.spent.comparisons > all_entries) return {"heap-rebuilt"};
  } else if (bill.call == HeapCall::DecreaseKey && bill.spent.lookups > bill.allowed.lookups) {
    return {"linear-search"};
  }
  return {"too-much-work", Confidence::Exact};
}

}  // namespace astarlab::grader
