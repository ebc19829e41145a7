// Runs the reference on a world, by a tuned search wherever one applies.
#pragma once
#include <astarlab/reference.hpp>
#include <astarlab/tuned.hpp>
#include <optional>
#include <vector>

#include "problems/grid.hpp"
#include "problems/world.hpp"

namespace astarlab::grader {

// The plain search, with every counter. An unsolvable puzzle is answered at once.
reference::Result run_plain(const World& world, reference::Settings settings,
                            reference::Observer* observer = nullptr);

// The same path and expansions, sooner. Of the counters, `expanded` and `generated` are sure to be
// kept. IDA* adds nothing to `expansions`, since its runs are too long to list.
reference::Result run_fastest(const World& world, const reference::Settings& settings,
                              std::vector<State>* expansions = nullptr);

// Limits on expansions that keep a search under two gigabytes: for run_plain, and for
// run_fastest. IDA* on a puzzle needs no memory and always ends, so it has none.
inline constexpr std::uint64_t kPlainExpansions = 5'000'000;
std::uint64_t fastest_expansions(const World& world, const reference::Settings& settings);

// The map for the tuned grid search, if that would do just what the plain one does.
std::optional<reference::GridMap> tuned_map(const Grid& grid, const reference::Settings& settings);

}  // namespace astarlab::grader
