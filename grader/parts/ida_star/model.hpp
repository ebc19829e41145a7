// IDA* with mistakes built in.
#pragma once
#include "diagnosis/lineup.hpp"
#include "parts/ida_star/portable/check.hpp"

namespace astarlab::grader {

enum IdaStarMistake : MistakeFlags {
  kGoalAboveBound = 1U << 0,
  kNextBoundWrong = 1U << 1,
  kFirstBoundWrong = 1U << 2,
  kVisitedKept = 1U << 3,
  kBoundsMisreported = 1U << 4,
  kMemoryNotLinear = 1U << 5,
  kNoPathMishandled = 1U << 6,
  kBestFirst = 1U << 7,
};

// Whether IDA* with these mistakes, built in one of the usual ways, makes this very run.
bool model_makes_run(MistakeFlags mistakes, const IdaStarCheck& check, const IdaStarRun& run);

}  // namespace astarlab::grader
