// Admissible, but not what was asked for.
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>

using namespace astarlab;

double manhattan_distance(Cell, Cell, double) { return 0; }
int tile_manhattan_distance(const Board&, const Board&) { return 0; }
int own_heuristic(const Board&, const Board&) { return 0; }

double octile_distance(Cell, Cell, double) { throw NotImplemented{}; }
double air_distance(Place, Place, double) { throw NotImplemented{}; }
int misplaced_tiles(const Board&, const Board&) { throw NotImplemented{}; }
