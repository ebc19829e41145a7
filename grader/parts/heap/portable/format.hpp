// How operations on a heap are spelled, in case files and in reports.
#pragma once
#include <string>
#include <vector>

#include "cases/field.hpp"
#include "parts/heap/portable/step.hpp"

namespace astarlab::grader {

// By their names in the skeleton.
const Choices<HeapCall>& heap_calls();

// Items 0, 1, ... are A to Z, AA, AB and so on.
std::string item_name(int item);

std::string spelled(const PlainEntry& entry);         // A:5
std::string spelled(const HeapOperation& operation);  // push A 5

// Refuses an operation that no heap could be asked to do, such as a pop of nothing.
std::vector<HeapOperation> read_heap_operations(const Field& list);

}  // namespace astarlab::grader
