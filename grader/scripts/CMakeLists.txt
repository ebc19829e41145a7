if(NOT ASTARLAB_TESTS)
  return()
endif()

# The distribution's Python comes first, as in the command itself: it sees the packages from apt.
find_program(ASTARLAB_PYTHON python3 HINTS /usr/bin REQUIRED)

foreach(suite exports gradebooks overview command cluster term)
  add_test(NAME class.${suite} COMMAND ${ASTARLAB_PYTHON} -B -m unittest -v test_${suite}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/tests)
  set_tests_properties(class.${suite} PROPERTIES
    LABELS class
    SKIP_REGULAR_EXPRESSION "OK \\(skipped="
    ENVIRONMENT "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR};ASTARLAB=${ASTARLAB_BIN_DIR}/astarlab;ASTARLAB_CACHE=${CMAKE_CURRENT_BINARY_DIR}/cache")
endforeach()
