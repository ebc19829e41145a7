// The model solution of the part `heuristics`.
#include <algorithm>
#include <astarlab/heuristics.hpp>
#include <cmath>
#include <numbers>

using astarlab::Board;
using astarlab::Cell;
using astarlab::Place;

namespace {

constexpr int kSide = 3;
constexpr int kCells = kSide * kSide;
constexpr int kBlank = 0;

double radians(double degrees) { return degrees * std::numbers::pi / 180; }

double haversine(double angle) { return std::pow(std::sin(angle / 2), 2); }

Cell cell_at(int index) { return {index % kSide, index / kSide}; }

// By tile: its cell in the goal.
std::array<Cell, kCells> homes_in(const Board& goal) {
  std::array<Cell, kCells> homes{};
  for (int index = 0; index < kCells; ++index) homes[goal[index]] = cell_at(index);
  return homes;
}

// The tiles that are in the row (or column) where they belong. They cannot pass each other in it.
class Line {
 public:
  // Takes the tiles in order, each as its place along the line in the goal.
  void add(int home) {
    for (int earlier = 0; earlier < home; ++earlier) {
      chain_[home] = std::max(chain_[home], chain_[earlier]);
    }
    longest_chain_ = std::max(longest_chain_, ++chain_[home]);
    ++tiles_;
  }

  // All but the longest chain that is already in order step out and back: two moves each.
  int extra_moves() const { return 2 * (tiles_ - longest_chain_); }

 private:
  std::array<int, kSide> chain_{};  // By home: the longest chain in order that ends there.
  int longest_chain_ = 0;
  int tiles_ = 0;
};

}  // namespace

double manhattan_distance(Cell from, Cell goal, double step_cost) {
  return step_cost * (std::abs(from.x - goal.x) + std::abs(from.y - goal.y));
}

double octile_distance(Cell from, Cell goal, double step_cost) {
  const int across = std::abs(from.x - goal.x);
  const int down = std::abs(from.y - goal.y);
  const int diagonal_steps = std::min(across, down);
  const int straight_steps = std::max(across, down) - diagonal_steps;
  return step_cost * (straight_steps + std::numbers::sqrt2 * diagonal_steps);
}

double air_distance(Place from, Place goal, double cost_per_km) {
  constexpr double kEarthRadiusKm = 6371;
  const double of_angle = haversine(radians(from.latitude - goal.latitude)) +
                          std::cos(radians(from.latitude)) * std::cos(radians(goal.latitude)) *
                              haversine(radians(from.longitude - goal.longitude));
  // Rounding can take it just past 1, where asin has no value.
  return cost_per_km * kEarthRadiusKm * 2 * std::asin(std::min(1.0, std::sqrt(of_angle)));
}

int misplaced_tiles(const Board& board, const Board& goal) {
  int count = 0;
  for (int index = 0; index < kCells; ++index) {
    if (board[index] != kBlank && board[index] != goal[index]) ++count;
  }
  return count;
}

int tile_manhattan_distance(const Board& board, const Board& goal) {
  const auto homes = homes_in(goal);
  int moves = 0;
  for (int index = 0; index < kCells; ++index) {
    if (board[index] == kBlank) continue;
    const Cell cell = cell_at(index);
    const Cell home = homes[board[index]];
    moves += std::abs(cell.x - home.x) + std::abs(cell.y - home.y);
  }
  return moves;
}

// Manhattan distance plus linear conflicts.
int own_heuristic(const Board& board, const Board& goal) {
  const auto homes = homes_in(goal);
  std::array<Line, kSide> rows;
  std::array<Line, kSide> columns;
  for (int index = 0; index < kCells; ++index) {
    if (board[index] == kBlank) continue;
    const Cell cell = cell_at(index);
    const Cell home = homes[board[index]];
    if (cell.y == home.y) rows[cell.y].add(home.x);
    if (cell.x == home.x) columns[cell.x].add(home.y);
  }
  int moves = tile_manhattan_distance(board, goal);
  for (int line = 0; line < kSide; ++line) {
    moves += rows[line].extra_moves() + columns[line].extra_moves();
  }
  return moves;
}
