astarlab_library(reference HOT SOURCES
  src/best_first.cpp src/closed_list.cpp src/ida_star.cpp src/open_list.cpp src/search.cpp)
target_include_directories(astarlab_reference
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
add_library(astarlab::reference ALIAS astarlab_reference)
