// That the tuned searches do what the plain one does is tested in grader/solve, on its problems.
#include <gmock/gmock.h>

#include <astarlab/tuned.hpp>

namespace astarlab::reference {
namespace {

constexpr std::uint8_t kEastward = 2;
constexpr State kOrderedBoard = 0xFEDCBA9876543210;

TEST(GridSearch, KeepsNothingFromOneQueryToTheNextHoweverManyThereAre) {
  GridSearch corridor({3, 1, true, {kEastward, kEastward, 0}});
  for (int query = 0; query < 1500; ++query) {
    ASSERT_THAT(corridor.find(0, 2).path.value_or(Path{}).states, testing::ElementsAre(0, 1, 2));
    ASSERT_FALSE(corridor.find(1, 0).path);
  }
}

TEST(GridSearch, RefusesWhatWouldLeadOutsideTheMap) {
  EXPECT_THROW(GridSearch({2, 1, true, {kEastward, kEastward}}), std::invalid_argument);
  EXPECT_THROW(GridSearch({2, 2, true, {0, 0, 0}}), std::invalid_argument);
  EXPECT_THROW(GridSearch({1, 1, true, {0}}).find(0, 1), std::invalid_argument);
}

TEST(FifteenPuzzle, WithTwoTilesSwappedIsAnsweredWithoutASearch) {
  const FifteenPuzzle puzzle{0xEFDCBA9876543210, kOrderedBoard};
  for (const Result& result : {puzzle_ida_star(puzzle), puzzle_a_star(puzzle)}) {
    EXPECT_FALSE(result.path);
    EXPECT_EQ(result.counters.expanded, 0);
  }
}

TEST(FifteenPuzzle, MustHoldEachTileOnce) {
  EXPECT_THROW(puzzle_ida_star({0, kOrderedBoard}), std::invalid_argument);
  EXPECT_THROW(puzzle_a_star({kOrderedBoard, 0}), std::invalid_argument);
}

}  // namespace
}  // namespace astarlab::reference
