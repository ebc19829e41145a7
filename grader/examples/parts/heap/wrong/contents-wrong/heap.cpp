// Takes a pushed key that equals its parent's for a duplicate.
#include <astarlab/heap.hpp>
#include <astarlab/not_implemented.hpp>
#include <utility>
#include <vector>

using namespace astarlab;

class MinHeap {
 public:
  void push(Item item, Key key) {
    if (!a.empty() && a[(a.size() - 1) / 2].key == key) return;
    a.push_back({item, key});
    for (std::size_t i = a.size() - 1; i > 0 && a[i].key < a[(i - 1) / 2].key; i = (i - 1) / 2) {
      std::swap(a[i], a[(i - 1) / 2]);
    }
  }

  Entry top() const { throw NotImplemented{}; }
  Entry pop() { throw NotImplemented{}; }
  void decrease_key(Item, Key) { throw NotImplemented{}; }
  std::size_t size() const { return a.size(); }
  std::vector<Entry> entries() const { return a; }

 private:
  std::vector<Entry> a;
};
