// The keys that the cases of every part share, and the files that hold them.
#pragma once
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "cases/keys.hpp"
#include "judge/check.hpp"

namespace astarlab::grader {

// One case of a file, whose own keys are not read yet.
struct CaseEntry {
  std::string name;
  std::string why;
  std::optional<Field> part;  // If the case or its file says which part it is for.
  Keys keys;

  // Reads the part's own keys with `read_check`, and refuses any that are left.
  Case read(const std::function<CheckPtr(Keys&)>& read_check);
};

// The cases of one file, which holds one or several under `cases:`.
std::vector<CaseEntry> list_cases(const Field& file);

// The cases of a file, or of all YAML files below a folder in order of their paths.
std::vector<CaseEntry> list_cases(const std::filesystem::path& file_or_folder);

// A whole case file that holds these cases in full.
std::string cases_to_yaml(const std::vector<Case>& cases, const std::string& part);

}  // namespace astarlab::grader
