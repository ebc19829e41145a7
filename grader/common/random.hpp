// Random numbers that are the same on every platform, which <random>'s distributions are not.
// Stored seeds depend on every line here.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace astarlab::grader {

// The SplitMix64 finaliser: every bit of the result depends on every bit of `x`.
constexpr std::uint64_t mix_bits(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0) {
  for (const char c : text) hash = mix_bits(hash + 1 + static_cast<unsigned char>(c));
  return hash;
}

// Draw at most once in an argument list or arithmetic expression: compilers differ in the order in
// which they evaluate those.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() { return mix_bits(state_ += 0x9E3779B97F4A7C15); }
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
  bool percent(int chance) { return between(0, 99) < chance; }

  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace astarlab::grader
