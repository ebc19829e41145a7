#pragma once
#include <astarlab/reference.hpp>
#include <cstddef>
#include <unordered_set>
#include <vector>

namespace astarlab::reference {

// One run of IDA*. It holds the current path and nothing else, so memory is linear in depth.
class IdaStarSearch {
 public:
  IdaStarSearch(const Problem& problem, const Settings& settings, Observer* observer)
      : problem_(problem), settings_(settings), observer_(observer) {}
  Result run();

 private:
  // The path is an explicit stack: a long corridor would overflow the call stack.
  struct Step {
    State state;
    double g;
    std::vector<Edge> edges;
    std::size_t tried = 0;
  };

  void search_within_bound();
  void visit(State state, double g);
  void expand(State state, double g);
  void back_up();
  bool closes_cycle(State state) const;
  bool finished() const { return result_.path || result_.gave_up; }
  void report(EventKind kind, State state, double g, double h, double f);

  const Problem& problem_;
  const Settings& settings_;
  Observer* observer_;
  Result result_;
  double bound_ = 0;
  double smallest_cut_ = 0;  // The next bound.
  std::vector<Step> path_;
  std::unordered_set<State> on_path_;  // Kept for CycleCheck::Path alone.
};

}  // namespace astarlab::reference
