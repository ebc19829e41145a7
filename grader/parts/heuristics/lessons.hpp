#pragma once
#include <string>

namespace astarlab::grader {

// What a student is told about a mistake in a heuristic.
struct HeuristicLesson {
  std::string what;  // Completes "In octile_distance, ...".
  std::string hint;
};

const HeuristicLesson& heuristic_lesson(const std::string& id);

}  // namespace astarlab::grader
