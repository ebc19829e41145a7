// Keeps the length in an int.
#include <algorithm>
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>
#include <cmath>

using namespace astarlab;

double octile_distance(Cell from, Cell goal, double step_cost) {
  const int dx = std::abs(from.x - goal.x);
  const int dy = std::abs(from.y - goal.y);
  // NOLINTNEXTLINE(bugprone-narrowing-conversions)
  const int length = std::max(dx, dy) + (std::sqrt(2.0) - 1) * std::min(dx, dy);
  return step_cost * length;
}

double manhattan_distance(Cell, Cell, double) { throw NotImplemented{}; }
double air_distance(Place, Place, double) { throw NotImplemented{}; }
int misplaced_tiles(const Board&, const Board&) { throw NotImplemented{}; }
int tile_manhattan_distance(const Board&, const Board&) { throw NotImplemented{}; }
int own_heuristic(const Board&, const Board&) { throw NotImplemented{}; }
