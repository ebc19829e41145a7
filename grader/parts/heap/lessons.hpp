#pragma once
#include <string>

#include "parts/heap/portable/referee.hpp"
#include "report/result.hpp"

namespace astarlab::grader {

// What a student is told about a mistake in one function of their heap.
Diagnosis heap_lesson(const std::string& id, HeapCall call, Confidence confidence);

// The id that says what was seen and guesses at no cause.
std::string id_of_symptom(HeapFault::Kind kind);

}  // namespace astarlab::grader
