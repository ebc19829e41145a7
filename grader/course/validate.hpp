#pragma once
#include <functional>

#include "course/specimens.hpp"
#include "grading/grade.hpp"
#include "report/validation.hpp"

namespace astarlab::grader {

// Reads an assignment and makes its generated cases. What is wrong with cases that can be read goes
// into `validation`; what cannot be read throws InputError.
Assignment read_for_validation(const std::filesystem::path& path, Validation& validation);

// Hears how many specimens are done. Calls come from any thread, one at a time.
using Progress = std::function<void(std::size_t done)>;

// Grades the specimens, options.jobs at once, and notes each that does not get what it deserves.
void try_specimens(const Assignment& assignment, const std::vector<Specimen>& specimens,
                   const GradeOptions& options, Validation& validation,
                   const Progress& progress = {});

}  // namespace astarlab::grader
