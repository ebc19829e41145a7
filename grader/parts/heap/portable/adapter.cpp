// Compiled straight after the student's heap.cpp, because a class cannot be linked to.
// driver.cpp declares these functions.
#include <astarlab/heap.hpp>
#include <vector>

namespace astarlab::student_heap {

static ::MinHeap* heap = nullptr;

void renew() {
  delete heap;
  heap = nullptr;
  heap = new ::MinHeap();
}

void push(Item item, Key key) { heap->push(item, key); }
Entry top() { return heap->top(); }
Entry pop() { return heap->pop(); }
void decrease_key(Item item, Key key) { heap->decrease_key(item, key); }
std::size_t size() { return heap->size(); }
std::vector<Entry> entries() { return heap->entries(); }

}  // namespace astarlab::student_heap
