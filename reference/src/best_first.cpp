#include "best_first.hpp"

#include <algorithm>

#include "evaluation.hpp"

namespace astarlab::reference {
namespace {

// The edges are summed because, after a reopening, they can cost less than the goal's g.
Path path_to(const Node& goal) {
  std::vector<const Node*> route;
  for (const Node* node = &goal; node != nullptr; node = node->parent) route.push_back(node);
  std::reverse(route.begin(), route.end());
  Path path;
  for (const Node* node : route) {
    path.states.push_back(node->state);
    path.cost += node->edge_cost;
  }
  return path;
}

}  // namespace

std::optional<Path> BestFirstSearch::find_path() {
  push(closed_.node_of(problem_.start()));
  while (Node* node = pop()) {
    // Tested on removal: when the goal is first generated, a cheaper route may still be waiting.
    if (problem_.is_goal(node->state)) return path_to(*node);
    if (counters_.expanded == settings_.max_expansions) return give_up();
    close(*node);
    for (const Edge& edge : problem_.successors(node->state)) relax(*node, edge);
    if (settings_.algorithm == Algorithm::Beam) narrow_to_beam();
  }
  return std::nullopt;
}

void BestFirstSearch::relax(const Node& parent, const Edge& edge) {
  ++counters_.generated;
  Node& node = closed_.node_of(edge.to);
  const bool cheaper = parent.g + edge.cost < node.g;
  if (node.phase == Phase::New) {
    node.come_from(parent, edge.cost);
    push(node);
  } else if (node.phase == Phase::Open && cheaper) {
    node.come_from(parent, edge.cost);
    improve(node);
  } else if (node.phase == Phase::Closed && cheaper && may_reopen()) {
    node.come_from(parent, edge.cost);
    reopen(node);
  }
}

void BestFirstSearch::narrow_to_beam() {
  while (open_->size() > settings_.beam_width) {
    Node& worst = open_->pop_worst();
    report(EventKind::Drop, worst);
    closed_.erase(worst);
  }
}

void BestFirstSearch::push(Node& node) {
  if (settings_.algorithm != Algorithm::Dijkstra) node.h = problem_.heuristic(node.state);
  node.open();
  rank(node);
  open_->push(node);
  report(EventKind::Push, node);
}

Node* BestFirstSearch::pop() {
  if (open_->size() == 0) return nullptr;
  counters_.peak_open = std::max<std::uint64_t>(counters_.peak_open, open_->size());
  Node& node = open_->pop_best();
  report(EventKind::Pop, node);
  return &node;
}

void BestFirstSearch::improve(Node& node) {
  rank(node);
  open_->reposition(node);
  report(EventKind::Improve, node);
}

void BestFirstSearch::close(Node& node) {
  ++counters_.expanded;
  node.close();
  report(EventKind::Close, node);
}

void BestFirstSearch::reopen(Node& node) {
  ++counters_.reopened;
  node.reopen();
  rank(node);
  open_->push(node);
  report(EventKind::Reopen, node);
}

// A beam could drop a reopened state, and so forget the parent of others.
bool BestFirstSearch::may_reopen() const {
  return settings_.options.reopen && settings_.algorithm != Algorithm::Beam;
}

std::optional<Path> BestFirstSearch::give_up() {
  result_.gave_up = true;
  return std::nullopt;
}

void BestFirstSearch::rank(Node& node) {
  node.f = evaluate(node, settings_);
  node.stamp = ++clock_;
}

void BestFirstSearch::report(EventKind kind, const Node& node) {
  if (observer_ == nullptr) return;
  Event event{.kind = kind, .state = node.state, .g = node.g, .h = node.h, .f = node.f};
  if (node.parent != nullptr) event.parent = node.parent->state;
  observer_->on(event);
}

BestFirstSearch::BestFirstSearch(const Problem& problem, const Settings& settings,
                                 Observer* observer)
    : problem_(problem),
      settings_(settings),
      observer_(observer),
      open_(make_open_list(settings, counters_)),
      closed_(problem, settings.hash, counters_) {}

Result BestFirstSearch::run() {
  counters_.generated = 1;  // The start.
  result_.path = find_path();
  counters_.peak_stored = closed_.size();
  counters_.peak_bytes = closed_.bytes() + counters_.peak_open * open_->bytes_per_entry();
  return result_;
}

}  // namespace astarlab::reference
