find_package(benchmark QUIET)
find_path(ASTARLAB_BOOST_GRAPH_DIR boost/graph/astar_search.hpp)
if(NOT benchmark_FOUND OR NOT ASTARLAB_BOOST_GRAPH_DIR)
  return()
endif()

# It times the searches as `solve` runs them, so it links the grader; the library does not.
add_executable(astarlab_benchmarks EXCLUDE_FROM_ALL engine_benchmarks.cpp)
astarlab_configure(astarlab_benchmarks -O3)
target_include_directories(astarlab_benchmarks SYSTEM PRIVATE ${ASTARLAB_BOOST_GRAPH_DIR})
target_compile_definitions(astarlab_benchmarks PRIVATE NDEBUG ASTARLAB_DATA_DIR="${ASTARLAB_DATA_DIR}")
target_link_libraries(astarlab_benchmarks PRIVATE astarlab_solve benchmark::benchmark)
set_target_properties(astarlab_benchmarks PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
