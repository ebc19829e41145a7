astarlab_library(course
  SOURCES case_text.cpp folders.cpp handout.cpp init.cpp offer.cpp portable_code.cpp rules_page.cpp
          specimens.cpp trial.cpp validate.cpp
  LINKS astarlab_packaging)

if(NOT ASTARLAB_TESTS)
  return()
endif()

astarlab_tests(course
  SOURCES tests/handout_test.cpp tests/init_test.cpp tests/validate_test.cpp
  LINKS astarlab_course
  NEEDS astarlab)
target_compile_definitions(course_tests PRIVATE ASTARLAB_COMMAND="$<TARGET_FILE:astarlab>")

find_program(ASTARLAB_PYTHON python3 HINTS /usr/bin REQUIRED)
# The students' own builds take their time whatever the grader was built with, so once is enough.
set(suites schemas)
if(NOT ASTARLAB_SANITIZE)
  list(APPEND suites at_home.Handout at_home.TemplateInTheRepository)
endif()
foreach(suite IN LISTS suites)
  add_test(NAME course.${suite} COMMAND ${ASTARLAB_PYTHON} -B -m unittest -v test_${suite}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/tests)
  set_tests_properties(course.${suite} PROPERTIES
    LABELS course
    SKIP_REGULAR_EXPRESSION "OK \\(skipped="
    ENVIRONMENT "ASTARLAB=${ASTARLAB_BIN_DIR}/astarlab")
endforeach()
