# A generator expression keeps Visual Studio and Xcode from adding a folder for the configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

include(libraries.cmake)
include(targets.cmake)
include(parts.cmake)
add_helpers()
