astarlab_library(packaging SOURCES assignment_files.cpp package.cpp zip.cpp LINKS astarlab_grading)

astarlab_tests(packaging
  SOURCES tests/package_test.cpp
  LINKS astarlab_packaging
  NEEDS astarlab)
if(ASTARLAB_TESTS)
  target_compile_definitions(packaging_tests PRIVATE ASTARLAB_COMMAND="$<TARGET_FILE:astarlab>")
endif()
