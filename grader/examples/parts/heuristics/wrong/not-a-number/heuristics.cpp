// From a place to itself, the cosine can round to just over 1.
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>
#include <cmath>
#include <numbers>

using namespace astarlab;

double air_distance(Place from, Place goal, double cost_per_km) {
  const double to_radians = std::numbers::pi / 180;
  const double a = from.latitude * to_radians;
  const double b = goal.latitude * to_radians;
  const double apart = (from.longitude - goal.longitude) * to_radians;
  return cost_per_km * 6371 *
         std::acos(std::sin(a) * std::sin(b) + std::cos(a) * std::cos(b) * std::cos(apart));
}

double manhattan_distance(Cell, Cell, double) { throw NotImplemented{}; }
double octile_distance(Cell, Cell, double) { throw NotImplemented{}; }
int misplaced_tiles(const Board&, const Board&) { throw NotImplemented{}; }
int tile_manhattan_distance(const Board&, const Board&) { throw NotImplemented{}; }
int own_heuristic(const Board&, const Board&) { throw NotImplemented{}; }
