// Copies the array for every comparison.
#include <astarlab/heap.hpp>
#include <astarlab/not_implemented.hpp>
#include <utility>
#include <vector>

using namespace astarlab;

class MinHeap {
 public:
  void push(Item item, Key key) {
    a.push_back({item, key});
    for (std::size_t i = a.size() - 1; i > 0 && less(a, i, (i - 1) / 2); i = (i - 1) / 2) {
      std::swap(a[i], a[(i - 1) / 2]);
    }
  }

  Entry top() const { throw NotImplemented{}; }
  Entry pop() { throw NotImplemented{}; }
  void decrease_key(Item, Key) { throw NotImplemented{}; }
  std::size_t size() const { return a.size(); }
  std::vector<Entry> entries() const { return a; }

 private:
  static bool less(std::vector<Entry> heap, std::size_t i, std::size_t j) {
    return heap[i].key < heap[j].key;
  }

  std::vector<Entry> a;
};
