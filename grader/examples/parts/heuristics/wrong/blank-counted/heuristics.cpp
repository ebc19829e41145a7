// Treats the blank as a ninth tile.
#include <algorithm>
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>
#include <cmath>

using namespace astarlab;

int misplaced_tiles(const Board& board, const Board& goal) {
  int count = 0;
  for (int i = 0; i < 9; ++i) count += board[i] != goal[i];
  return count;
}

int tile_manhattan_distance(const Board& board, const Board& goal) {
  int sum = 0;
  for (int i = 0; i < 9; ++i) {
    const int home = int(std::find(goal.begin(), goal.end(), board[i]) - goal.begin());
    sum += std::abs(i / 3 - home / 3) + std::abs(i % 3 - home % 3);
  }
  return sum;
}

double manhattan_distance(Cell, Cell, double) { throw NotImplemented{}; }
double octile_distance(Cell, Cell, double) { throw NotImplemented{}; }
double air_distance(Place, Place, double) { throw NotImplemented{}; }
int own_heuristic(const Board&, const Board&) { throw NotImplemented{}; }
