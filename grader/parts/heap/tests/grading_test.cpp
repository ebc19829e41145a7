#include "parts/tests/support.hpp"

namespace astarlab::grader {
namespace {

constexpr const char* kChoiceOfChild =
    "if (child + 1 < size() && smaller(child + 1, child)) ++child;";
constexpr const char* kRepairAfterDecrease = "    sift_up(slot);";

TEST(HeapPart, ChargesAnUnwrittenFunctionOnlyTheGroupsThatCallIt) {
  const PartResult result =
      Draft("heap")
          .with("#include <utility>", "#include <astarlab/not_implemented.hpp>\n#include <utility>")
          .with("Entry smallest = top();", "throw astarlab::NotImplemented{}; Entry smallest;")
          .graded();
  EXPECT_EQ(result.score, 11);
  EXPECT_THAT(result.diagnoses, IsEmpty());
}

TEST(HeapPart, FindsMistakesInTwoFunctionsWithShortExamplesThatReplay) {
  Draft draft("heap");
  draft.with(kChoiceOfChild, "").with(kRepairAfterDecrease, "sift_down(slot);");
  const PartResult result = draft.graded();
  ASSERT_THAT(mistakes_in(result),
              UnorderedElementsAre("smaller-child-not-chosen", "key-changed-in-heap"));
  for (const Diagnosis& diagnosis : result.diagnoses) {
    EXPECT_LE(diagnosis.example_states, 5);
    EXPECT_EQ(draft.graded_on(diagnosis.example).score, 0);
    EXPECT_EQ(Draft("heap").graded_on(diagnosis.example).score, 1);
  }
}

TEST(HeapPart, ReportsAMaxHeapOnceThoughEveryFunctionFails) {
  const PartResult result = Draft("heap").with("key < entries_[b]", "key > entries_[b]").graded();
  EXPECT_THAT(mistakes_in(result), ElementsAre("largest-key-first"));
}

TEST(HeapPart, SeesPositionsThatOnlyPopLeavesStale) {
  const PartResult result =
      Draft("heap")
          .with("swap_slots(slot, child);", "std::swap(entries_[slot], entries_[child]);")
          .graded();
  EXPECT_THAT(mistakes_in(result), ElementsAre("positions-stale"));
}

TEST(HeapPart, ChargesALinearSearchFromTheBackOnlyTheCostOfDecreaseKey) {
  const PartResult result =
      Draft("heap")
          .with("const std::size_t slot = slot_of_.at(item);",
                "std::size_t slot = size() - 1; while (entries_[slot].item != item) --slot;")
          .graded();
  EXPECT_EQ(result.score, 18);
  EXPECT_THAT(mistakes_in(result), ElementsAre("linear-search"));
}

TEST(HeapPart, EndsAnEndlessLoopByCountingAndGoesOnToTheOtherFunctions) {
  const PartResult result =
      Draft("heap")
          .with("if (!smaller(child, slot)) return;", "if (!smaller(child, slot)) continue;")
          .graded();
  EXPECT_THAT(mistakes_in(result), ElementsAre("operation-never-ends"));
  for (const CaseResult& marked : result.cases) {
    EXPECT_TRUE(marked.status == Status::Passed || marked.status == Status::Failed) << marked.name;
  }
}

TEST(HeapPart, BansReadyMadeHeapsOnlyWhereTheAssignmentDoes) {
  Draft draft("heap");
  draft.with("#include <utility>", "#include <algorithm>\n#include <utility>")
      .with("sift_up(size() - 1);",
            "std::ranges::push_heap(entries_, std::greater{}, &Entry::key);");
  const PartResult refused = draft.graded();
  EXPECT_EQ(refused.score, 0);
  EXPECT_THAT(refused.message, HasSubstr("uses the library's push_heap"));

  const Scratch folder(Isolation::None);
  write_file(
      folder.path() / "lenient.yaml",
      "parts: [{name: heap, groups: [{name: push, marks: 3, cases: {generate: operations}}]}]");
  EXPECT_EQ(draft.graded_by(read_assignment(folder.path() / "lenient.yaml")).score, 3);
}

}  // namespace
}  // namespace astarlab::grader
