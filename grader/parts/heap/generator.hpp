#pragma once
#include <vector>

#include "common/random.hpp"
#include "parts/heap/portable/step.hpp"

namespace astarlab::grader {

// A recipe and a seed give the same operations on every platform and in every version.
struct HeapRecipe {
  std::vector<HeapCall> calls;  // Mixed in with the pushes.
  int length = 40;
  bool equal_keys = false;
};

// The heap grows at first, and shrinks towards the end if `calls` has pops.
std::vector<HeapOperation> generate_operations(const HeapRecipe& recipe, Random& random);

}  // namespace astarlab::grader
