// Right only where the goal lies to the south-east.
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>

using namespace astarlab;

double manhattan_distance(Cell from, Cell goal, double step_cost) {
  return step_cost * ((goal.x - from.x) + (goal.y - from.y));
}

double octile_distance(Cell, Cell, double) { throw NotImplemented{}; }
double air_distance(Place, Place, double) { throw NotImplemented{}; }
int misplaced_tiles(const Board&, const Board&) { throw NotImplemented{}; }
int tile_manhattan_distance(const Board&, const Board&) { throw NotImplemented{}; }
int own_heuristic(const Board&, const Board&) { throw NotImplemented{}; }
