# Packs src/ and include/ into the file ZIP.
cmake_minimum_required(VERSION 3.22)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf "${ZIP}" --format=zip src include
  WORKING_DIRECTORY "${root}" COMMAND_ERROR_IS_FATAL ANY)
message("Submit ${ZIP}")
