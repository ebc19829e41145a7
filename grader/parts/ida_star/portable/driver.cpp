// The record is that of a search, then the bounds, the early peak of memory and the overall one.
#include "probe/driver.hpp"

#include <astarlab/search_variants.hpp>

#include "parts/ida_star/portable/metered_heap.hpp"
#include "probe/recording_problem.hpp"

namespace astarlab::grader {
namespace {

// Sets the meter for a scope, however that ends.
class Metering {
 public:
  explicit Metering(bool on) : was_on_(heap_meter().on) { heap_meter().on = on; }
  ~Metering() { heap_meter().on = was_on_; }

 private:
  bool was_on_;
};

// Keeps the growing record off the student's account.
class MeteredProblem final : public Problem {
 public:
  explicit MeteredProblem(const Problem& recorded) : recorded_(recorded) {}

  State start() const override { return recorded_.start(); }
  bool is_goal(State state) const override { return recorded_.is_goal(state); }
  double heuristic(State state) const override { return recorded_.heuristic(state); }
  std::string describe(State state) const override { return recorded_.describe(state); }

  std::vector<Edge> successors(State state) const override {
    if (state != start() && early_peak_ < 0) early_peak_ = heap_meter().peak;
    const Metering paused(false);
    const std::vector<Edge> edges = recorded_.successors(state);
    const Metering resumed(true);
    return {edges.begin(), edges.end()};
  }

  // The most that was held before the search first expanded another state than the start.
  std::int64_t early_peak() const { return early_peak_ < 0 ? heap_meter().peak : early_peak_; }

 private:
  const Problem& recorded_;
  mutable std::int64_t early_peak_ = -1;
};

IdaStarResult run_metered(const Problem& problem) {
  const Metering metering(true);
  return ::ida_star(problem);
}

}  // namespace

void drive(Reader& request, Writer& record) {
  const RecordingProblem recorded(request, record);
  const MeteredProblem problem(recorded);
  HeapMeter& meter = heap_meter();
  const std::int64_t held_before = meter.peak = meter.held;
  const IdaStarResult result = run_metered(problem);
  put_answer(result.path, record);
  record.put_list(result.bounds);
  record.put(problem.early_peak() - held_before);
  record.put(meter.peak - held_before);
}

}  // namespace astarlab::grader
