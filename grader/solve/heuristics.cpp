#include "solve/heuristics.hpp"

#include "cases/world_format.hpp"

namespace astarlab::grader {
namespace {

Choices<GraphHeuristic> heuristics_for(const GraphSpec& spec) {
  Choices<GraphHeuristic> choices = graph_heuristics();
  std::erase_if(choices, [&](const auto& choice) {
    return choice.second == GraphHeuristic::AirDistance && spec.positions.empty();
  });
  if (!spec.table.empty()) choices.emplace_back("table", GraphHeuristic::Table);
  return choices;
}

// Calls `use` with the world as its own kind and with that kind's heuristics, if it has a choice.
template <class Value, class Use>
Value by_kind(const World& world, Value otherwise, Use use) {
  if (const auto* grid = dynamic_cast<const Grid*>(&world)) return use(*grid, grid_heuristics());
  if (const auto* puzzle = dynamic_cast<const Puzzle*>(&world)) {
    return use(*puzzle, puzzle_heuristics());
  }
  if (const auto* graph = dynamic_cast<const Graph*>(&world)) {
    return use(*graph, heuristics_for(graph->spec()));
  }
  return otherwise;
}

}  // namespace

std::string heuristic_name(const World& world) {
  return by_kind<std::string>(world, "zero", [](const auto& kind, const auto& choices) {
    return name_of(kind.spec().heuristic, choices);
  });
}

std::vector<std::string> heuristic_names(const World& world) {
  return by_kind<std::vector<std::string>>(
      world, {"zero"}, [](const auto& /*kind*/, const auto& choices) { return names_in(choices); });
}

WorldPtr with_heuristic(const WorldPtr& world, const std::string& name) {
  if (name == heuristic_name(*world)) return world;
  return by_kind(*world, world, [&]<class Kind>(const Kind& kind, const auto& choices) -> WorldPtr {
    auto spec = kind.spec();
    for (const auto& [candidate, heuristic] : choices) {
      if (candidate == name) spec.heuristic = heuristic;
    }
    return std::make_shared<Kind>(std::move(spec));
  });
}

}  // namespace astarlab::grader
