# Each example is graded by the real command, and must fare as its folder's name says.
if(NOT ASTARLAB_TESTS)
  return()
endif()

file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     right/* wrong/* parts/*/right/* parts/*/wrong/*)
foreach(example IN LISTS examples)
  string(REPLACE "/" "." name ${example})
  add_test(NAME examples.${name}
           COMMAND ${ASTARLAB_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/tests/check_example.py ${example})
  set_tests_properties(examples.${name} PROPERTIES
    LABELS examples ENVIRONMENT "${ASTARLAB_TEST_ENVIRONMENT}")
endforeach()
