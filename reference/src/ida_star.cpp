#include "ida_star.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace astarlab::reference {

Result IdaStarSearch::run() {
  Counters& counters = result_.counters;
  counters.generated = 1;  // The start counts once, however many passes there are.
  const double start_h = problem_.heuristic(problem_.start());
  bound_ = settings_.options.heuristic_scale * start_h;
  while (!finished() && std::isfinite(bound_)) {
    result_.bounds.push_back(bound_);
    report(EventKind::Restart, problem_.start(), 0, start_h, bound_);
    smallest_cut_ = std::numeric_limits<double>::infinity();
    search_within_bound();
    bound_ = smallest_cut_;
  }
  counters.peak_stored = counters.peak_open;
  counters.peak_bytes = counters.peak_open * sizeof(Step);
  return result_;
}

void IdaStarSearch::search_within_bound() {
  visit(problem_.start(), 0);
  while (!finished() && !path_.empty()) {
    Step& last = path_.back();
    if (last.tried == last.edges.size()) {
      back_up();
      continue;
    }
    const Edge edge = last.edges[last.tried++];
    if (closes_cycle(edge.to)) continue;
    ++result_.counters.generated;
    visit(edge.to, last.g + edge.cost);
  }
}

void IdaStarSearch::visit(State state, double g) {
  const double h = problem_.heuristic(state);
  const double f = g + settings_.options.heuristic_scale * h;
  report(EventKind::Push, state, g, h, f);
  // The bound comes before the goal test: a goal above it may have a cheaper route.
  if (f > bound_) {
    smallest_cut_ = std::min(smallest_cut_, f);
    report(EventKind::Drop, state, g, h, f);
    return;
  }
  report(EventKind::Pop, state, g, h, f);
  result_.counters.peak_open =
      std::max<std::uint64_t>(result_.counters.peak_open, path_.size() + 1);
  if (problem_.is_goal(state)) {
    Path path{.cost = g};
    for (const Step& step : path_) path.states.push_back(step.state);
    path.states.push_back(state);
    result_.path = std::move(path);
  } else if (result_.counters.expanded == settings_.max_expansions) {
    result_.gave_up = true;
  } else {
    report(EventKind::Close, state, g, h, f);
    expand(state, g);
  }
}

void IdaStarSearch::expand(State state, double g) {
  ++result_.counters.expanded;
  path_.push_back({state, g, problem_.successors(state)});
  if (settings_.cycle_check == CycleCheck::Path) on_path_.insert(state);
}

void IdaStarSearch::back_up() {
  if (settings_.cycle_check == CycleCheck::Path) on_path_.erase(path_.back().state);
  path_.pop_back();
}

bool IdaStarSearch::closes_cycle(State state) const {
  if (settings_.cycle_check == CycleCheck::Path) return on_path_.contains(state);
  return path_.size() >= 2 && path_[path_.size() - 2].state == state;
}

void IdaStarSearch::report(EventKind kind, State state, double g, double h, double f) {
  if (observer_ == nullptr) return;
  Event event{.kind = kind, .state = state, .g = g, .h = h, .f = f};
  if (!path_.empty()) event.parent = path_.back().state;
  observer_->on(event);
}

}  // namespace astarlab::reference
