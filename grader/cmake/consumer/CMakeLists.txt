# Another project that uses the search library. .ci/check-install builds it both ways.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(ASTARLAB_SOURCES)
  include(FetchContent)
  FetchContent_Declare(astarlab SOURCE_DIR ${ASTARLAB_SOURCES})
  FetchContent_MakeAvailable(astarlab)
else()
  find_package(astarlab 0.1 REQUIRED)
endif()

add_executable(doubling doubling.cpp)
target_link_libraries(doubling PRIVATE astarlab::reference)
