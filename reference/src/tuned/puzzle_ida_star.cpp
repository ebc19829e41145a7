#include <algorithm>
#include <astarlab/tuned.hpp>
#include <utility>

#include "board.hpp"

namespace astarlab::reference {
namespace {

// The board is one word, changed in a register. The blank's cell and the cell that it came from are
// template arguments, so the compiler knows every shift and which moves there are.
class PuzzleIdaStar {
 public:
  explicit PuzzleIdaStar(const FifteenPuzzle& puzzle) : puzzle_(puzzle), distances_(puzzle) {}

  Result run() {
    if (!distances_.solvable()) return {};
    result_.counters.generated = 1;
    // A move adds 0 or 2 to f, so each pass allows one more detour than the last.
    int detours = 0;
    do {
      result_.bounds.push_back(distances_.of_start() + 2 * detours);
    } while (!begin_pass(detours++, std::make_integer_sequence<int, board::kCells>{}));
    if (!result_.gave_up) {
      std::reverse(route_.begin(), route_.end());
      result_.path = Path{route_, static_cast<double>(route_.size() - 1)};
    }
    return result_;
  }

 private:
  template <int... Cell>
  bool begin_pass(int detours, std::integer_sequence<int, Cell...> /*cells*/) {
    const int blank = board::blank_of(puzzle_.start);
    return ((blank == Cell && visit<Cell, board::kNoCell>(puzzle_.start, detours)) || ...);
  }

  // These two return whether the search is over.
  template <int Blank, int Previous>
  bool visit(State state, int detours) {
    const bool over = state == puzzle_.goal || !may_expand() ||
                      try_move<Blank, Previous, 0>(state, detours) ||
                      try_move<Blank, Previous, 1>(state, detours) ||
                      try_move<Blank, Previous, 2>(state, detours) ||
                      try_move<Blank, Previous, 3>(state, detours);
    if (over) note_on_route(state);
    return over;
  }

  template <int Blank, int Previous, int Move>
  bool try_move([[maybe_unused]] State state, [[maybe_unused]] int detours) {
    constexpr int kFrom = board::neighbour(Blank, Move);
    if constexpr (kFrom == board::kNoCell || kFrom == Previous) {
      return false;
    } else {
      ++result_.counters.generated;
      const int left = detours - distances_.detour(Blank, Move, board::tile_at(state, kFrom));
      return left >= 0 && visit<kFrom, Blank>(board::slide(state, Blank, kFrom), left);
    }
  }

  bool may_expand() {
    if (result_.counters.expanded == puzzle_.max_expansions) {
      result_.gave_up = true;
      return false;
    }
    ++result_.counters.expanded;
    return true;
  }

  [[gnu::noinline, gnu::cold]] void note_on_route(State state) { route_.push_back(state); }

  FifteenPuzzle puzzle_;
  board::Distances distances_;
  Result result_;
  std::vector<State> route_;  // From the goal back, filled as the calls return.
};

}  // namespace

Result puzzle_ida_star(const FifteenPuzzle& puzzle) { return PuzzleIdaStar(puzzle).run(); }

}  // namespace astarlab::reference
