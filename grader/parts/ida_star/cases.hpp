// The cases on which every right IDA* ends, whatever its cycle check.
#pragma once
#include <astarlab/reference.hpp>

#include "parts/ida_star/portable/check.hpp"

namespace astarlab::grader {

inline constexpr std::size_t kMostIdaStarExpansions = 500'000;

reference::Settings ida_star_settings();

struct IdaStarCase {
  std::shared_ptr<const IdaStarCheck> check;  // Null if the case would be unfair,
  std::string objection;                      // and then this says why.
};

IdaStarCase make_ida_star_case(const WorldPtr& world, bool checks_memory);

}  // namespace astarlab::grader
