# You need not edit this file: new source files under src/ are found by themselves.
cmake_minimum_required(VERSION 3.22...3.31)
project(astarlab_assignment LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Debug CACHE STRING "Debug or Release" FORCE)
endif()

enable_testing()
add_subdirectory(tests)

add_custom_target(submission
  COMMAND ${CMAKE_COMMAND} -DZIP=${PROJECT_BINARY_DIR}/submission.zip
          -P ${PROJECT_SOURCE_DIR}/tests/make_zip.cmake
  VERBATIM)
