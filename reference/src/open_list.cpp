#include "open_list.hpp"

#include "binary_heap.hpp"
#include "linked_list.hpp"
#include "sorted_array.hpp"

namespace astarlab::reference {

std::unique_ptr<OpenList> make_open_list(const Settings& settings, Counters& counters) {
  switch (settings.open_list) {
    case OpenListKind::LinkedList:
      return std::make_unique<LinkedList>(settings.options.ties, counters);
    case OpenListKind::SortedArray:
      return std::make_unique<SortedArray>(settings.options.ties, counters);
    case OpenListKind::BinaryHeap:
      break;
  }
  return std::make_unique<BinaryHeap>(settings.options.ties, counters);
}

}  // namespace astarlab::reference
