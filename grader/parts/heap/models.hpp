// Mistakes in a heap, each as what it makes of the array in one operation.
#pragma once
#include <string>
#include <vector>

#include "parts/heap/portable/step.hpp"

namespace astarlab::grader {

struct HeapModel {
  using Keys = std::vector<int>;

  std::string id;
  // One of the two is set. `rise` starts from the entry that is new or has a new key. `sink`
  // starts from the array before a pop, and goes right between equal children if told to.
  void (*rise)(Keys& keys, std::size_t slot) = nullptr;
  void (*sink)(Keys& keys, bool ties_go_right) = nullptr;

  // Keys alone are compared, because equal ones may come in any order. `before` is a sound heap.
  bool predicts(const HeapArray& before, const HeapStep& step) const;
};

std::vector<HeapModel> heap_models(HeapCall call);

}  // namespace astarlab::grader
