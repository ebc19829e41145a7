#pragma once
#include <vector>

#include "open_list.hpp"

namespace astarlab::reference {

// Push, pop and reposition are O(log n). Each node holds its own index, so none is searched for.
// Invariant: no node goes before its parent, and nodes_[i]->heap_index == i.
class BinaryHeap final : public OpenList {
 public:
  using OpenList::OpenList;

  std::size_t size() const override { return nodes_.size(); }

  void push(Node& node) override {
    nodes_.push_back(&node);
    place(node, sift_up(node, nodes_.size() - 1));
  }

  void reposition(Node& node) override { settle(node, node.heap_index); }

  Node& pop_best() override { return take(0); }

  // The worst node is one of the leaves, which fill the second half.
  Node& pop_worst() override {
    std::size_t worst = nodes_.size() / 2;
    for (std::size_t leaf = worst + 1; leaf < nodes_.size(); ++leaf) {
      if (goes_before(nodes_[worst], nodes_[leaf])) worst = leaf;
    }
    return take(worst);
  }

 private:
  Node& take(std::size_t index) {
    Node& taken = *nodes_[index];
    Node& last = *nodes_.back();
    nodes_.pop_back();
    if (&last != &taken) settle(last, index);
    return taken;
  }

  void settle(Node& node, std::size_t hole) {
    const std::size_t above = sift_up(node, hole);
    place(node, above < hole ? above : sift_down(node, hole));
  }

  // Both sifts move the hole to where `node` belongs, and return that index.
  std::size_t sift_up(const Node& node, std::size_t hole) {
    while (hole > 0) {
      const std::size_t parent = (hole - 1) / 2;
      if (!goes_before(&node, nodes_[parent])) break;
      place(*nodes_[parent], hole);
      hole = parent;
    }
    return hole;
  }

  std::size_t sift_down(const Node& node, std::size_t hole) {
    for (std::size_t child = 2 * hole + 1; child < nodes_.size(); child = 2 * hole + 1) {
      if (child + 1 < nodes_.size() && goes_before(nodes_[child + 1], nodes_[child])) ++child;
      if (!goes_before(nodes_[child], &node)) break;
      place(*nodes_[child], hole);
      hole = child;
    }
    return hole;
  }

  void place(Node& node, std::size_t index) {
    nodes_[index] = &node;
    node.heap_index = index;
    count_moves(1);
  }

  std::vector<Node*> nodes_;
};

}  // namespace astarlab::reference
