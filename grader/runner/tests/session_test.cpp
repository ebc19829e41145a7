#include "runner/tests/support.hpp"

namespace astarlab::grader {

TEST(Session, AnswersUnderEveryIsolation) {
  for (const Isolation isolation : kConfiningIsolations) {
    if (isolation_fault(isolation)) continue;
    const Build build = build_answer(
        {{"answer.cpp", "const char* answer(const char* r) { return *r ? r : *(char**)8; }"}},
        isolation);
    EXPECT_EQ(answer_of(build, "hello"), "hello");
    EXPECT_THAT(answer_of(build), HasSubstr("segmentation fault"));
    std::cout << isolation_name(isolation)
              << answer_of(build_answer({{"answer.cpp", "int x;"}}, isolation));
  }
}

}  // namespace astarlab::grader
