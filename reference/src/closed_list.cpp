#include "closed_list.hpp"

#include <utility>

#include "hash_functions.hpp"

namespace astarlab::reference {

ClosedList::ClosedList(const Problem& problem, HashFunction hash, Counters& counters)
    : problem_(problem), hash_(hash), counters_(counters), slots_(16) {}

Node& ClosedList::node_of(State state) {
  if (2 * nodes_.size() >= slots_.size()) grow();
  ++counters_.lookups;
  Slot& slot = slot_for(state, counters_.probes);
  if (slot.node == nullptr) slot = {state, &new_node(state)};
  return *slot.node;
}

void ClosedList::erase(Node& node) {
  Slot& slot = slot_for(node.state, counters_.probes);
  ++counters_.lookups;
  slot = {};
  spare_nodes_.push_back(&node);
  // The gap would hide the entries that had to probe past it.
  for (std::size_t index = &slot - slots_.data() + 1;; ++index) {
    const Slot later = std::exchange(slots_[index & (slots_.size() - 1)], {});
    if (later.node == nullptr) return;
    refile(later);
  }
}

Node& ClosedList::new_node(State state) {
  if (spare_nodes_.empty()) return nodes_.emplace_back(Node{.state = state});
  Node& node = *spare_nodes_.back();
  spare_nodes_.pop_back();
  return node = {.state = state};
}

// The slot that holds the state, or else the empty one where it belongs.
ClosedList::Slot& ClosedList::slot_for(State state, std::uint64_t& probes) {
  for (std::size_t index = hash_of(state);; ++index) {
    ++probes;
    Slot& slot = slots_[index & (slots_.size() - 1)];
    if (slot.node == nullptr || slot.state == state) return slot;
  }
}

void ClosedList::refile(Slot entry) {
  std::uint64_t uncounted = 0;  // The counters describe the search's own lookups.
  slot_for(entry.state, uncounted) = entry;
}

void ClosedList::grow() {
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.node != nullptr) refile(slot);
  }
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
