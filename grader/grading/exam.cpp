#include "grading/exam.hpp"

#include <span>

namespace astarlab::grader {
namespace {

// After this many cases over a limit, the rest would only keep the student waiting.
constexpr int kRunawaysAllowed = 3;

// The public cases, or the hidden ones. The two know nothing of each other.
class Sitting {
 public:
  Sitting(std::shared_ptr<const Program> program, bool hidden)
      : program_(std::move(program)), hidden_(hidden) {}

  void sit(const AssignedPart& part, std::vector<Attempt>& attempts) {
    for (const bool timed : {false, true}) {
      Attempt* first = attempts.data();
      for (const Group& group : part.groups) {
        if (group.timed == timed) sit_group(group, {first, group.cases.size()});
        first += group.cases.size();
      }
    }
  }

 private:
  void sit_group(const Group& group, std::span<Attempt> attempts) {
    for (std::size_t i = 0; i < attempts.size(); ++i) {
      // The other sitting may be writing this attempt, so ask the group whose it is.
      if (group.cases[i].posed.hidden != hidden_ || runaways_ >= kRunawaysAllowed) continue;
      if (!examiner_ || group.timed) {
        examiner_.emplace(program_, ExamConditions{.timed = group.timed});
      }
      examiner_->set_limits(group.limits);
      attempts[i] = examiner_->attempt(attempts[i].posed);
      const Status status = attempts[i].verdict.status;
      if (status == Status::TimedOut || status == Status::OutOfMemory) ++runaways_;
    }
  }

  std::shared_ptr<const Program> program_;
  bool hidden_;
  std::optional<Examiner> examiner_;
  int runaways_ = 0;
};

}  // namespace

std::vector<Case> make_cases(const AssignedPart& part, std::uint64_t seed) {
  std::vector<Case> cases;
  for (const Group& group : part.groups) {
    for (const PlannedCase& planned : group.cases) cases.push_back(planned.make(seed));
  }
  return cases;
}

std::vector<Attempt> sit_exam(const AssignedPart& part, const std::vector<Case>& cases,
                              const std::shared_ptr<const Program>& program, std::launch launch) {
  const Verdict skipped{.status = Status::Skipped,
                        .message = "Skipped, after several cases ran out of time or memory."};
  std::vector<Attempt> attempts;
  attempts.reserve(cases.size());
  for (const Case& posed : cases) attempts.push_back({.posed = posed, .verdict = skipped});
  auto hidden = std::async(launch, [&] { Sitting(program, true).sit(part, attempts); });
  Sitting(program, false).sit(part, attempts);
  hidden.get();
  return attempts;
}

}  // namespace astarlab::grader
