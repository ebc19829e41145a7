# Each is a folder that declares the target astarlab_part_NAME and defines make_NAME_part.
set(parts
  astar
  heuristics
  heap
  memory
)

foreach(part IN LISTS parts)
  add_subdirectory(${part})
  list(APPEND part_targets astarlab_part_${part})
  string(APPEND PART_DECLARATIONS "std::unique_ptr<Part> make_${part}_part(Keys& settings);\n")
  string(APPEND PART_ENTRIES "{\"${part}\", make_${part}_part}, ")
endforeach()

configure_file(known_parts.cpp.in known_parts.cpp @ONLY)
astarlab_library(parts SOURCES ${CMAKE_CURRENT_BINARY_DIR}/known_parts.cpp LINKS ${part_targets})
