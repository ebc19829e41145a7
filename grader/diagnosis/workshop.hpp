#pragma once
#include <future>
#include <map>
#include <mutex>
#include <string>
#include <tuple>

#include "runner/program.hpp"

namespace astarlab::grader {

// Builds a submission's programs, each at most once however many parts and threads ask for it.
class Workshop {
 public:
  explicit Workshop(const Submission& submission) : submission_(submission) {}

  const Submission& submission() const { return submission_; }

  Build build(const BuildOrder& order) {
    std::unique_lock lock(mutex_);
    std::shared_future<Build>& slot = builds_[{order.file, order.driver, order.flavour}];
    if (!slot.valid()) {
      slot = std::async(std::launch::deferred,
                        [this, order] { return build_program(submission_, order); });
    }
    const std::shared_future<Build> build = slot;
    lock.unlock();
    return build.get();
  }

 private:
  const Submission& submission_;
  std::mutex mutex_;
  std::map<std::tuple<std::string, std::string, Flavour>, std::shared_future<Build>> builds_;
};

}  // namespace astarlab::grader
