#pragma once
#include <cstddef>

namespace astarlab::grader {

struct Limits {
  double cpu_seconds = 1;  // For one case.
  // For one case, of time spent asleep. Waiting for a core does not count, so that a busy machine
  // changes no mark.
  double wall_seconds = 1;
  std::size_t memory_mb = 512;
  double compile_seconds = 20;
};

}  // namespace astarlab::grader
