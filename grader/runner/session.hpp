#pragma once
#include <memory>
#include <string>
#include <string_view>

#include "common/record.hpp"
#include "runner/program.hpp"

namespace astarlab::grader {

struct SessionOptions {
  // Fills freed memory with rubbish, so that a dangling pointer fails every time. It costs time.
  bool scribble_freed_memory = false;
};

// One confined process that answers requests in turn. Sessions in different threads do not meet.
class Session {
 public:
  explicit Session(std::shared_ptr<const Program> program, SessionOptions options = {});
  ~Session();

  // Whatever the student's code does comes back as a Record; only the grader's faults throw.
  Record run(std::string_view request, const Limits& limits);

  // False once a run has ended the process. Then it takes a new Session.
  bool alive() const;

  // The end of what a Sanitized program printed, its report included. A Plain one's output is
  // dropped.
  std::string error_output() const;

 private:
  struct Process;
  std::unique_ptr<Process> process_;
};

}  // namespace astarlab::grader
