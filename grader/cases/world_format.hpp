// Problems as the keys of a case file.
#pragma once
#include <string>
#include <vector>

#include "cases/keys.hpp"
#include "problems/graph.hpp"
#include "problems/grid.hpp"
#include "problems/puzzle.hpp"
#include "problems/tree.hpp"

namespace astarlab::grader {

WorldPtr read_world(Keys& keys);
std::string world_to_yaml(const World& world);

// A state as World::describe gives it.
State read_state(const World& world, const Field& field);
std::optional<State> find_state(const World& world, const std::string& description);

// Reads `branching` and `depth`.
TreeSpec read_tree_shape(Keys& keys);

// Reads `moves`, `corner_cutting` and `heuristic`.
void read_grid_moves(Keys& keys, GridSpec& spec, int default_moves);

const Choices<GridHeuristic>& grid_heuristics();
const Choices<GraphHeuristic>& graph_heuristics();  // Those that have a name: all but a table.
const Choices<PuzzleHeuristic>& puzzle_heuristics();

// The error for a graph whose largest_sum() passes GraphSpec::kLargestSum.
inline constexpr const char* kTooLargeToSum =
    "costs and estimates add up to more than 1e14, which cannot be summed exactly";

// What each kind of problem provides. It is chosen by the key that is its kind().
struct WorldFormat {
  std::string_view key;
  WorldPtr (*read)(const Field& value, Keys& keys);
  std::string (*write)(const World& world);
  std::optional<State> (*find_state)(const World& world, const std::string& description);
};

extern const WorldFormat kGridFormat;
extern const WorldFormat kMapFileFormat;  // A grid that is read from a Moving AI map.
extern const WorldFormat kGraphFormat;
extern const WorldFormat kPuzzleFormat;
extern const WorldFormat kTreeFormat;

// The whole numbers in "3,1" or "1 2/3 0". Empty if it holds anything else.
std::vector<int> numbers_in(const std::string& description);

}  // namespace astarlab::grader
