#include "commands.hpp"

namespace astarlab::grader {
namespace {

class Compare : public CommandTest {
 protected:
  static std::vector<double> column(const SearchRequest& request, const std::string& field) {
    const Json json = json_of(compare, request);
    std::vector<double> values;
    for (const Json& search : json["searches"]) values.push_back(search[field]);
    return values;
  }

  std::string open_field() const {
    std::string rows;
    for (int row = 0; row < 10; ++row) rows += "  ..........\n";
    return case_file("grid: |\n" + rows + "start: 0,0\ngoal: 9,9\n");
  }
};

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Compare, ShowsDijkstraGreedyAndAStarUnlessToldOtherwise) {
  const SearchRequest request{.file = case_file("grid: |\n  S9G\n  ...\n")};
  EXPECT_THAT(column(request, "cost"), ElementsAre(4, 10, 4));
  EXPECT_THAT(column(request, "excess"), ElementsAre(0, 6, 0));
  EXPECT_THAT(compare(request), testing::ContainsRegex("greedy +10 +6 \\(150.0%\\)"));
}

TEST_F(Compare, ShowsWhyTiesMatter) {
  EXPECT_THAT(column({.file = open_field(), .ties = "larger_g,smaller_g"}, "expanded"),
              ElementsAre(18, 99));
  EXPECT_THAT(column({.file = open_field(), .ties = "smaller_g", .scale = "1,1.01"}, "expanded"),
              ElementsAre(99, 18));
}

TEST_F(Compare, MeasuresExcessFromTheTrueOptimumEvenIfNoRowFindsIt) {
  EXPECT_THAT(column({.file = case_file(kInconsistentCase), .ties = "all"}, "excess"),
              ElementsAre(1, 1, 1, 1));
}

TEST_F(Compare, RunsEveryCombinationOfItsOptions) {
  EXPECT_THAT(
      column({.file = case_file(kInconsistentCase), .heuristic = "table,zero", .reopen = "all"},
             "cost"),
      ElementsAre(5, 4, 4, 4));
}

TEST_F(Compare, ShowsTheCostsOfOpenListsAndHashFunctionsOnOneAndTheSameSearch) {
  const SearchRequest lists{.file = open_field(), .open_list = "all"};
  EXPECT_THAT(column(lists, "expanded"), ElementsAre(18, 18, 18));
  EXPECT_GT(column(lists, "comparisons")[0], column(lists, "comparisons")[2]);
  EXPECT_THAT(compare(lists), HasSubstr("moves"));
  const SearchRequest hashes{.file = open_field(), .hash = "all"};
  EXPECT_THAT(column(hashes, "expanded"), Each(18));
  EXPECT_THAT(compare(hashes), HasSubstr("probes"));
}

TEST_F(Compare, PutsEverySearchOnItsPageHoweverManyThereAre) {
  EXPECT_THAT(compare({.file = open_field(), .ties = "all", .scale = "1,2", .format = "html"}),
              HasSubstr("ties oldest_first, scale 2"));
}

}  // namespace
}  // namespace astarlab::grader
