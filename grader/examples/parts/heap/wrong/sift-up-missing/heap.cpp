// An unordered array that is searched at every pop.
#include <astarlab/heap.hpp>
#include <astarlab/not_implemented.hpp>
#include <vector>

using namespace astarlab;

class MinHeap {
 public:
  void push(Item item, Key key) { a.push_back({item, key}); }

  Entry pop() {
    std::size_t best = 0;
    for (std::size_t i = 1; i < a.size(); ++i) {
      if (a[i].key < a[best].key) best = i;
    }
    const Entry smallest = a[best];
    a.erase(a.begin() + static_cast<long>(best));
    return smallest;
  }

  Entry top() const { throw NotImplemented{}; }
  void decrease_key(Item, Key) { throw NotImplemented{}; }
  std::size_t size() const { return a.size(); }
  std::vector<Entry> entries() const { return a; }

 private:
  std::vector<Entry> a;
};
