#include <algorithm>
#include <astarlab/heap.hpp>
#include <astarlab/not_implemented.hpp>
#include <unordered_map>
#include <utility>
#include <vector>

using astarlab::Entry;
using astarlab::Item;
using astarlab::Key;

// A binary min-heap in an array. Keep the class's name and its public functions, and add whatever
// else you need. Write push first: the others are marked separately, but on heaps that it built.
//
// After every operation, no entry's key is smaller than its parent's. Equal keys may come in any
// order. On a heap of n entries, an operation may cost O(log n) comparisons and moves on average.
// RULES.md gives the exact allowances, and says whether ready-made heaps are banned.
class MinHeap {
 public:
  // Adds an item that is not in the heap, though it may have been popped earlier. Only entries on
  // the path from the new last slot to the root may move.
  void push([[maybe_unused]] Item item, [[maybe_unused]] Key key) {
    throw astarlab::NotImplemented{};
  }

  // Returns an entry with the smallest key, and changes nothing. The heap is not empty.
  Entry top() const { throw astarlab::NotImplemented{}; }

  // Removes an entry with the smallest key, and returns it. The heap is not empty.
  Entry pop() { throw astarlab::NotImplemented{}; }

  // Gives an item that is in the heap a smaller key than it has. Finding the item is part of the
  // cost, so there is no time to look through the array for it.
  void decrease_key([[maybe_unused]] Item item, [[maybe_unused]] Key key) {
    throw astarlab::NotImplemented{};
  }

  // These two show the grader your heap: each item once, level by level from the root. They are
  // right as they stand if your root is entries_[0]. If you leave that slot unused, leave it out.
  std::size_t size() const { return entries_.size(); }
  std::vector<Entry> entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};
