#include "grading/grade.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <set>

#include "common/errors.hpp"
#include "common/text.hpp"
#include "grading/fingerprint.hpp"
#include "grading/marking.hpp"
#include "grading/part_grader.hpp"
#include "grading/result_cache.hpp"

namespace astarlab::grader {
namespace {

using PartPaths = std::map<std::string, std::string>;  // By named file: where the student has it.

// The sources that a part's result depends on: all, but for the files of other parts that nothing
// here could be including.
std::string sources_for(const Submission& submission, const std::string& file,
                        const PartPaths& paths) {
  std::set<std::string> left_out;
  for (const auto& named : paths) left_out.insert(named.second);
  left_out.erase(file);
  for (;;) {
    std::string sources;
    for (const auto& [path, text] : submission.files) {
      if (!left_out.contains(path)) sources += concat(path, "\n", text.size(), "\n", text);
    }
    const auto is_included = [&sources](const std::string& path) {
      const std::string name = std::filesystem::path(path).filename().string();
      return sources.find(name + '"') != std::string::npos ||
             sources.find(name + '>') != std::string::npos;
    };
    if (std::erase_if(left_out, is_included) == 0) return sources;
  }
}

PartResult grade_or_recall(const Assignment& assignment, const AssignedPart& part,
                           const PartPaths& paths, Workshop& workshop,
                           const GradeOptions& options) {
  const std::string& file = paths.at(part.part->file());
  if (!options.use_cache) return grade_part(assignment, part, file, workshop, options).result;

  const std::string setting =
      concat(fingerprint(assignment, part), " ", isolation_name(options.isolation),
             options.with_scenes ? " scenes " : " ", file, "\n");
  const std::string own_key = setting + sources_for(workshop.submission(), file, paths);
  const std::string whole_key = "whole " + setting + sources_for(workshop.submission(), file, {});
  for (const std::string& key : {own_key, whole_key}) {
    if (std::optional<PartResult> cached = find_cached(key)) return *cached;
  }
  const GradedPart graded = grade_part(assignment, part, file, workshop, options);
  // A failure to link may be mended in any file.
  const bool depends_on_all = graded.used_helpers || !graded.result.compiler_output.empty();
  store_cached(depends_on_all ? whole_key : own_key, graded.result);
  return graded.result;
}

// Two parts that build one file may find the same fault in it.
void drop_repeated_diagnoses(Result& result) {
  std::set<std::pair<std::string, std::string>> seen;
  for (PartResult& part : result.parts) {
    std::erase_if(part.diagnoses, [&](const Diagnosis& diagnosis) {
      return !seen.emplace(part.file, diagnosis.id + diagnosis.message).second;
    });
  }
}

Submission take_in(const std::filesystem::path& path, const std::vector<std::string>& files,
                   PartPaths& paths) try {
  Submission submission = read_submission(path, files);
  for (const std::string& file : files) {
    if (const std::optional<std::string> found = submission.find(file)) paths[file] = *found;
  }
  if (paths.empty()) throw InputError(concat(path.string(), ": holds no ", join(files, " or ")));
  return submission;
} catch (const InputError& error) {
  throw UnreadableSubmission(error.what());
}

}  // namespace

Result result_of_unreadable(const Assignment& assignment, const UnreadableSubmission& error) {
  Result result{.assignment = assignment.title, .unreadable = error.what()};
  for (const AssignedPart& part : assignment.parts) {
    result.parts.push_back({.name = part.name, .max_score = part.max_score()});
    result.max_score += part.max_score();
  }
  return result;
}

std::vector<std::string> part_files(const Assignment& assignment) {
  std::vector<std::string> files;
  for (const AssignedPart& part : assignment.parts) {
    const std::string file = part.part->file();
    if (std::find(files.begin(), files.end(), file) == files.end()) files.push_back(file);
  }
  return files;
}

Result grade(const Assignment& assignment, const std::filesystem::path& submission_path,
             GradeOptions options) {
  // Processes of one user can look into each other, so hidden and public ones must take turns.
  if (options.isolation == Isolation::SeparateUser) options.jobs = 1;
  PartPaths paths;
  const Submission submission = take_in(submission_path, part_files(assignment), paths);
  Result result{.assignment = assignment.title,
                .isolation = std::string(isolation_name(options.isolation)),
                .parts = std::vector<PartResult>(assignment.parts.size()),
                .hidden_marks_shown = assignment.hidden_marks_shown};
  Workshop workshop(submission);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < assignment.parts.size(); i = next++) {
      const AssignedPart& part = assignment.parts[i];
      const auto path = paths.find(part.part->file());
      if (path == paths.end()) {
        result.parts[i] = unattempted_part(
            part, Status::NotImplemented, concat("The submission has no ", part.part->file(), "."));
      } else {
        result.parts[i] = grade_or_recall(assignment, part, paths, workshop, options);
        result.parts[i].file = printable(path->second);
      }
    }
  };
  std::vector<std::future<void>> workers;
  while (workers.size() + 1 < std::min<std::size_t>(options.jobs, assignment.parts.size())) {
    workers.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& worker : workers) worker.get();

  for (const PartResult& part : result.parts) {
    result.score = round_score(result.score + part.score);
    result.max_score = round_score(result.max_score + part.max_score);
  }
  drop_repeated_diagnoses(result);
  return result;
}

}  // namespace astarlab::grader
