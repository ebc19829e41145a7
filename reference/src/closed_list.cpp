#include "closed_list.hpp"

#include "hash_functions.hpp"

namespace astarlab::reference {

ClosedList::ClosedList(const Problem& problem, HashFunction hash, Counters& counters)
    : problem_(problem), hash_(hash), counters_(counters), slots_(16) {}

Node& ClosedList::node_of(State state) {
  if (2 * nodes_.size() >= slots_.size()) grow();
  ++counters_.lookups;
  Slot& slot = slot_for(state, counters_.probes);
  if (slot.node == nullptr) slot = {state, &nodes_.emplace_back(Node{.state = state})};
  return *slot.node;
}

// The slot that holds the state, or else the empty one where it belongs.
ClosedList::Slot& ClosedList::slot_for(State state, std::uint64_t& probes) {
  for (std::size_t index = hash_of(state);; ++index) {
    ++probes;
    Slot& slot = slots_[index & (slots_.size() - 1)];
    if (slot.node == nullptr || slot.state == state) return slot;
  }
}

void ClosedList::grow() {
  slots_.assign(2 * slots_.size(), {});
  std::uint64_t uncounted = 0;  // The counters describe the search's own lookups.
  for (Node& node : nodes_) slot_for(node.state, uncounted) = {node.state, &node};
}

std::size_t ClosedList::hash_of(State state) const {
  switch (hash_) {
    case HashFunction::Bernstein:
      return bernstein(problem_.describe(state));
    case HashFunction::ModifiedBernstein:
      return modified_bernstein(problem_.describe(state));
    case HashFunction::ShiftAddXor:
      return shift_add_xor(problem_.describe(state));
    case HashFunction::Fnv:
      return fnv(problem_.describe(state));
    case HashFunction::Multiplicative:
      break;
  }
  return multiplicative(state);
}

}  // namespace astarlab::reference
