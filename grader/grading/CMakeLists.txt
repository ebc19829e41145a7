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
