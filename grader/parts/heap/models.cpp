#include "parts/heap/models.hpp"

#include <algorithm>

namespace astarlab::grader {
namespace {

using HeapKeys = HeapModel::Keys;

struct Rising {
  bool largest_first = false;
  bool once = false;
  std::size_t highest_slot = 0;
  std::size_t parent_offset = 1;  // The parent is (slot - this) / 2.
};

template <Rising kHow>
void rise_wrongly(HeapKeys& keys, std::size_t slot) {
  while (slot > 0) {
    const std::size_t parent = (slot - kHow.parent_offset) / 2;
    const bool rises = kHow.largest_first ? keys[slot] > keys[parent] : keys[slot] < keys[parent];
    if (!rises || parent < kHow.highest_slot) return;
    std::swap(keys[slot], keys[parent]);
    slot = kHow.once ? 0 : parent;
  }
}

struct Sinking {
  enum class Choice { Smaller, LeftIfItCan, RightIfItCan, Left, Larger };

  Choice choice = Choice::Smaller;
  bool once = false;
  bool needs_both_children = false;
  std::size_t slots_unseen = 0;  // At the end of the array.
  std::size_t child_offset = 1;  // The left child is 2 * slot + this.
};

bool goes_right(Sinking::Choice choice, int own, int left, int right, bool ties_go_right) {
  switch (choice) {
    case Sinking::Choice::Smaller:
      return right < left || (right == left && ties_go_right);
    case Sinking::Choice::LeftIfItCan:
      return left >= own;
    case Sinking::Choice::RightIfItCan:
      return right < own;
    case Sinking::Choice::Larger:
      return right > left || (right == left && ties_go_right);
    case Sinking::Choice::Left:
      break;
  }
  return false;
}

void put_last_at_root(HeapKeys& keys, bool /*ties_go_right*/) {
  keys.front() = keys.back();
  keys.pop_back();
}

template <Sinking kHow>
void sink_wrongly(HeapKeys& keys, bool ties_go_right) {
  put_last_at_root(keys, ties_go_right);
  const std::size_t end = keys.size() - std::min(keys.size(), kHow.slots_unseen);
  for (std::size_t slot = 0;;) {
    std::size_t child = 2 * slot + kHow.child_offset;
    if (child + (kHow.needs_both_children ? 1 : 0) >= end) return;
    if (child + 1 < end &&
        goes_right(kHow.choice, keys[slot], keys[child], keys[child + 1], ties_go_right)) {
      ++child;
    }
    if (keys[child] >= keys[slot]) return;
    std::swap(keys[slot], keys[child]);
    if (kHow.once) return;
    slot = child;
  }
}

HeapKeys keys_of(const HeapArray& array) {
  HeapKeys keys;
  for (const PlainEntry& entry : array) keys.push_back(entry.key);
  return keys;
}

}  // namespace

bool HeapModel::predicts(const HeapArray& before, const HeapStep& step) const {
  if (!step.array) return false;
  const Keys after = keys_of(*step.array);
  Keys keys = keys_of(before);
  if (sink != nullptr) {
    Keys other = keys;
    sink(keys, false);
    sink(other, true);
    return keys == after || other == after;
  }
  const PlainEntry& entry = step.operation.entry;
  const std::size_t slot =
      std::ranges::find(before, entry.item, &PlainEntry::item) - before.begin();
  keys.resize(std::max(keys.size(), slot + 1));
  keys[slot] = entry.key;
  rise(keys, slot);
  return keys == after;
}

std::vector<HeapModel> heap_models(HeapCall call) {
  using Choice = Sinking::Choice;
  if (call == HeapCall::Top) return {};
  if (call == HeapCall::Pop) {
    return {{"smaller-child-not-chosen", nullptr, sink_wrongly<Sinking{Choice::LeftIfItCan}>},
            {"smaller-child-not-chosen", nullptr, sink_wrongly<Sinking{Choice::RightIfItCan}>},
            {"smaller-child-not-chosen", nullptr, sink_wrongly<Sinking{Choice::Larger}>},
            {"smaller-child-not-chosen", nullptr, sink_wrongly<Sinking{Choice::Left}>},
            {"last-child-ignored", nullptr, sink_wrongly<Sinking{.needs_both_children = true}>},
            {"last-child-ignored", nullptr, sink_wrongly<Sinking{.slots_unseen = 1}>},
            {"sift-down-stops-early", nullptr, sink_wrongly<Sinking{.once = true}>},
            {"child-index-wrong", nullptr, sink_wrongly<Sinking{.child_offset = 0}>},
            {"sift-down-missing", nullptr, put_last_at_root},
            {"front-erased", nullptr, [](HeapKeys& keys, bool) { keys.erase(keys.begin()); }}};
  }
  return {
      {call == HeapCall::Push ? "sift-up-missing" : "key-changed-in-heap",
       [](HeapKeys&, std::size_t) {}},
      {"largest-key-first", rise_wrongly<Rising{.largest_first = true}>},
      {"sift-up-stops-early", rise_wrongly<Rising{.once = true}>},
      {"root-never-replaced", rise_wrongly<Rising{.highest_slot = 1}>},
      {"parent-index-wrong", rise_wrongly<Rising{.parent_offset = 0}>},
      {"sorted-array", [](HeapKeys& keys, std::size_t) { std::sort(keys.begin(), keys.end()); }},
      {"sorted-array", [](HeapKeys& keys, std::size_t) { std::sort(keys.rbegin(), keys.rend()); }}};
}

}  // namespace astarlab::grader
