// What the two 15-puzzle searches share.
#pragma once
#include <array>
#include <astarlab/tuned.hpp>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

namespace astarlab::reference::board {

inline constexpr int kSide = 4;
inline constexpr int kCells = kSide * kSide;
inline constexpr int kNoCell = -1;

// Up, left, right, down, so the opposite of a move is 3 - move.
inline constexpr int kMoves = 4;

constexpr int neighbour(int cell, int move) {
  const int x = cell % kSide + std::array{0, -1, 1, 0}[move];
  const int y = cell / kSide + std::array{-1, 0, 0, 1}[move];
  return x < 0 || x >= kSide || y < 0 || y >= kSide ? kNoCell : y * kSide + x;
}

constexpr State tile_at(State state, int cell) { return state >> (4 * cell) & 15; }

constexpr int blank_of(State state) {
  int cell = 0;
  while (tile_at(state, cell) != 0) ++cell;
  return cell;
}

constexpr State slide(State state, int blank, int from) {
  const State tile = tile_at(state, from);
  return state - (tile << (4 * from)) + (tile << (4 * blank));
}

// Manhattan distance, in tables from which a search updates it move by move.
class Distances {
 public:
  explicit Distances(const FifteenPuzzle& puzzle) : start_(puzzle.start) {
    if (!holds_each_tile(puzzle.start) || !holds_each_tile(puzzle.goal)) {
      throw std::invalid_argument("a state of the 15-puzzle must hold each of 0 to 15 once");
    }
    for (int cell = 0; cell < kCells; ++cell) home_[tile_at(puzzle.goal, cell)] = cell;
    for (int blank = 0; blank < kCells; ++blank) {
      for (int move = 0; move < kMoves; ++move) {
        const int from = neighbour(blank, move);
        for (State tile = 1; from != kNoCell && tile < kCells; ++tile) {
          detour_[blank][move][tile] = from_home(tile, blank) > from_home(tile, from) ? 1 : 0;
        }
      }
    }
  }

  int of_start() const {
    int sum = 0;
    for (int cell = 0; cell < kCells; ++cell) {
      if (tile_at(start_, cell) != 0) sum += from_home(tile_at(start_, cell), cell);
    }
    return sum;
  }

  // 1 if the move takes the tile away from home, which adds 2 to f. Else 0, and f stays.
  int detour(int blank, int move, State tile) const { return detour_[blank][move][tile]; }

  // Each move is one swap and takes the blank one step, so the two parities must agree.
  bool solvable() const {
    int swaps = 0;
    for (int a = 0; a < kCells; ++a) {
      for (int b = a + 1; b < kCells; ++b) {
        if (home_[tile_at(start_, a)] > home_[tile_at(start_, b)]) ++swaps;
      }
    }
    return swaps % 2 == from_home(0, blank_of(start_)) % 2;
  }

 private:
  static bool holds_each_tile(State state) {
    unsigned seen = 0;
    for (int cell = 0; cell < kCells; ++cell) seen |= 1U << tile_at(state, cell);
    return seen == (1U << kCells) - 1;
  }

  int from_home(State tile, int cell) const {
    return std::abs(cell % kSide - home_[tile] % kSide) +
           std::abs(cell / kSide - home_[tile] / kSide);
  }

  State start_;
  std::array<int, kCells> home_{};
  std::array<std::array<std::array<std::uint8_t, kCells>, kMoves>, kCells> detour_{};
};

}  // namespace astarlab::reference::board
