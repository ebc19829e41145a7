#pragma once
#include <astarlab/reference.hpp>
#include <cstddef>
#include <deque>
#include <vector>

#include "node.hpp"

namespace astarlab::reference {

// A hash table with open addressing and linear probing. It holds the node of every state that the
// search has met and not forgotten, so one lookup tells whether a successor is closed, open or new.
class ClosedList {
 public:
  ClosedList(const Problem& problem, HashFunction hash, Counters& counters);

  // A state that is met for the first time gets a node in Phase::New. Nodes never move.
  Node& node_of(State state);

  // Forgets a state, and keeps its node for the next new one.
  void erase(Node& node);

  // These two never fall, so they are the peaks.
  std::size_t size() const { return nodes_.size(); }
  std::size_t bytes() const { return nodes_.size() * sizeof(Node) + slots_.size() * sizeof(Slot); }

 private:
  struct Slot {
    State state = 0;
    Node* node = nullptr;  // Null marks an empty slot, since any value can be a state.
  };

  std::size_t hash_of(State state) const;
  Slot& slot_for(State state, std::uint64_t& probes);
  Node& new_node(State state);
  void refile(Slot entry);
  void grow();

  const Problem& problem_;
  HashFunction hash_;
  Counters& counters_;
  std::deque<Node> nodes_;
  std::vector<Node*> spare_nodes_;
  std::vector<Slot> slots_;  // A power of two in number, and never more than half full.
};

}  // namespace astarlab::reference
