// Records the new slot of the entry that rises, and not of the one that it displaces.
#include <astarlab/heap.hpp>
#include <astarlab/not_implemented.hpp>
#include <unordered_map>
#include <utility>
#include <vector>

using namespace astarlab;

class MinHeap {
 public:
  void push(Item item, Key key) {
    a.push_back({item, key});
    where[item] = a.size() - 1;
    sift_up(a.size() - 1);
  }

  void decrease_key(Item item, Key key) {
    a[where[item]].key = key;
    sift_up(where[item]);
  }

  Entry top() const { throw NotImplemented{}; }
  Entry pop() { throw NotImplemented{}; }
  std::size_t size() const { return a.size(); }
  std::vector<Entry> entries() const { return a; }

 private:
  void sift_up(std::size_t slot) {
    for (std::size_t i = slot; i > 0 && a[i].key < a[(i - 1) / 2].key; i = (i - 1) / 2) {
      std::swap(a[i], a[(i - 1) / 2]);
      where[a[(i - 1) / 2].item] = (i - 1) / 2;
    }
  }

  std::unordered_map<Item, std::size_t> where;
  std::vector<Entry> a;
};
