// What the driver of the part `heap` is asked to do, and what it reports.
#pragma once
#include <astarlab/heap.hpp>
#include <optional>
#include <utility>
#include <vector>

#include "common/wire.hpp"

namespace astarlab::grader {

using HeapWork = counting::Work;

enum class HeapCall { Push, Top, Pop, DecreaseKey };

inline bool returns_entry(HeapCall call) { return call == HeapCall::Top || call == HeapCall::Pop; }

// An Entry that counts nothing.
struct PlainEntry {
  int item = 0;
  int key = 0;

  bool operator==(const PlainEntry&) const = default;
  bool operator<(const PlainEntry& other) const {
    return std::pair(item, key) < std::pair(other.item, other.key);
  }
};

using HeapArray = std::vector<PlainEntry>;

struct HeapOperation {
  HeapCall call = HeapCall::Push;
  PlainEntry entry;  // The arguments of push and decrease_key.
};

// The array is looked at after the operations from `first` up to, but not including, `last`.
struct HeapWatch {
  std::size_t first = 0;
  std::size_t last = 0;
};

// In counted steps.
struct HeapStepLimits {
  std::int64_t for_each = 0;  // An operation that takes more is taken to be endless.
  std::int64_t for_all = 0;
};

// One operation as the student's heap carried it out.
struct HeapStep {
  enum class End : std::uint8_t { Returned, Endless, OutOfSteps };

  HeapOperation operation;
  End end = End::Returned;
  HeapWork work;
  PlainEntry returned;
  std::uint64_t size = 0;
  std::optional<HeapArray> array;

  void write_outcome(Writer& record) const {
    record.put(end);
    record.put(work);
    record.put(returned);
    record.put(size);
    if (array) record.put_list(*array);
  }

  void read_outcome(Reader& record, bool watched) {
    end = record.get<End>();
    work = record.get<HeapWork>();
    returned = record.get<PlainEntry>();
    size = record.get<std::uint64_t>();
    if (watched && end == End::Returned) array = record.get_list<PlainEntry>();
  }
};

inline bool is_watched(std::size_t operation, const std::vector<HeapWatch>& watches) {
  for (const HeapWatch& watch : watches) {
    if (operation >= watch.first && operation < watch.last) return true;
  }
  return false;
}

}  // namespace astarlab::grader
