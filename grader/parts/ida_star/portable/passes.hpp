// Whether a run's expansions were those of IDA*, under any cycle check and any order of successors.
#pragma once
#include "judge/order.hpp"
#include "parts/ida_star/portable/pass_replay.hpp"

namespace astarlab::grader {

struct PassFinding {
  std::optional<IllegalStep> illegal;
  std::vector<double> bounds;  // Of the passes that were made legally.
  bool bounds_agree = false;   // With those that the student reported, after a legal run.
  std::shared_ptr<const PassReplay::History> history;
};

PassFinding check_passes(const World& world, const SearchRun& run,
                         const std::vector<double>& reported_bounds, std::size_t steps_kept = 0);

// "0, 3, 4"
std::string describe_bounds(const std::vector<double>& bounds);

}  // namespace astarlab::grader
