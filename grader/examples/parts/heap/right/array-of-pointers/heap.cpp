// The array holds pointers to nodes that know their own slots, so sifting copies no key or item.
#include <astarlab/heap.hpp>
#include <memory>
#include <unordered_map>
#include <vector>

using astarlab::Entry;

struct Node {
  Entry entry;
  std::size_t slot;
};

class MinHeap {
 public:
  void push(const astarlab::Item& item, const astarlab::Key& key) {
    auto& node = nodes_[item] = std::make_unique<Node>(Node{{item, key}, tree_.size()});
    tree_.push_back(node.get());
    climb(*node);
  }

  Entry top() const { return tree_.front()->entry; }

  Entry pop() {
    const Entry root = top();
    Node& last = *tree_.back();
    trade(*tree_.front(), last);
    tree_.pop_back();
    for (Node* child = smaller_child(last); child && child->entry.key <= last.entry.key;
         child = smaller_child(last)) {
      trade(last, *child);
    }
    nodes_.erase(root.item);
    return root;
  }

  void decrease_key(const astarlab::Item& item, const astarlab::Key& key) {
    Node& node = *nodes_.at(item);
    node.entry.key = key;
    climb(node);
  }

  std::size_t size() const { return nodes_.size(); }

  std::vector<Entry> entries() const {
    std::vector<Entry> in_order;
    for (const Node* node : tree_) in_order.push_back(node->entry);
    return in_order;
  }

 private:
  void trade(Node& a, Node& b) {
    std::swap(tree_[a.slot], tree_[b.slot]);
    std::swap(a.slot, b.slot);
  }

  void climb(Node& node) {
    while (node.slot > 0 && tree_[(node.slot - 1) / 2]->entry.key > node.entry.key) {
      trade(node, *tree_[(node.slot - 1) / 2]);
    }
  }

  Node* smaller_child(const Node& node) const {
    const std::size_t right = 2 * node.slot + 2;
    if (right > tree_.size()) return nullptr;
    const bool left_wins =
        right == tree_.size() || tree_[right - 1]->entry.key < tree_[right]->entry.key;
    return tree_[left_wins ? right - 1 : right];
  }

  std::vector<Node*> tree_;
  std::unordered_map<astarlab::Item, std::unique_ptr<Node>> nodes_;
};
