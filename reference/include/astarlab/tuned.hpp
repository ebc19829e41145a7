// Faster searches for two kinds of problem. Each gives the very path and expansions of search()
// under the default Options, and counts `expanded` and `generated` as it does.
#pragma once
#include <astarlab/reference.hpp>
#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

namespace astarlab::reference {

// A grid whose states are y * width + x. A straight move costs 1, and a diagonal one sqrt(2)
// rounded up to a multiple of 2^-26.
struct GridMap {
  static constexpr int kMaxSide = 65535;
  static constexpr std::size_t kMaxCells = std::size_t{1} << 24;

  int width = 0;
  int height = 0;
  bool diagonals = true;  // Whether h is octile distance, or else Manhattan distance.
  // By state, the moves that lead from it: bits 0 to 7 are N, E, S, W, NE, SE, SW, NW.
  std::vector<std::uint8_t> moves;
};

// A* for any number of queries on one map. Each thread needs its own.
class GridSearch {
 public:
  // Throws std::invalid_argument if the map is too large, or has a move that it does not allow.
  explicit GridSearch(GridMap map);
  ~GridSearch();

  // Appends each expanded state to `expansions`, if that is given.
  Result find(State start, State goal, std::vector<State>* expansions = nullptr);

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

// A 15-puzzle under Manhattan distance. Bits 4i to 4i + 3 of a state hold the tile in cell i, row
// by row, and tile 0 is the blank. The blank goes up, left, right, down.
struct FifteenPuzzle {
  State start = 0;
  State goal = 0;
  std::uint64_t max_expansions = std::numeric_limits<std::uint64_t>::max();
};

// Both answer an unsolvable puzzle at once, and throw std::invalid_argument if a state does not
// hold each tile once. IDA* is that of CycleCheck::Parent. A* also counts peak_stored and
// peak_bytes.
Result puzzle_ida_star(const FifteenPuzzle& puzzle);
Result puzzle_a_star(const FifteenPuzzle& puzzle, std::vector<State>* expansions = nullptr);

}  // namespace astarlab::reference
