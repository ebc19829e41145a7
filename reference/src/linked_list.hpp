#pragma once
#include <algorithm>
#include <list>

#include "open_list.hpp"

namespace astarlab::reference {

// In no order: push and reposition are O(1), and each pop compares every node.
class LinkedList final : public OpenList {
 public:
  using OpenList::OpenList;

  std::size_t size() const override { return nodes_.size(); }
  std::size_t bytes_per_entry() const override { return 3 * sizeof(void*); }

  void push(Node& node) override {
    nodes_.push_back(&node);
    count_moves(1);
  }

  void reposition(Node& /*node*/) override {}

  Node& pop_best() override {
    return take(std::min_element(nodes_.begin(), nodes_.end(),
                                 [this](Node* a, Node* b) { return goes_before(a, b); }));
  }

  Node& pop_worst() override {
    return take(std::max_element(nodes_.begin(), nodes_.end(),
                                 [this](Node* a, Node* b) { return goes_before(a, b); }));
  }

 private:
  Node& take(std::list<Node*>::iterator place) {
    Node& node = **place;
    nodes_.erase(place);
    return node;
  }

  std::list<Node*> nodes_;
};

}  // namespace astarlab::reference
