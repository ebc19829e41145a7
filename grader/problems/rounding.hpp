// Rounding must never decide a mark. Every cost and h that a student gets is a multiple of one
// grain, so sums are exact in a double, and values that differ do so by more than 1e-9.
// Costs round up and estimates down, which keeps a heuristic admissible and consistent.
#pragma once
#include <cmath>

namespace astarlab::grader {

inline constexpr double kFineGrain = 0x1p-26;

// Sums beyond this leave a double no room for the fine grain, and whole numbers are used.
inline constexpr double kLargestFineSum = 0x1p26;

// sqrt(2), rounded up to the fine grain.
inline constexpr double kDiagonalCost = 94906266 * kFineGrain;

inline double round_cost(double cost, double grain = kFineGrain) {
  return std::ceil(cost / grain) * grain;
}

inline double round_estimate(double h, double grain = kFineGrain) {
  return std::floor(h / grain) * grain;
}

}  // namespace astarlab::grader
