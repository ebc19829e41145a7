#include "parts/ida_star/portable/metered_heap.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace astarlab::grader {
namespace {

// Lies just before each block, because delete is not always told the size.
struct alignas(std::max_align_t) BlockHeader {
  std::int64_t counted;
};

void* allocate_metered(std::size_t size) {
  if (size > PTRDIFF_MAX - sizeof(BlockHeader)) return nullptr;
  auto* header = static_cast<BlockHeader*>(std::malloc(sizeof(BlockHeader) + size));
  if (header == nullptr) return nullptr;
  HeapMeter& meter = heap_meter();
  header->counted = meter.on ? static_cast<std::int64_t>(size) : 0;
  meter.held += header->counted;
  meter.peak = std::max(meter.peak, meter.held);
  return header + 1;
}

void free_metered(void* block) {
  if (block == nullptr) return;
  BlockHeader* header = static_cast<BlockHeader*>(block) - 1;
  heap_meter().held -= header->counted;
  std::free(header);
}

}  // namespace

HeapMeter& heap_meter() {
  static HeapMeter meter;
  return meter;
}

}  // namespace astarlab::grader

using astarlab::grader::allocate_metered;
using astarlab::grader::free_metered;

// Every form is replaced: a sanitizer brings its own of any that is not, and those have no header.
void* operator new(std::size_t size) {
  void* block = allocate_metered(size);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}
void* operator new[](std::size_t size) { return operator new(size); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  return allocate_metered(size);
}
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept {
  return allocate_metered(size);
}
void operator delete(void* block) noexcept { free_metered(block); }
void operator delete[](void* block) noexcept { free_metered(block); }
void operator delete(void* block, std::size_t) noexcept { free_metered(block); }
void operator delete[](void* block, std::size_t) noexcept { free_metered(block); }
void operator delete(void* block, const std::nothrow_t&) noexcept { free_metered(block); }
void operator delete[](void* block, const std::nothrow_t&) noexcept { free_metered(block); }
