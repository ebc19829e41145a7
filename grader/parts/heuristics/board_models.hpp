// Mistakes in 8-puzzle heuristics, each as the heuristic that it amounts to.
#pragma once
#include <astarlab/heuristics.hpp>
#include <optional>
#include <string>
#include <vector>

#include "parts/heuristics/portable/questions.hpp"

namespace astarlab::grader {

// The layouts that textbooks use.
inline constexpr Board kBlankLast{1, 2, 3, 4, 5, 6, 7, 8, 0};
inline constexpr Board kBlankFirst{0, 1, 2, 3, 4, 5, 6, 7, 8};
inline constexpr Board kBlankInCentre{1, 2, 3, 8, 0, 4, 7, 6, 5};

struct BoardModel {
  int (*formula)(const Board& board, const Board& goal, bool counts_blank);
  std::string formula_mistake;  // Empty if the formula is sound.
  bool counts_blank = false;
  std::optional<Board> fixed_goal;

  int h(const Board& board, const Board& goal) const {
    return formula(board, fixed_goal.value_or(goal), counts_blank);
  }

  std::vector<std::string> mistakes() const;
};

// Every combination of mistakes that is worth trying for the function.
std::vector<BoardModel> board_models(Estimator function);

}  // namespace astarlab::grader
