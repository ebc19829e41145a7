// What the driver needs to know of the heap. The grader asks AddressSanitizer (sanitizer_heap.cpp);
// the handout, which may have no sanitizer, counts new and delete (counted_heap.cpp).
#pragma once
#include <cstdint>
#include <string>

namespace astarlab::grader {

// Blocks that have been allocated and not freed, counted from some fixed moment.
std::int64_t live_heap_blocks();

// Starts afresh, or stops, noting which blocks are allocated.
void note_allocations(bool on);

// Where one of the noted blocks that is still live was allocated, as lines "frame FILE:LINE".
// Empty if that is not known.
std::string origin_of_surviving_block();

}  // namespace astarlab::grader
