// Counts the bytes that are held from operator new, which metered_heap.cpp replaces.
#pragma once
#include <cstdint>

namespace astarlab::grader {

struct HeapMeter {
  bool on = false;  // Only blocks that are allocated while it is on are ever counted.
  std::int64_t held = 0;
  std::int64_t peak = 0;
};

HeapMeter& heap_meter();

}  // namespace astarlab::grader
