// Measures along the array.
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
    sum += std::abs(i - home);
  }
  return sum;
}

double manhattan_distance(Cell, Cell, double) { throw NotImplemented{}; }
double octile_distance(Cell, Cell, double) { throw NotImplemented{}; }
double air_distance(Place, Place, double) { throw NotImplemented{}; }
int misplaced_tiles(const Board&, const Board&) { throw NotImplemented{}; }
int own_heuristic(const Board&, const Board&) { throw NotImplemented{}; }
