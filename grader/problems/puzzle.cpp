#include "problems/puzzle.hpp"

#include <algorithm>
#include <cstdlib>

namespace astarlab::grader {
namespace {

// The tiles that are in their own row (or column), each given by its place there in the goal.
class TileLine {
 public:
  void add(int goal_place) {
    int longest = 1;
    for (int place = 0; place < goal_place; ++place) longest = std::max(longest, chain_[place] + 1);
    chain_[goal_place] = longest;
    ++tiles_;
  }

  // All but the longest chain that is in order must step out of the line. Charging every
  // conflicting pair instead would overestimate.
  int tiles_that_must_leave() const {
    return tiles_ - *std::max_element(chain_.begin(), chain_.end());
  }

 private:
  std::array<int, PuzzleSpec::kMaxSide> chain_{};
  int tiles_ = 0;
};

}  // namespace

Puzzle::Puzzle(const PuzzleSpec& spec) : spec_(spec) {
  const int width = spec_.width;
  for (int home = 0; home < cell_count(); ++home) {
    const int tile = tile_at(spec_.goal, home);
    home_[tile] = home;
    for (int cell = 0; cell < cell_count(); ++cell) {
      distance_[tile][cell] =
          std::abs(cell % width - home % width) + std::abs(cell / width - home / width);
    }
  }
}

WorldPtr Puzzle::decode(Reader& reader) {
  return std::make_shared<Puzzle>(reader.get<PuzzleSpec>());
}

State Puzzle::pack(const std::vector<int>& tiles) {
  State state = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
    state |= static_cast<State>(tiles[cell]) << (4 * cell);
  }
  return state;
}

std::vector<int> Puzzle::unpack(State state) const {
  std::vector<int> tiles(cell_count());
  for (int cell = 0; cell < cell_count(); ++cell) tiles[cell] = tile_at(state, cell);
  return tiles;
}

int Puzzle::blank_cell(State state) const {
  int cell = 0;
  while (tile_at(state, cell) != 0) ++cell;
  return cell;
}

std::vector<Edge> Puzzle::successors(State state) const {
  const int width = spec_.width;
  const int blank = blank_cell(state);
  std::vector<Edge> edges;
  edges.reserve(4);
  const auto move_blank_to = [&](int cell) {
    const auto tile = static_cast<State>(tile_at(state, cell));
    edges.push_back({state - (tile << (4 * cell)) + (tile << (4 * blank)), 1});
  };
  if (blank >= width) move_blank_to(blank - width);
  if (blank % width > 0) move_blank_to(blank - 1);
  if (blank % width < width - 1) move_blank_to(blank + 1);
  if (blank + width < cell_count()) move_blank_to(blank + width);
  return edges;
}

int Puzzle::misplaced_tiles(State state) const {
  int count = 0;
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int tile = tile_at(state, cell);
    if (tile != 0 && home_[tile] != cell) ++count;
  }
  return count;
}

int Puzzle::manhattan_distance(State state) const {
  int sum = 0;
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int tile = tile_at(state, cell);
    if (tile != 0) sum += distance_[tile][cell];
  }
  return sum;
}

int Puzzle::conflict_moves(State state) const {
  const int width = spec_.width;
  std::array<TileLine, PuzzleSpec::kMaxSide> rows;
  std::array<TileLine, PuzzleSpec::kMaxSide> columns;
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int tile = tile_at(state, cell);
    if (tile == 0) continue;
    const int home = home_[tile];
    if (home / width == cell / width) rows[cell / width].add(home % width);
    if (home % width == cell % width) columns[cell % width].add(home / width);
  }
  int leaving = 0;
  for (const TileLine& row : rows) leaving += row.tiles_that_must_leave();
  for (const TileLine& column : columns) leaving += column.tiles_that_must_leave();
  return 2 * leaving;
}

double Puzzle::heuristic(State state) const {
  switch (spec_.heuristic) {
    case PuzzleHeuristic::Zero:
      break;
    case PuzzleHeuristic::Misplaced:
      return misplaced_tiles(state);
    case PuzzleHeuristic::Manhattan:
      return manhattan_distance(state);
    case PuzzleHeuristic::LinearConflict:
      return manhattan_distance(state) + conflict_moves(state);
  }
  return 0;
}

std::string Puzzle::describe(State state) const {
  std::string text;
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (cell > 0) text += cell % spec_.width == 0 ? '/' : ' ';
    text += std::to_string(tile_at(state, cell));
  }
  return text;
}

bool Puzzle::contains(State state) const {
  unsigned seen = 0;
  for (int cell = 0; cell < cell_count(); ++cell) seen |= 1U << tile_at(state, cell);
  const bool no_stray_bits = cell_count() == kMaxCells || state >> (4 * cell_count()) == 0;
  return no_stray_bits && seen == (1U << cell_count()) - 1;
}

std::uint64_t Puzzle::state_count() const {
  std::uint64_t reachable = 1;  // Half of all arrangements.
  for (int factor = 3; factor <= cell_count(); ++factor) reachable *= factor;
  return reachable;
}

// Each move is one swap and takes the blank one step, so the two parities must agree.
bool Puzzle::unsolvable_by_construction() const {
  int inversions = 0;
  for (int a = 0; a < cell_count(); ++a) {
    for (int b = a + 1; b < cell_count(); ++b) {
      if (home_[tile_at(spec_.start, a)] > home_[tile_at(spec_.start, b)]) ++inversions;
    }
  }
  return (inversions + distance_[0][blank_cell(spec_.start)]) % 2 != 0;
}

}  // namespace astarlab::grader
