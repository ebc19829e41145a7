// Problems for the library's tests, which use nothing of the grader.
#pragma once
#include <algorithm>
#include <astarlab/reference.hpp>
#include <cmath>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace astarlab::reference {

// Directed, from 'S' to 'G'. A state is a letter.
struct SmallGraph final : Problem {
  struct Arc {
    State from;
    State to;
    double cost;
  };

  explicit SmallGraph(std::vector<Arc> listed, std::map<State, double> table = {})
      : arcs(std::move(listed)), h(std::move(table)) {}

  State start() const override { return 'S'; }
  bool is_goal(State state) const override { return state == 'G'; }
  double heuristic(State state) const override { return h.contains(state) ? h.at(state) : 0; }
  std::string describe(State state) const override { return {static_cast<char>(state)}; }

  std::vector<Edge> successors(State state) const override {
    std::vector<Edge> edges;
    for (const Arc& arc : arcs) {
      if (arc.from == state) edges.push_back({arc.to, arc.cost});
    }
    return edges;
  }

  // By Bellman-Ford, which shares nothing with the searches. Dead ends are left out.
  std::map<State, double> distances_to_goal() const {
    std::map<State, double> distances{{'G', 0}};
    for (bool changed = true; changed;) {
      changed = false;
      for (const auto& [from, to, cost] : arcs) {
        if (!distances.contains(to)) continue;
        if (distances.contains(from) && distances[from] <= cost + distances[to]) continue;
        distances[from] = cost + distances[to];
        changed = true;
      }
    }
    return distances;
  }

  std::vector<Arc> arcs;
  std::map<State, double> h;
};

// Small whole costs, zero among them, make ties common. h is admissible but seldom consistent.
inline SmallGraph random_graph(unsigned seed) {
  std::mt19937 random(seed);
  const auto node = [&random] { return 'G' + random() % 13; };
  SmallGraph graph({});
  for (int arc = 0; arc < 36; ++arc) {
    graph.arcs.push_back({node(), node(), static_cast<double>(random() % 6)});
  }
  for (const auto& [state, distance] : graph.distances_to_goal()) {
    graph.h[state] = std::floor(distance * static_cast<double>(random() % 3) / 2);
  }
  return graph;
}

inline std::string letters(const std::vector<State>& states) {
  return {states.begin(), states.end()};
}

inline std::string expansions(const Problem& problem, const Settings& settings = {}) {
  ExpansionLog log;
  search(problem, settings, &log);
  return letters(log.states);
}

inline std::string route(const Result& result) {
  return result.path ? letters(result.path->states) : "none";
}

// -1 if there is no path.
inline double cost_of(const Result& result) { return result.path ? result.path->cost : -1; }

inline double optimum(const SmallGraph& graph) {
  const std::map<State, double> distances = graph.distances_to_goal();
  return distances.contains('S') ? distances.at('S') : -1;
}

inline std::vector<Options> every_kind_of_options() {
  using enum Tie;
  std::vector<Options> all;
  for (const std::vector<Tie>& ties : std::vector<std::vector<Tie>>{
           {}, {LargerG}, {SmallerG}, {NewestFirst}, {OldestFirst}, {LargerG, OldestFirst}}) {
    all.push_back({ties, 1, false});
    all.push_back({ties, 1, true});
    all.push_back({ties, 2, true});
  }
  return all;
}

}  // namespace astarlab::reference
