// Restores the order of the whole array after each pop.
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
    for (std::size_t slot = 1; slot < a.size(); ++slot) {
      for (std::size_t i = slot; i > 0 && a[i].key < a[(i - 1) / 2].key; i = (i - 1) / 2) {
        std::swap(a[i], a[(i - 1) / 2]);
      }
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
