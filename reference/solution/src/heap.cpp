// The model solution of the part `heap`.
#include <astarlab/heap.hpp>
#include <unordered_map>
#include <utility>
#include <vector>

using astarlab::Entry;
using astarlab::Item;
using astarlab::Key;

class MinHeap {
 public:
  void push(Item item, Key key) {
    slot_of_[item] = size();
    entries_.push_back({item, key});
    sift_up(size() - 1);
  }

  Entry top() const { return entries_.front(); }

  Entry pop() {
    Entry smallest = top();
    swap_slots(0, size() - 1);
    entries_.pop_back();
    slot_of_.erase(smallest.item);
    sift_down(0);
    return smallest;
  }

  void decrease_key(Item item, Key key) {
    const std::size_t slot = slot_of_.at(item);
    entries_[slot].key = key;
    sift_up(slot);
  }

  std::size_t size() const { return entries_.size(); }
  std::vector<Entry> entries() const { return entries_; }

 private:
  static std::size_t parent(std::size_t slot) { return (slot - 1) / 2; }
  static std::size_t left_child(std::size_t slot) { return 2 * slot + 1; }

  bool smaller(std::size_t a, std::size_t b) const { return entries_[a].key < entries_[b].key; }

  // Entries move nowhere else, so this alone keeps slot_of_ true.
  void swap_slots(std::size_t a, std::size_t b) {
    std::swap(entries_[a], entries_[b]);
    slot_of_[entries_[a].item] = a;
    slot_of_[entries_[b].item] = b;
  }

  void sift_up(std::size_t slot) {
    while (slot > 0 && smaller(slot, parent(slot))) {
      swap_slots(slot, parent(slot));
      slot = parent(slot);
    }
  }

  void sift_down(std::size_t slot) {
    while (left_child(slot) < size()) {
      std::size_t child = left_child(slot);
      if (child + 1 < size() && smaller(child + 1, child)) ++child;
      if (!smaller(child, slot)) return;
      swap_slots(slot, child);
      slot = child;
    }
  }

  std::vector<Entry> entries_;
  std::unordered_map<Item, std::size_t> slot_of_;
};
