#include "course/tests/course_folder.hpp"
#include "grading/assignment.hpp"

namespace astarlab::grader {
namespace {

using Init = CourseFolder;

TEST_F(Init, GivesEachAssignmentASeedOfItsOwn) {
  ASSERT_EQ(astarlab("init one"), 0);
  ASSERT_EQ(astarlab("init 'week 2'"), 0);
  const std::uint64_t one = read_assignment(path("one/assignment.yaml")).seed;
  const std::uint64_t two = read_assignment(path("week 2/assignment.yaml")).seed;
  EXPECT_NE(one, two);
  EXPECT_GT(one | two, std::uint64_t{1} << 32);
}

TEST_F(Init, WritesAnAssignmentThatCanBeAppendedTo) {
  ASSERT_EQ(astarlab("init ."), 0);
  put("assignment.yaml", text_of("assignment.yaml") + "hidden_marks: after_published\n");
  EXPECT_EQ(read_assignment(path("assignment.yaml")).hidden_marks_shown, Release::AfterPublishing);
}

TEST_F(Init, PointsEditorsToSchemasThatAreThere) {
  ASSERT_EQ(astarlab("init ."), 0);
  for (const std::string file : {"assignment.yaml", "public/astar/basics.yaml"}) {
    const std::string first_line = split(text_of(file), '\n').at(0);
    ASSERT_THAT(first_line, testing::StartsWith("# yaml-language-server: $schema="));
    EXPECT_TRUE(is_regular_file(path(file).parent_path() / split(first_line, '=').at(1))) << file;
  }
}

TEST_F(Init, WritesNothingIfAFileIsInTheWay) {
  put("course/assignment.yaml", "an afternoon's work");
  EXPECT_EQ(astarlab("init course"), 2);
  EXPECT_THAT(text_of("log"), testing::HasSubstr("assignment.yaml would be overwritten"));
  EXPECT_EQ(text_of("course/assignment.yaml"), "an afternoon's work");
  EXPECT_FALSE(exists(path("course/public")));
}

}  // namespace
}  // namespace astarlab::grader
