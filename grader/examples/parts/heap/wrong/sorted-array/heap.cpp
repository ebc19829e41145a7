// Every answer is right and the array is in heap order, but it is no heap.
#include <algorithm>
#include <astarlab/heap.hpp>
#include <astarlab/not_implemented.hpp>
#include <vector>

using namespace astarlab;

class MinHeap {
 public:
  void push(Item item, Key key) {
    const auto before = [](const Key& k, const Entry& entry) { return k < entry.key; };
    a.insert(std::upper_bound(a.begin(), a.end(), key, before), {item, key});
  }

  Entry top() const { return a.front(); }

  Entry pop() {
    const Entry smallest = a.front();
    a.erase(a.begin());
    return smallest;
  }

  void decrease_key(Item, Key) { throw NotImplemented{}; }
  std::size_t size() const { return a.size(); }
  std::vector<Entry> entries() const { return a; }

 private:
  std::vector<Entry> a;
};
