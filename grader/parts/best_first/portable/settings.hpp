#pragma once
#include <cstddef>

namespace astarlab::grader {

enum class BestFirstKind { Beam, DynamicWeighting };

// A request is that of a search, and then these.
struct VariantSettings {
  BestFirstKind variant;
  std::size_t width = 0;  // For a beam.
  double epsilon = 0;     // For dynamic weighting.
  std::size_t anticipated_depth = 0;
};

}  // namespace astarlab::grader
