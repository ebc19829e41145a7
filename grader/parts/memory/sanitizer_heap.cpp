// LeakSanitizer stops the program with ptrace, which no sandbox allows. AddressSanitizer's hooks
// and its memory of each allocation give what is needed without that.
#include <array>
#include <atomic>
#include <vector>

#include "parts/memory/portable/heap.hpp"

// GCC has these functions but not all of their headers.
extern "C" {
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, std::size_t),
                                              void (*)(const volatile void*));
int __sanitizer_get_ownership(const volatile void* block);
std::size_t __asan_get_alloc_stack(void* block, void** trace, std::size_t size, int* thread);
void __sanitizer_symbolize_pc(void* address, const char* format, char* text, std::size_t size);
}

namespace astarlab::grader {
namespace {

std::atomic<std::int64_t> live_blocks;
std::atomic<bool> noting;
std::atomic<std::size_t> noted_count;
std::array<void*, 1 << 16> noted_blocks;  // Fixed, because a hook may not allocate.

void on_allocation(const volatile void* block, std::size_t /*size*/) {
  ++live_blocks;
  if (!noting) return;
  const std::size_t place = noted_count++;
  if (place < noted_blocks.size()) noted_blocks[place] = const_cast<void*>(block);
}

void on_release(const volatile void* /*block*/) { --live_blocks; }

[[maybe_unused]] const int kHooksInstalled =
    __sanitizer_install_malloc_and_free_hooks(on_allocation, on_release);

}  // namespace

std::int64_t live_heap_blocks() { return live_blocks; }

void note_allocations(bool on) {
  if (on) noted_count = 0;
  noting = on;
}

std::string origin_of_surviving_block() {
  std::vector<void*> survivors;
  for (std::size_t i = 0; i < noted_count && i < noted_blocks.size(); ++i) {
    if (__sanitizer_get_ownership(noted_blocks[i]) != 0) survivors.push_back(noted_blocks[i]);
  }
  if (survivors.empty()) return {};
  std::array<void*, 30> trace{};
  int thread = 0;
  // One from the middle is a typical node, where the first would be the start's.
  const std::size_t depth =
      __asan_get_alloc_stack(survivors[survivors.size() / 2], trace.data(), trace.size(), &thread);
  std::string frames;
  for (std::size_t i = 0; i < depth; ++i) {
    std::array<char, 2048> frame{};
    __sanitizer_symbolize_pc(trace[i], "frame %s:%l\n", frame.data(), frame.size());
    frames += frame.data();
  }
  return frames;
}

}  // namespace astarlab::grader
