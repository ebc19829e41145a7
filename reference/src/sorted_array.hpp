#pragma once
#include <algorithm>
#include <vector>

#include "open_list.hpp"

namespace astarlab::reference {

// Best last, so that pop is O(1). Push finds its place in O(log n) comparisons, but then shifts
// O(n) entries.
class SortedArray final : public OpenList {
 public:
  using OpenList::OpenList;

  std::size_t size() const override { return nodes_.size(); }

  void push(Node& node) override {
    const auto place = std::partition_point(nodes_.begin(), nodes_.end(),
                                            [&](Node* other) { return goes_before(&node, other); });
    count_moves(nodes_.end() - place + 1);
    nodes_.insert(place, &node);
  }

  // The old key is gone, so a binary search could not find the node.
  void reposition(Node& node) override {
    push(take(std::find(nodes_.begin(), nodes_.end(), &node)));
  }

  Node& pop_best() override { return take(nodes_.end() - 1); }
  Node& pop_worst() override { return take(nodes_.begin()); }

 private:
  Node& take(std::vector<Node*>::iterator place) {
    Node& node = **place;
    count_moves(nodes_.end() - place - 1);
    nodes_.erase(place);
    return node;
  }

  std::vector<Node*> nodes_;
};

}  // namespace astarlab::reference
