// Hands degrees to sin and cos.
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>
#include <cmath>

using namespace astarlab;

double air_distance(Place from, Place goal, double cost_per_km) {
  const double north = std::sin((goal.latitude - from.latitude) / 2);
  const double east = std::sin((goal.longitude - from.longitude) / 2);
  const double a = north * north + std::cos(from.latitude) * std::cos(goal.latitude) * east * east;
  return cost_per_km * 2 * 6371 * std::asin(std::sqrt(a));
}

double manhattan_distance(Cell, Cell, double) { throw NotImplemented{}; }
double octile_distance(Cell, Cell, double) { throw NotImplemented{}; }
int misplaced_tiles(const Board&, const Board&) { throw NotImplemented{}; }
int tile_manhattan_distance(const Board&, const Board&) { throw NotImplemented{}; }
int own_heuristic(const Board&, const Board&) { throw NotImplemented{}; }
