// Swaps the root with its smaller child, once.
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
    const std::size_t child = a.size() > 2 && a[2].key < a[1].key ? 2 : 1;
    if (child < a.size() && a[child].key < a[0].key) std::swap(a[0], a[child]);
    return smallest;
  }

  Entry top() const { throw NotImplemented{}; }
  void decrease_key(Item, Key) { throw NotImplemented{}; }
  std::size_t size() const { return a.size(); }
  std::vector<Entry> entries() const { return a; }

 private:
  std::vector<Entry> a;
};
