// Korf's cycle check, after the test of the bound. It keeps no list of successors, and asks for
// them again whenever it has backed up.
#include <algorithm>
#include <astarlab/search_variants.hpp>
#include <cfloat>

using namespace astarlab;

static const double FOUND = -1;

static double probe(const Problem& problem, Path& path, double bound) {
  const State here = path.states.back();
  const double g = path.cost;
  const std::size_t length = path.states.size();
  if (g + problem.heuristic(here) > bound) return g + problem.heuristic(here);
  if (length >= 3 && path.states[length - 3] == here) return DBL_MAX;
  if (problem.is_goal(here)) return FOUND;
  double least = DBL_MAX;
  for (std::size_t i = 0; i < problem.successors(here).size(); ++i) {
    path.states.push_back(problem.successors(here)[i].to);
    path.cost = g + problem.successors(here)[i].cost;
    least = std::min(least, probe(problem, path, bound));
    if (least == FOUND) break;
    path.states.pop_back();
  }
  return least;
}

IdaStarResult ida_star(const Problem& problem) {
  std::vector<double> bounds{problem.heuristic(problem.start())};
  while (true) {
    Path path{{problem.start()}, 0};
    const double outcome = probe(problem, path, bounds.back());
    if (outcome == FOUND) return {path, bounds};
    if (outcome == DBL_MAX) return {std::nullopt, bounds};
    bounds.push_back(outcome);
  }
}
