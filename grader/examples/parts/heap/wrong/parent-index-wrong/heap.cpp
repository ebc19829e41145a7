// The formula for a root in slot 1, with the root in slot 0.
#include <astarlab/heap.hpp>
#include <astarlab/not_implemented.hpp>
#include <utility>
#include <vector>

using namespace astarlab;

class MinHeap {
 public:
  void push(Item item, Key key) {
    a.push_back({item, key});
    for (std::size_t i = a.size() - 1; i > 0 && a[i].key < a[i / 2].key; i = i / 2) {
      std::swap(a[i], a[i / 2]);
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
