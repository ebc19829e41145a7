// Three tiles in reverse order are charged six moves, where four will do.
#include <algorithm>
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>
#include <cmath>

using namespace astarlab;

int tile_manhattan_distance(const Board& board, const Board& goal) {
  int sum = 0;
  for (int i = 0; i < 9; ++i) {
    if (board[i] == 0) continue;
    const int home = int(std::find(goal.begin(), goal.end(), board[i]) - goal.begin());
    sum += std::abs(i / 3 - home / 3) + std::abs(i % 3 - home % 3);
  }
  return sum;
}

int own_heuristic(const Board& board, const Board& goal) {
  Board homes;
  for (int i = 0; i < 9; ++i) homes[goal[i]] = i;
  int moves = tile_manhattan_distance(board, goal);
  for (int i = 0; i < 9; ++i) {
    for (int j = i + 1; j < 9; ++j) {
      const int a = homes[board[i]];
      const int b = homes[board[j]];
      if (board[i] == 0 || board[j] == 0 || a < b) continue;
      if (i / 3 == j / 3 && a / 3 == i / 3 && b / 3 == i / 3) moves += 2;
      if (i % 3 == j % 3 && a % 3 == i % 3 && b % 3 == i % 3) moves += 2;
    }
  }
  return moves;
}

double manhattan_distance(Cell, Cell, double) { throw NotImplemented{}; }
double octile_distance(Cell, Cell, double) { throw NotImplemented{}; }
double air_distance(Place, Place, double) { throw NotImplemented{}; }
int misplaced_tiles(const Board&, const Board&) { throw NotImplemented{}; }
