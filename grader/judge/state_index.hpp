#pragma once
#include <cstdint>
#include <vector>

#include "common/random.hpp"
#include "problems/world.hpp"

namespace astarlab::grader {

// Numbers states from 0 in the order in which they are first seen. Judging a long run is mostly
// look-ups here, so it is a flat table and not a std::unordered_map.
class StateIndex {
 public:
  using Id = std::uint32_t;
  static constexpr Id kUnknown = ~Id{0};

  explicit StateIndex(const World& world)
      : direct_(world.state_bound() <= kLargestDirectTable),
        slots_(direct_ ? world.state_bound() : 256, kUnknown) {}

  State state(Id id) const { return states_[id]; }

  Id find(State state) const {
    return direct_ && state >= slots_.size() ? kUnknown : slots_[slot_of(state)];
  }

  // `state` must be a state of the world that is not here yet.
  Id add(State state) {
    if (!direct_ && 2 * states_.size() >= slots_.size()) grow();
    states_.push_back(state);
    return slots_[slot_of(state)] = static_cast<Id>(states_.size() - 1);
  }

 private:
  static constexpr State kLargestDirectTable = State{1} << 22;

  std::size_t slot_of(State state) const {
    if (direct_) return state;
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = mix_bits(state) & mask;
    while (slots_[slot] != kUnknown && states_[slots_[slot]] != state) slot = (slot + 1) & mask;
    return slot;
  }

  void grow() {
    slots_.assign(4 * slots_.size(), kUnknown);
    for (Id id = 0; id < states_.size(); ++id) slots_[slot_of(states_[id])] = id;
  }

  bool direct_;  // Whether a state is its own slot.
  std::vector<Id> slots_;
  std::vector<State> states_;
};

}  // namespace astarlab::grader
