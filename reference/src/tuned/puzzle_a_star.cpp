#include <algorithm>
#include <astarlab/tuned.hpp>
#include <cstring>

#include "../hash_functions.hpp"
#include "board.hpp"

namespace astarlab::reference {
namespace {

// Every state met, in ten bytes each: a parent is found again by undoing the last move.
class BoardTable {
 public:
  static constexpr std::uint8_t kUnreached = 255;

  struct Slot {
    std::array<std::uint8_t, sizeof(State)> bytes{};  // Not a State, which would pad a slot to 16.
    std::uint8_t g = kUnreached;
    std::uint8_t last_move = 0;

    State state() const {
      State state = 0;
      std::memcpy(&state, bytes.data(), sizeof state);
      return state;
    }
  };

  // The reference lasts until the next call.
  Slot& slot_of(State state) {
    if (4 * size_ >= 3 * slots_.size()) grow();
    Slot& slot = probe(state);
    if (slot.state() != state) {
      std::memcpy(slot.bytes.data(), &state, sizeof state);
      ++size_;
    }
    return slot;
  }

  std::size_t size() const { return size_; }

  // While it grows, the table of half the size is still there.
  std::size_t peak_bytes() const { return (slots_.size() + slots_.size() / 2) * sizeof(Slot); }

 private:
  // No board is 0, so that marks an empty slot.
  Slot& probe(State state) {
    for (std::size_t index = multiplicative(state);; ++index) {
      Slot& slot = slots_[index & (slots_.size() - 1)];
      if (slot.state() == state || slot.state() == 0) return slot;
    }
  }

  void grow() {
    std::vector<Slot> old(2 * slots_.size());
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.state() != 0) probe(slot.state()) = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(16);
  std::size_t size_ = 0;
};

// A move adds 0 or 2 to f, so only two values of f are ever open. Each has a stack for every g, and
// an entry needs to hold nothing but its state.
class PuzzleAStar {
 public:
  PuzzleAStar(const FifteenPuzzle& puzzle, std::vector<State>* expansions)
      : puzzle_(puzzle), distances_(puzzle), expansions_(expansions) {}

  Result run() {
    if (!distances_.solvable()) return {};
    result_.counters.generated = 1;
    table_.slot_of(puzzle_.start).g = 0;
    open_[0][0].push_back(puzzle_.start);
    while (!search_lowest_f()) open_[0].swap(open_[1]);
    result_.counters.peak_stored = table_.size();
    result_.counters.peak_bytes = table_.peak_bytes();
    for (const Stacks& stacks : open_) {
      for (const auto& stack : stacks) result_.counters.peak_bytes += stack.capacity() * 8;
    }
    return result_;
  }

 private:
  static constexpr int kLongestSolution = 80;  // Of any 15-puzzle.
  using Stacks = std::array<std::vector<State>, kLongestSolution + 1>;

  // Returns whether the search is over.
  bool search_lowest_f() {
    for (int g = kLongestSolution; g >= 0;) {
      std::vector<State>& stack = open_[0][g];
      if (stack.empty()) {
        --g;
        continue;
      }
      const State state = stack.back();
      stack.pop_back();
      if (table_.slot_of(state).g < g) continue;  // A cheaper route has replaced this entry.
      if (state == puzzle_.goal) {
        result_.path = path_to_goal();
        return true;
      }
      result_.gave_up = result_.counters.expanded == puzzle_.max_expansions;
      if (result_.gave_up) return true;
      expand(state, ++g);
    }
    return false;
  }

  void expand(State state, int successor_g) {
    ++result_.counters.expanded;
    if (expansions_ != nullptr) expansions_->push_back(state);
    const int blank = board::blank_of(state);
    for (int move = 0; move < board::kMoves; ++move) {
      const int from = board::neighbour(blank, move);
      if (from == board::kNoCell) continue;
      ++result_.counters.generated;
      const State successor = board::slide(state, blank, from);
      BoardTable::Slot& slot = table_.slot_of(successor);
      if (successor_g >= slot.g) continue;
      slot.g = static_cast<std::uint8_t>(successor_g);
      slot.last_move = static_cast<std::uint8_t>(move);
      const int detour = distances_.detour(blank, move, board::tile_at(state, from));
      open_[detour][successor_g].push_back(successor);
    }
  }

  Path path_to_goal() {
    Path path{.states = {puzzle_.goal}};
    for (State state = puzzle_.goal; state != puzzle_.start; path.states.push_back(state)) {
      const int blank = board::blank_of(state);
      const int undo = board::kMoves - 1 - table_.slot_of(state).last_move;
      state = board::slide(state, blank, board::neighbour(blank, undo));
      ++path.cost;
    }
    std::reverse(path.states.begin(), path.states.end());
    return path;
  }

  FifteenPuzzle puzzle_;
  board::Distances distances_;
  std::vector<State>* expansions_;
  Result result_;
  BoardTable table_;
  std::array<Stacks, 2> open_;  // The lowest f, and f + 2.
};

}  // namespace

Result puzzle_a_star(const FifteenPuzzle& puzzle, std::vector<State>* expansions) {
  return PuzzleAStar(puzzle, expansions).run();
}

}  // namespace astarlab::reference
