// The taught string hashes, and one for numbers.
#pragma once
#include <cstdint>
#include <string_view>

namespace astarlab::reference {

constexpr std::uint32_t bernstein(std::string_view key) {
  std::uint32_t hash = 0;
  for (const unsigned char byte : key) hash = 33 * hash + byte;
  return hash;
}

constexpr std::uint32_t modified_bernstein(std::string_view key) {
  std::uint32_t hash = 0;
  for (const unsigned char byte : key) hash = (33 * hash) ^ byte;
  return hash;
}

constexpr std::uint32_t shift_add_xor(std::string_view key) {
  std::uint32_t hash = 0;
  for (const unsigned char byte : key) hash ^= (hash << 5) + (hash >> 2) + byte;
  return hash;
}

// Fowler, Noll and Vo's FNV-1.
constexpr std::uint32_t fnv(std::string_view key) {
  std::uint32_t hash = 2166136261;
  for (const unsigned char byte : key) hash = (hash * 16777619) ^ byte;
  return hash;
}

// Multiplies by 2^64 over the golden ratio. A product carries bits upward only, so the high half
// is folded down first, and the result is taken from the top.
constexpr std::uint32_t multiplicative(std::uint64_t key) {
  return static_cast<std::uint32_t>(((key ^ (key >> 32)) * 0x9E3779B97F4A7C15) >> 32);
}

}  // namespace astarlab::reference
