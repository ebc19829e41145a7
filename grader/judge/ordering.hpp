// What the options say about which open state goes first.
#pragma once
#include <algorithm>
#include <array>
#include <astarlab/search.hpp>
#include <cmath>
#include <span>

namespace astarlab::grader {

// From when a state's age dates. Right solvers differ in this, so each reading is accepted.
enum class AgeReading {
  LastImprovement,  // The reference's.
  FirstInsertion,
  LastInsertion,  // As the first, but a reopening counts.
  LastGenerationAtBestG,
};

// Any chain of tie rules comes down to a rule on g and then a rule on age: a second rule on g finds
// nothing left to decide, and no two states are of one age.
struct TieOrder {
  int g_sign = 0;    // Ties go to the least g_sign * g,
  int age_sign = 0;  // and then to the least age_sign * (time of insertion).

  explicit TieOrder(const std::vector<Tie>& ties) {
    for (const Tie tie : ties) {
      if (age_sign != 0) break;
      if (tie == Tie::NewestFirst || tie == Tie::OldestFirst) {
        age_sign = tie == Tie::OldestFirst ? 1 : -1;
      } else if (g_sign == 0) {
        g_sign = tie == Tie::SmallerG ? 1 : -1;
      }
    }
  }

  // The readings that can make a difference.
  std::span<const AgeReading> readings() const {
    static constexpr std::array kAll{AgeReading::LastImprovement, AgeReading::FirstInsertion,
                                     AgeReading::LastInsertion, AgeReading::LastGenerationAtBestG};
    return {kAll.data(), age_sign == 0 ? 1 : kAll.size()};
  }
};

// With eighths, f is exact and unequal values still differ by more than a student's 1e-9.
inline bool is_exact_scale(double scale) { return 8 * scale == std::floor(8 * scale); }

// At any other scale, f values this close may go either way.
inline double f_tolerance(double f) { return std::max(1e-9, 1e-12 * std::abs(f)); }

}  // namespace astarlab::grader
