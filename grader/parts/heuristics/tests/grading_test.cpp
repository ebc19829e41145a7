#include "parts/tests/support.hpp"

namespace astarlab::grader {
namespace {

constexpr const char* kManhattanFormula = "return step_cost * (std::abs(from.x - goal.x)";

TEST(HeuristicsPart, ChargesAnUnwrittenFunctionOnlyItsOwnMarks) {
  const PartResult result =
      Draft("heuristics")
          .with("#include <cmath>", "#include <astarlab/not_implemented.hpp>\n#include <cmath>")
          .with("const int across", "throw astarlab::NotImplemented{}; const int across")
          .graded();
  EXPECT_EQ(result.score, 17);
  EXPECT_THAT(result.diagnoses, IsEmpty());
}

TEST(HeuristicsPart, FindsTwoMistakesInOneFunctionWithExamplesThatReplay) {
  Draft draft("heuristics");
  draft.with("board[index] != kBlank && board[index] != goal[index]", "board[index] != index");
  const PartResult result = draft.graded();
  ASSERT_THAT(mistakes_in(result), ElementsAre("blank-counted", "fixed-goal-layout"));
  for (const Diagnosis& diagnosis : result.diagnoses) {
    EXPECT_EQ(diagnosis.confidence, Confidence::Exact);
    EXPECT_EQ(draft.graded_on(diagnosis.example).score, 0);
    EXPECT_EQ(Draft("heuristics").graded_on(diagnosis.example).score, 1);
  }
  EXPECT_NE(result.diagnoses[0].example, result.diagnoses[1].example);
}

TEST(HeuristicsPart, MakesNoGuessWhereNoMistakeFits) {
  const PartResult result =
      Draft("heuristics")
          .with(kManhattanFormula, concat("if (from.x == 3) return 1;", kManhattanFormula))
          .graded();
  EXPECT_THAT(result.diagnoses, IsEmpty());
  EXPECT_THAT(result.smallest_failure.value_or(Diagnosis{}).example, HasSubstr("from: [3, 1]"));
}

TEST(HeuristicsPart, FindsAFreshExampleWhenOnlyHiddenCasesFail) {
  // Both public goals have the blank in a corner.
  const PartResult result =
      Draft("heuristics")
          .with("int moves = tile_manhattan_distance(board, goal);",
                "int moves = tile_manhattan_distance(board, goal) + (homes[0].x == 1 ? 1 : 0);")
          .graded();
  ASSERT_THAT(mistakes_in(result), ElementsAre("inadmissible"));
  const Assignment assignment = read_assignment(bundled_assignment(), {"heuristics"});
  const std::string hidden =
      assignment.parts[0].groups.back().cases.back().make(assignment.seed).check->to_yaml();
  const std::string& example = result.diagnoses[0].example;
  const std::string goal = example.substr(example.find("goals: [") + 8, 17);
  EXPECT_THAT(hidden, testing::Not(HasSubstr(goal)));
  EXPECT_EQ(result.score, 17);
}

}  // namespace
}  // namespace astarlab::grader
