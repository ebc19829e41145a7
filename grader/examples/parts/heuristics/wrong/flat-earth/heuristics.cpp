// Pythagoras on latitude and longitude.
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>
#include <cmath>
#include <numbers>

using namespace astarlab;

double air_distance(Place from, Place goal, double cost_per_km) {
  const double km_per_degree = 6371 * std::numbers::pi / 180;
  return cost_per_km * km_per_degree *
         std::hypot(from.latitude - goal.latitude, from.longitude - goal.longitude);
}

double manhattan_distance(Cell, Cell, double) { throw NotImplemented{}; }
double octile_distance(Cell, Cell, double) { throw NotImplemented{}; }
int misplaced_tiles(const Board&, const Board&) { throw NotImplemented{}; }
int tile_manhattan_distance(const Board&, const Board&) { throw NotImplemented{}; }
int own_heuristic(const Board&, const Board&) { throw NotImplemented{}; }
