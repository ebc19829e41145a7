astarlab_library(grading
  SOURCES
    assignment.cpp
    exam.cpp
    fingerprint.cpp
    grade.cpp
    group_reader.cpp
    marking.cpp
    part_grader.cpp
    result_cache.cpp
  LINKS astarlab_parts)

astarlab_tests(grading SOURCES tests/grading_test.cpp LINKS astarlab_grading NEEDS astarlab_toolkit)
