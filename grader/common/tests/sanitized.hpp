#pragma once

// The tests are compiled alike with and without sanitizers, so they ask what they were linked with.
extern "C" [[gnu::weak]] void __asan_init();

namespace astarlab::grader {

inline bool is_sanitized() { return __asan_init != nullptr; }

}  // namespace astarlab::grader
