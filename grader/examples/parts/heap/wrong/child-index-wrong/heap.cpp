// The formulas for a root in slot 1, with the root in slot 0.
#include <astarlab/heap.hpp>
#include <astarlab/not_implemented.hpp>
#include <utility>
#include <vector>

using namespace astarlab;

class MinHeap {
 public:
  void push(Item item, Key key) {
    a.push_back({item, key});
    for (std::size_t i = a.size() - 1; i > 0 && a[i].key < a[(i - 1) / 2].key; i = (i - 1) / 2) {
      std::swap(a[i], a[(i - 1) / 2]);
    }
  }

  Entry pop() {
    const Entry smallest = a[0];
    a[0] = a.back();
    a.pop_back();
    for (std::size_t i = 0;;) {
      std::size_t child = 2 * i;
      if (child >= a.size()) break;
      if (child + 1 < a.size() && a[child + 1].key < a[child].key) ++child;
      if (a[child].key >= a[i].key) break;
      std::swap(a[i], a[child]);
      i = child;
    }
    return smallest;
  }

  Entry top() const { throw NotImplemented{}; }
  void decrease_key(Item, Key) { throw NotImplemented{}; }
  std::size_t size() const { return a.size(); }
  std::vector<Entry> entries() const { return a; }

 private:
  std::vector<Entry> a;
};
