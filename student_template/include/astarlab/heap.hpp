// The contract of the part `heap`. src/heap.cpp says what each function must do.
//
// Keys and items can be copied, compared (< <= == != >= >) and printed, and that is all. They
// count what is done with them, so that your heap's cost is measured in steps and not in seconds.
#pragma once
#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>

// Those of <astarlab/search.hpp>. They declare std::hash, and the grader has them precompiled.
#include <optional>
#include <string>
#include <vector>

namespace astarlab {

// You need nothing in this namespace, though you may look at `work` in tests of your own.
namespace counting {

struct Work {
  std::int64_t comparisons = 0;  // Of keys.
  std::int64_t moves = 0;        // Copies and moves, of a key or of an item.
  std::int64_t lookups = 0;      // Comparisons and hashes of items.
};

inline Work work;
inline std::int64_t steps_left = INT64_MAX;

// Ends an operation that would otherwise never end.
struct OutOfSteps {};

inline void count(std::int64_t& tally) {
  ++tally;
  if (--steps_left < 0) throw OutOfSteps{};
}

struct MoveCounter {
  MoveCounter() = default;
  MoveCounter(const MoveCounter& /*other*/) { count(work.moves); }
  MoveCounter& operator=(const MoveCounter& /*other*/) {
    count(work.moves);
    return *this;
  }
};

struct Inspector;

}  // namespace counting

// A priority, such as f. The smallest comes out first.
class Key {
 public:
  Key() = default;
  explicit Key(int value) : value_(value) {}

  std::strong_ordering operator<=>(const Key& other) const {
    counting::count(counting::work.comparisons);
    return value_ <=> other.value_;
  }
  bool operator==(const Key& other) const { return std::is_eq(*this <=> other); }

  template <class Char>
  friend std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Key& key) {
    return out << key.value_;
  }

 private:
  friend counting::Inspector;
  int value_ = 0;
  counting::MoveCounter moves_;
};

// What waits in the heap, such as a state. It can be the key of a std::unordered_map or a std::map.
class Item {
 public:
  Item() = default;
  explicit Item(int number) : number_(number) {}

  std::strong_ordering operator<=>(const Item& other) const {
    counting::count(counting::work.lookups);
    return number_ <=> other.number_;
  }
  bool operator==(const Item& other) const { return std::is_eq(*this <=> other); }

  template <class Char>
  friend std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, const Item& item) {
    return out << item.number_;
  }

 private:
  friend counting::Inspector;
  friend std::hash<Item>;
  int number_ = 0;
  counting::MoveCounter moves_;
};

struct Entry {
  Item item;
  Key key;
};

}  // namespace astarlab

template <>
struct std::hash<astarlab::Item> {
  std::size_t operator()(const astarlab::Item& item) const {
    astarlab::counting::count(astarlab::counting::work.lookups);
    return static_cast<std::size_t>(item.number_);
  }
};
