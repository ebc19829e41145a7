// Sees only new and delete, and cannot tell where a block came from. The array forms call these.
#include <atomic>
#include <cstdlib>
#include <new>

#include "parts/memory/portable/heap.hpp"

namespace {
std::atomic<std::int64_t> counted_blocks;
}  // namespace

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  void* block = std::malloc(size > 0 ? size : 1);
  if (block != nullptr) ++counted_blocks;
  return block;
}

void* operator new(std::size_t size) {
  void* block = operator new(size, std::nothrow);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void operator delete(void* block) noexcept {
  if (block != nullptr) --counted_blocks;
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace astarlab::grader {

std::int64_t live_heap_blocks() { return counted_blocks; }
void note_allocations(bool /*on*/) {}
std::string origin_of_surviving_block() { return {}; }

}  // namespace astarlab::grader
