// The model solution. The open list is short, so it is a sorted array, and it is the only place
// where an open state is remembered: what falls off its end is forgotten.
#include <algorithm>
#include <astarlab/search_variants.hpp>
#include <optional>
#include <unordered_map>
#include <vector>

using astarlab::State;

namespace {

struct Candidate {
  State state;
  std::optional<State> parent;
  double g;
  double f;
};

void offer(std::vector<Candidate>& open, const Candidate& candidate) {
  const auto is_same = [&](const Candidate& other) { return other.state == candidate.state; };
  const auto rival = std::find_if(open.begin(), open.end(), is_same);
  if (rival == open.end()) {
    open.push_back(candidate);
  } else if (candidate.g < rival->g) {
    *rival = candidate;
  }
}

}  // namespace

std::optional<astarlab::Path> beam(const astarlab::Problem& problem, std::size_t width) {
  const State start = problem.start();
  std::vector<Candidate> open{{start, std::nullopt, 0, problem.heuristic(start)}};
  std::unordered_map<State, std::optional<State>> closed;  // With each state's parent.

  while (!open.empty()) {
    const Candidate best = open.front();
    open.erase(open.begin());
    closed[best.state] = best.parent;
    if (problem.is_goal(best.state)) {
      astarlab::Path path{{}, best.g};
      for (std::optional<State> state = best.state; state; state = closed.at(*state)) {
        path.states.insert(path.states.begin(), *state);
      }
      return path;
    }

    for (const astarlab::Edge& edge : problem.successors(best.state)) {
      if (closed.contains(edge.to)) continue;
      const double g = best.g + edge.cost;
      offer(open, {edge.to, best.state, g, g + problem.heuristic(edge.to)});
    }
    std::stable_sort(open.begin(), open.end(),
                     [](const Candidate& a, const Candidate& b) { return a.f < b.f; });
    if (open.size() > width) open.resize(width);
  }
  return std::nullopt;
}
