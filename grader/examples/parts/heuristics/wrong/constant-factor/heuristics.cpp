// Forgets that the haversine formula gives half the angle.
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>
#include <cmath>
#include <numbers>

using namespace astarlab;

double air_distance(Place from, Place goal, double cost_per_km) {
  const double to_radians = std::numbers::pi / 180;
  const double north = std::sin((goal.latitude - from.latitude) * to_radians / 2);
  const double east = std::sin((goal.longitude - from.longitude) * to_radians / 2);
  const double a = north * north + std::cos(from.latitude * to_radians) *
                                       std::cos(goal.latitude * to_radians) * east * east;
  return cost_per_km * 6371 * std::atan2(std::sqrt(a), std::sqrt(1 - a));
}

double manhattan_distance(Cell, Cell, double) { throw NotImplemented{}; }
double octile_distance(Cell, Cell, double) { throw NotImplemented{}; }
int misplaced_tiles(const Board&, const Board&) { throw NotImplemented{}; }
int tile_manhattan_distance(const Board&, const Board&) { throw NotImplemented{}; }
int own_heuristic(const Board&, const Board&) { throw NotImplemented{}; }
