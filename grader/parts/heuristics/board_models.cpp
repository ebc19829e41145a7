#include "parts/heuristics/board_models.hpp"

#include <cstdlib>

#include "parts/heuristics/portable/boards.hpp"

namespace astarlab::grader {
namespace {

int steps_apart(int a, int b) { return std::abs(a / 3 - b / 3) + std::abs(a % 3 - b % 3); }

// Swaps the roles of cell and tile.
Board cells_by_tile(const Board& board) {
  Board cells{};
  for (int cell = 0; cell < kBoardCells; ++cell) cells[board[cell]] = cell;
  return cells;
}

template <int (*Charge)(int cell, int home)>
int sum_over_tiles(const Board& board, const Board& goal, bool counts_blank) {
  const Board homes = cells_by_tile(goal);
  int sum = 0;
  for (int cell = 0; cell < kBoardCells; ++cell) {
    if (counts_blank || board[cell] != 0) sum += Charge(cell, homes[board[cell]]);
  }
  return sum;
}

int one_if_away(int cell, int home) { return cell != home ? 1 : 0; }
int index_difference(int cell, int home) { return std::abs(cell - home); }
int signed_steps_apart(int a, int b) { return std::abs(a / 3 - b / 3 + a % 3 - b % 3); }
int no_charge(int /*cell*/, int /*home*/) { return 0; }

int both_added(const Board& board, const Board& goal, bool counts_blank) {
  return sum_over_tiles<steps_apart>(board, goal, counts_blank) +
         sum_over_tiles<one_if_away>(board, goal, counts_blank);
}

int tiles_as_cells(const Board& board, const Board& goal, bool counts_blank) {
  int sum = 0;
  for (int i = 0; i < kBoardCells; ++i) {
    if (counts_blank || board[i] != 0) sum += steps_apart(board[i], goal[i]);
  }
  return sum;
}

int with_every_conflicting_pair(const Board& board, const Board& goal, bool counts_blank) {
  const Board homes = cells_by_tile(goal);
  int sum = sum_over_tiles<steps_apart>(board, goal, counts_blank);
  for (int a = 0; a < kBoardCells; ++a) {
    for (int b = a + 1; b < kBoardCells; ++b) {
      const int home_a = homes[board[a]];
      const int home_b = homes[board[b]];
      if (board[a] == 0 || board[b] == 0 || home_a < home_b) continue;
      const bool one_row = a / 3 == b / 3 && a / 3 == home_a / 3 && a / 3 == home_b / 3;
      const bool one_column = a % 3 == b % 3 && a % 3 == home_a % 3 && a % 3 == home_b % 3;
      if (one_row || one_column) sum += 2;
    }
  }
  return sum;
}

std::vector<BoardModel> formulas_for(Estimator function) {
  if (function == Estimator::Misplaced) return {{sum_over_tiles<one_if_away>}};
  if (function == Estimator::Own) {
    return {{sum_over_tiles<steps_apart>},
            {with_every_conflicting_pair, "conflicts-counted-in-pairs"},
            {both_added, "heuristics-added"}};
  }
  return {{sum_over_tiles<steps_apart>},
          {sum_over_tiles<one_if_away>, "other-distance"},
          {sum_over_tiles<index_difference>, "index-distance"},
          {sum_over_tiles<signed_steps_apart>, "absolute-value-missing"},
          {tiles_as_cells, "board-read-as-positions"}};
}

}  // namespace

std::vector<std::string> BoardModel::mistakes() const {
  std::vector<std::string> ids;
  if (!formula_mistake.empty()) ids.push_back(formula_mistake);
  if (counts_blank) ids.emplace_back("blank-counted");
  if (fixed_goal) ids.emplace_back("fixed-goal-layout");
  return ids;
}

std::vector<BoardModel> board_models(Estimator function) {
  const std::vector<std::optional<Board>> goals{std::nullopt, kBlankLast, kBlankFirst,
                                                kBlankInCentre};
  std::vector<BoardModel> models{{sum_over_tiles<no_charge>, "always-zero"}};
  for (const BoardModel& plain : formulas_for(function)) {
    for (const std::optional<Board>& goal : goals) {
      for (const bool counts_blank : {false, true}) {
        const BoardModel model{plain.formula, plain.formula_mistake, counts_blank, goal};
        if (!model.mistakes().empty()) models.push_back(model);
      }
    }
  }
  return models;
}

}  // namespace astarlab::grader
