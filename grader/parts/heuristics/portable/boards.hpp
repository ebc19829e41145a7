// Numbers the 8-puzzle boards that can reach a goal, in an order that tells nothing of distance.
// Read row by row without the blank, such a board is an even permutation of the goal's tiles.
#pragma once
#include <algorithm>
#include <array>
#include <astarlab/heuristics.hpp>
#include <cstdint>
#include <optional>
#include <vector>

namespace astarlab::grader {

inline constexpr int kBoardCells = 9;
inline constexpr int kBoardCount = 181'440;

// For each tile of a board in reading order: its place among the goal's tiles.
using TileOrder = std::array<std::uint8_t, kBoardCells - 1>;

struct TileOrderRank {
  int among_even = 0;  // In dictionary order.
  bool is_even = true;
};

inline TileOrderRank rank_of(const TileOrder& order) {
  int rank = 0;
  int inversions = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    int smaller = 0;
    for (std::size_t j = i + 1; j < order.size(); ++j) smaller += order[j] < order[i] ? 1 : 0;
    rank = rank * static_cast<int>(order.size() - i) + smaller;
    inversions += smaller;
  }
  // Orders 2k and 2k + 1 differ by one swap, so just one of them is even.
  return {rank / 2, inversions % 2 == 0};
}

inline const std::vector<TileOrder>& even_tile_orders() {
  static const std::vector<TileOrder> orders = [] {
    std::vector<TileOrder> even;
    TileOrder order{0, 1, 2, 3, 4, 5, 6, 7};
    do {
      if (rank_of(order).is_even) even.push_back(order);
    } while (std::next_permutation(order.begin(), order.end()));
    return even;
  }();
  return orders;
}

inline int blank_of(const Board& board) {
  return static_cast<int>(std::find(board.begin(), board.end(), 0) - board.begin());
}

// A board's number is 9 times the rank of its tile order, plus the cell of its blank. So whatever
// treats all tiles alike, such as the distance to the goal, depends only on the goal's blank.
class BoardNumbering {
 public:
  explicit BoardNumbering(const Board& goal) {
    std::remove_copy(goal.begin(), goal.end(), tiles_.begin(), 0);
  }

  Board board(int number) const {
    const TileOrder& order = orders_[number / kBoardCells];
    const int blank = number % kBoardCells;
    Board cells{};
    for (int i = 0; i < kBoardCells - 1; ++i) cells[i < blank ? i : i + 1] = tiles_[order[i]];
    return cells;
  }

  // Nothing, if the board cannot reach the goal.
  std::optional<int> number(const Board& cells) const {
    TileOrder order{};
    std::size_t next = 0;
    for (const int tile : cells) {
      if (tile != 0) order[next++] = std::find(tiles_.begin(), tiles_.end(), tile) - tiles_.begin();
    }
    const TileOrderRank rank = rank_of(order);
    if (!rank.is_even) return {};
    return rank.among_even * kBoardCells + blank_of(cells);
  }

 private:
  const std::vector<TileOrder>& orders_ = even_tile_orders();
  std::array<int, kBoardCells - 1> tiles_{};  // The goal's, in reading order.
};

}  // namespace astarlab::grader
