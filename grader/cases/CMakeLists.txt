find_package(yaml-cpp REQUIRED)
# yaml-cpp 0.8 renamed its target.
set(yaml_cpp $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

astarlab_library(cases
  SOURCES
    case_file.cpp
    csv.cpp
    dimacs.cpp
    field.cpp
    graph_format.cpp
    grid_format.cpp
    keys.cpp
    lines.cpp
    moving_ai.cpp
    network.cpp
    puzzle_format.cpp
    real_inputs.cpp
    remarks.cpp
    search_check.cpp
    search_format.cpp
    tree_format.cpp
    world_format.cpp
    yaml.cpp
  LINKS astarlab_judge ${yaml_cpp})

astarlab_tests(cases
  SOURCES
    tests/any_bytes_test.cpp
    tests/case_file_test.cpp
    tests/real_inputs_test.cpp
  LINKS astarlab_cases)

if(ASTARLAB_FUZZ)
  add_subdirectory(fuzz)
endif()
