#include "parts/heap/lessons.hpp"

#include <map>

#include "common/text.hpp"
#include "parts/heap/portable/format.hpp"

namespace astarlab::grader {

Diagnosis heap_lesson(const std::string& id, HeapCall call, Confidence confidence) {
  // What completes "Your push ...", and a hint.
  static const std::map<std::string, std::pair<const char*, const char*>> lessons{
      {"sift-up-missing",
       {"leaves the new entry at the end of the array, whatever its key.",
        "In a heap the smallest key is always at the root, so that nothing has to search for it. "
        "What must happen when a new entry is smaller than its parent?"}},
      {"key-changed-in-heap",
       {"changes the key and leaves the entry where it is.",
        "A smaller key cannot upset the entry's children. Whom can it upset?"}},
      {"largest-key-first",
       {"lifts larger keys above smaller ones, which makes a max-heap.",
        "Check the direction of every comparison: the root must hold the smallest key."}},
      {"sift-up-stops-early",
       {"lifts an entry by one level at most.",
        "After a swap the entry has a new parent. Does your code go on from the new slot?"}},
      {"root-never-replaced",
       {"lifts an entry as far as the root's children, but never into the root.",
        "Look at the condition that ends the loop. Is it about the entry's slot or its parent's?"}},
      {"parent-index-wrong",
       {"takes slot i / 2 for the parent of slot i, though the root is slot 0.",
        "That formula is for a root in slot 1. Number the slots of a small tree from 0, and see "
        "which are the children of which."}},
      {"sorted-array",
       {"keeps the whole array sorted. That is no heap, and takes O(n) moves.",
        "A heap orders each entry only against its parent, so a push needs to touch just one path "
        "of the tree."}},
      {"smaller-child-not-chosen",
       {"does not always move the smaller of two children up.",
        "The child that moves up becomes the parent of the other. Compare the two with each other "
        "first."}},
      {"last-child-ignored",
       {"overlooks a child in the last slot of the array.",
        "Check your bounds. The last slot counts, and a parent may have a left child but no right "
        "one."}},
      {"sift-down-stops-early",
       {"lowers the new root by one level at most.",
        "After a swap the entry has new children. Does your code go on from the new slot?"}},
      {"child-index-wrong",
       {"takes slots 2i and 2i + 1 for the children of slot i, though the root is slot 0.",
        "Those formulas are for a root in slot 1. What do they give for slot 0?"}},
      {"sift-down-missing",
       {"puts the last entry at the root and leaves it there.",
        "That entry was a leaf, so its key is probably large. Where does it belong?"}},
      {"front-erased",
       {"erases the first slot, so that every other entry slides along by one.",
        "That gives nearly every entry a new parent. Which one entry could fill the root's slot "
        "and disturb no other?"}},
      {"positions-stale",
       {"looks for an item in a slot that it has left.",
        "Whenever an entry moves, the record of its slot must follow: for both entries of a swap, "
        "and in push and pop too."}},
      {"linear-search",
       {"looks through the array to find the item.",
        "Sifting is cheap, but the search is O(n). What could the heap remember about each item, "
        "and when would that change?"}},
      {"heap-rebuilt",
       {"goes over the whole heap to repair it.",
        "Only one entry is out of place, and it can only have to move along one path."}},
      {"too-much-work",
       {"gives right results, but does more than O(log n) work.",
        "Look for a loop over all entries, or an array that is copied because it is passed by "
        "value."}},
      {"operation-never-ends",
       {"goes on for ever.",
        "Trace the loop on the example. Does every round either move to another slot or stop?"}},
      {"wrong-entry-returned",
       {"returns something other than the smallest entry.",
        "Which slot do you read, and has it been overwritten by then? A reference is no copy."}},
      {"contents-wrong",
       {"leaves the heap with other entries than it should hold.",
        "Follow each entry through the last operation. Also check that size() and entries() fit "
        "the way that you store the heap."}},
      {"heap-order-broken",
       {"leaves an entry below a parent with a larger key.",
        "Do the last operation on paper, and see where your code parts from it."}},
      {"not-a-binary-heap",
       {"moves entries that a binary heap leaves alone.",
        "A new entry starts in the last slot and changes places only with its ancestors."}},
  };
  const auto& [what, hint] = lessons.at(id);
  return {id, confidence, concat("Your ", name_of(call, heap_calls()), " ", what), hint};
}

std::string id_of_symptom(HeapFault::Kind kind) {
  using Kind = HeapFault::Kind;
  if (kind == Kind::Endless) return "operation-never-ends";
  if (kind == Kind::WrongEntry) return "wrong-entry-returned";
  if (kind == Kind::OutOfOrder) return "heap-order-broken";
  return kind == Kind::OffThePath ? "not-a-binary-heap" : "contents-wrong";
}

}  // namespace astarlab::grader
