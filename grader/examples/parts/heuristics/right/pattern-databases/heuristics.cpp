// Air distance from vectors in space, and two additive pattern databases of four tiles each.
#include <astarlab/heuristics.hpp>
#include <cmath>
#include <deque>
#include <numbers>
#include <vector>

using astarlab::Board;

namespace {

using Vector = std::array<long double, 3>;

Vector direction_of(astarlab::Place place) {
  const long double north = place.latitude * std::numbers::pi_v<long double> / 180;
  const long double east = place.longitude * std::numbers::pi_v<long double> / 180;
  return {std::cos(north) * std::cos(east), std::cos(north) * std::sin(east), std::sin(north)};
}

int steps(int a, int b) { return std::abs(a / 3 - b / 3) + std::abs(a % 3 - b % 3); }

Board cells_of_tiles(const Board& board) {
  Board cells{};
  for (int cell = 0; cell < 9; ++cell) cells[board[cell]] = cell;
  return cells;
}

// How often four tiles must move if the others move for nothing. The blank is part of the pattern,
// which keeps the sum consistent.
class Database {
 public:
  Database(const Board& goal, int first_tile) : first_tile_(first_tile) {
    std::deque<std::pair<Pattern, int>> waiting{{pattern_of(cells_of_tiles(goal)), 0}};
    while (!waiting.empty()) {
      const auto [pattern, moves] = waiting.front();
      waiting.pop_front();
      if (moves_[index_of(pattern)] >= 0) continue;
      moves_[index_of(pattern)] = moves;
      for (int cell = 0; cell < 9; ++cell) {
        if (steps(cell, pattern[0]) != 1) continue;
        Pattern next = pattern;
        int slid = 0;
        for (int i = 1; i <= 4; ++i) {
          if (pattern[i] == cell) slid = i;
        }
        next[slid] = pattern[0];
        next[0] = cell;
        waiting.insert(slid == 0 ? waiting.begin() : waiting.end(), {next, moves + (slid != 0)});
      }
    }
  }

  int moves(const Board& cells) const { return moves_[index_of(pattern_of(cells))]; }

 private:
  using Pattern = std::array<int, 5>;  // The cells of the blank and of the four tiles.

  Pattern pattern_of(const Board& cells) const {
    Pattern pattern{cells[0]};
    for (int i = 0; i < 4; ++i) pattern[i + 1] = cells[first_tile_ + i];
    return pattern;
  }

  static int index_of(const Pattern& pattern) {
    int index = 0;
    for (const int cell : pattern) index = index * 9 + cell;
    return index;
  }

  int first_tile_;
  std::vector<int> moves_ = std::vector<int>(9UL * 9 * 9 * 9 * 9, -1);
};

}  // namespace

double manhattan_distance(astarlab::Cell from, astarlab::Cell goal, double step_cost) {
  return static_cast<float>(step_cost) * (std::fabs(goal.x - from.x) + std::fabs(goal.y - from.y));
}

double octile_distance(astarlab::Cell from, astarlab::Cell goal, double step_cost) {
  double cost = 0;
  while (from.x != goal.x || from.y != goal.y) {
    const int east = (from.x < goal.x) - (from.x > goal.x);
    const int south = (from.y < goal.y) - (from.y > goal.y);
    from = {from.x + east, from.y + south};
    cost += step_cost * std::hypot(east, south);
  }
  return cost;
}

double air_distance(astarlab::Place from, astarlab::Place goal, double cost_per_km) {
  const Vector a = direction_of(from);
  const Vector b = direction_of(goal);
  const long double chord = std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
  return static_cast<double>(2 * std::asin(chord / 2) * 6371.0088 * cost_per_km);
}

int misplaced_tiles(const Board& board, const Board& goal) {
  int at_home = 0;
  for (int cell = 0; cell < 9; ++cell) at_home += goal[cell] != 0 && board[cell] == goal[cell];
  return 8 - at_home;
}

int tile_manhattan_distance(const Board& board, const Board& goal) {
  const Board cells = cells_of_tiles(board);
  const Board homes = cells_of_tiles(goal);
  int sum = 0;
  for (int tile = 1; tile < 9; ++tile) sum += steps(cells[tile], homes[tile]);
  return sum;
}

int own_heuristic(const Board& board, const Board& goal) {
  static Board built_for{};
  static std::vector<Database> databases;
  if (goal != built_for) databases = {Database(goal, 1), Database(goal, 5)};
  built_for = goal;
  const Board cells = cells_of_tiles(board);
  return databases[0].moves(cells) + databases[1].moves(cells);
}
