#include <algorithm>
#include <astarlab/heuristics.hpp>
#include <astarlab/not_implemented.hpp>
#include <cmath>
#include <vector>

using astarlab::Board;
using astarlab::Cell;
using astarlab::Place;

// Each function is marked on its own, so write them in any order. Any formula will do that gives
// the right value to five significant figures.

// The cost of the cheapest route on a grid with no walls, where a step goes north, east, south or
// west and costs `step_cost`.
double manhattan_distance([[maybe_unused]] Cell from, [[maybe_unused]] Cell goal,
                          [[maybe_unused]] double step_cost) {
  throw astarlab::NotImplemented{};
}

// The same where a step may also be diagonal, at sqrt(2) times `step_cost`.
double octile_distance([[maybe_unused]] Cell from, [[maybe_unused]] Cell goal,
                       [[maybe_unused]] double step_cost) {
  throw astarlab::NotImplemented{};
}

// The cost of the shortest route over the surface of a sphere of radius 6371 km, where each
// kilometre costs `cost_per_km`. The places may be one and the same, or continents apart. An error
// of up to a metre is allowed for rounding.
double air_distance([[maybe_unused]] Place from, [[maybe_unused]] Place goal,
                    [[maybe_unused]] double cost_per_km) {
  throw astarlab::NotImplemented{};
}

// For the three functions below, `goal` may be any layout and changes between calls. Each is asked
// about all 181,440 boards from which that goal can be reached. The blank is not a tile.

// How many tiles are not in the cell that `goal` has them in.
int misplaced_tiles([[maybe_unused]] const Board& board, [[maybe_unused]] const Board& goal) {
  throw astarlab::NotImplemented{};
}

// The sum, over the tiles, of the rows and the columns that lie between a tile and its cell in
// `goal`.
int tile_manhattan_distance([[maybe_unused]] const Board& board,
                            [[maybe_unused]] const Board& goal) {
  throw astarlab::NotImplemented{};
}

// An estimate of your own design for the number of moves from `board` to `goal`.
//
//  - It must be admissible: from 0 up to the true number of moves, on every board. If it is not,
//    it earns nothing.
//  - It earns marks by the expansions that it saves A*, compared with tile Manhattan distance.
//    RULES.md says what saving earns them all.
//  - It should be consistent: one move changes it by at most 1. That is a part of its marks.
//  - It may build tables and keep them, but a table holds for one goal only. It has about two
//    seconds for all the boards of one goal, tables included.
int own_heuristic([[maybe_unused]] const Board& board, [[maybe_unused]] const Board& goal) {
  throw astarlab::NotImplemented{};
}
