# GoogleTest and yaml-cpp: the system's if it has them, and otherwise downloaded.
include(FetchContent)

find_package(GTest CONFIG QUIET)
if(NOT GTest_FOUND)
  message(STATUS "GoogleTest is not installed, so it is fetched")
  set(BUILD_GMOCK OFF)
  set(INSTALL_GTEST OFF)
  set(gtest_force_shared_crt ON CACHE BOOL "")
  FetchContent_Declare(googletest
    URL https://github.com/google/googletest/archive/refs/tags/v1.15.2.tar.gz)
  FetchContent_MakeAvailable(googletest)
endif()

find_package(yaml-cpp CONFIG QUIET)
if(NOT yaml-cpp_FOUND)
  message(STATUS "yaml-cpp is not installed, so it is fetched")
  set(YAML_CPP_BUILD_TOOLS OFF CACHE BOOL "")
  set(YAML_CPP_BUILD_CONTRIB OFF CACHE BOOL "")
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)  # CMake 4 refuses this release without it.
  FetchContent_Declare(yaml-cpp
    URL https://github.com/jbeder/yaml-cpp/archive/refs/tags/0.8.0.tar.gz)
  FetchContent_MakeAvailable(yaml-cpp)
  if(NOT MSVC)
    # As does GCC 15 without that header. Its warnings are no student's concern.
    target_compile_options(yaml-cpp PRIVATE -include stdint.h -w)
  endif()
endif()

# yaml-cpp 0.8 renamed its target.
set(yaml_cpp $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
