// The root is in slot 1, entries move into a hole, and pop sinks the hole to a leaf before the last
// entry climbs from there. No std::priority_queue is used: push_heap below is this file's own.
#include <astarlab/heap.hpp>
#include <stdexcept>
#include <unordered_map>
#include <vector>

class MinHeap {
 public:
  void push(astarlab::Item item, astarlab::Key key) {
    slots_.emplace_back();
    push_heap(size(), {item, key});
  }

  const astarlab::Entry& top() const {
    if (size() == 0) throw std::logic_error("as with std::priority_queue, top needs an entry");
    return slots_[1];
  }

  astarlab::Entry pop() {
    const astarlab::Entry first = top();
    const astarlab::Entry last = slots_.back();
    slots_.pop_back();
    if (size() == 0) return first;
    int hole = 1;
    for (int child = 2; child <= size(); child = 2 * hole) {
      if (child < size() && slots_[child + 1].key <= slots_[child].key) ++child;
      fill(hole, slots_[child]);
      hole = child;
    }
    push_heap(hole, last);
    return first;
  }

  void decrease_key(astarlab::Item item, astarlab::Key key) {
    push_heap(position_[item], {item, key});
  }

  int size() const { return static_cast<int>(slots_.size()) - 1; }
  std::vector<astarlab::Entry> entries() const { return {slots_.begin() + 1, slots_.end()}; }

 private:
  void fill(int hole, const astarlab::Entry& entry) {
    slots_[hole] = entry;
    position_[entry.item] = hole;
  }

  void push_heap(int hole, const astarlab::Entry& entry) {
    for (; hole > 1 && entry.key <= slots_[hole / 2].key; hole /= 2) fill(hole, slots_[hole / 2]);
    fill(hole, entry);
  }

  std::vector<astarlab::Entry> slots_{1};
  std::unordered_map<astarlab::Item, int> position_;
};
