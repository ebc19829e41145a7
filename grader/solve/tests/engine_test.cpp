#include "solve/engine.hpp"

#include <gtest/gtest.h>

#include "common/random.hpp"
#include "problems/puzzle.hpp"

namespace astarlab::grader {
namespace {

constexpr State kSolvedBoard = 0xFEDCBA9876543210;

void expect_same_as_plain(const World& world, const reference::Settings& settings) {
  reference::ExpansionLog log;
  const reference::Result plain = run_plain(world, settings, &log);
  std::vector<State> expansions;
  const reference::Result fastest = run_fastest(world, settings, &expansions);
  if (settings.algorithm != reference::Algorithm::IdaStar) {
    EXPECT_EQ(expansions, log.states);
  }
  EXPECT_EQ(fastest.path.value_or(Path{}).states, plain.path.value_or(Path{}).states);
  EXPECT_EQ(fastest.path.value_or(Path{}).cost, plain.path.value_or(Path{}).cost);
  EXPECT_EQ(fastest.counters.expanded, plain.counters.expanded);
  EXPECT_EQ(fastest.counters.generated, plain.counters.generated);
  EXPECT_EQ(fastest.bounds, plain.bounds);
  EXPECT_EQ(fastest.gave_up, plain.gave_up);
}

GridSpec scattered_grid(Random& random, int longest_side) {
  GridSpec spec{.width = random.between(1, longest_side),
                .height = random.between(1, longest_side),
                .moves = random.percent(70) ? 8 : 4,
                .corner_cutting = random.percent(30)};
  spec.heuristic = spec.moves == 8 ? GridHeuristic::Octile : GridHeuristic::Manhattan;
  const int walls = random.between(0, 40);
  const int water = random.pick<int>({0, 0, 20});
  for (int cell = 0; cell < spec.width * spec.height; ++cell) {
    spec.cells.push_back(random.percent(walls) ? GridSpec::kWall : 1);
    spec.water.push_back(random.percent(water) ? 1 : 0);
  }
  spec.start = random.below(spec.cells.size());
  spec.goal = random.below(spec.cells.size());
  spec.cells[spec.start] = spec.cells[spec.goal] = 1;
  return spec;
}

State scrambled_board(State board, int moves, Random& random) {
  const Puzzle puzzle({4, 4, board, board});
  for (int move = 0; move < moves; ++move) board = random.pick(puzzle.successors(board)).to;
  return board;
}

TEST(TunedGridSearch, DoesJustWhatThePlainSearchDoes) {
  for (int seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Grid grid(scattered_grid(random, seed % 20 == 0 ? 200 : 24));
    ASSERT_TRUE(tuned_map(grid, {}));
    expect_same_as_plain(grid, {});
  }
}

TEST(TunedGridSearch, StandsBackWhereItWouldDiffer) {
  const GridSpec corridor{.width = 3, .height = 1, .cells = {1, 1, 1}, .goal = 2};
  EXPECT_FALSE(tuned_map(Grid(corridor), {.algorithm = reference::Algorithm::Greedy}));
  EXPECT_FALSE(tuned_map(Grid(corridor), {.options = {.ties = {Tie::SmallerG}}}));
  EXPECT_FALSE(tuned_map(Grid(corridor), {.options = {.heuristic_scale = 2}}));
  EXPECT_FALSE(tuned_map(Grid({.width = 3, .height = 1, .cells = {1, 5, 1}}), {}));
  EXPECT_FALSE(tuned_map(Grid({.width = 3, .height = 1, .cells = {1, 1, 1}, .moves = 8}), {}));
}

TEST(TunedPuzzleSearches, DoJustWhatThePlainOnesDoUpToTheirLimit) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const State goal = scrambled_board(kSolvedBoard, 99, random);
    const Puzzle puzzle({4, 4, scrambled_board(goal, 2 * seed, random), goal});
    expect_same_as_plain(puzzle, {.max_expansions = 3000});
    expect_same_as_plain(puzzle,
                         {.algorithm = reference::Algorithm::IdaStar, .max_expansions = 3000});
  }
}

}  // namespace
}  // namespace astarlab::grader
