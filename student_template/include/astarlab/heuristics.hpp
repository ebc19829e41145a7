// The contract of the part `heuristics`. src/heuristics.cpp says what each function must return.
#pragma once
#include <array>

namespace astarlab {

// A cell of a grid. x grows to the right and y downwards.
struct Cell {
  int x;
  int y;
};

// A place on the Earth, in degrees. South and west are negative.
struct Place {
  double latitude;
  double longitude;
};

// An 8-puzzle: the tile in each cell, row by row from the top left. 0 is the blank.
//
//   1 2 3
//   4 _ 5   is {1, 2, 3, 4, 0, 5, 7, 8, 6}
//   7 8 6
using Board = std::array<int, 9>;

}  // namespace astarlab

double manhattan_distance(astarlab::Cell from, astarlab::Cell goal, double step_cost);
double octile_distance(astarlab::Cell from, astarlab::Cell goal, double step_cost);
double air_distance(astarlab::Place from, astarlab::Place goal, double cost_per_km);

int misplaced_tiles(const astarlab::Board& board, const astarlab::Board& goal);
int tile_manhattan_distance(const astarlab::Board& board, const astarlab::Board& goal);
int own_heuristic(const astarlab::Board& board, const astarlab::Board& goal);
