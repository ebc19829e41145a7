#pragma once
#include <string>

namespace astarlab::grader {

// Writes a result to the file `path`, or to standard output if that is empty or "-".
void emit(const std::string& text, const std::string& path);

// Whether text sent to `path` reaches a terminal whose user has not set NO_COLOR.
bool wants_colour(const std::string& path);

}  // namespace astarlab::grader
