# Runs PROGRAM on the file CASES for at most SECONDS, and puts a crash or an endless loop in words.
cmake_minimum_required(VERSION 3.22)

set(judged_wrong 10)  # As in case_tests.cpp.
set(bad_file 2)

execute_process(COMMAND "${PROGRAM}" "${CASES}" TIMEOUT ${SECONDS} RESULT_VARIABLE ending)

# As on the server, code that cannot survive the warm-up does not lose the case for that.
if(NOT ending MATCHES "^(0|${judged_wrong}|${bad_file})$")
  execute_process(COMMAND "${PROGRAM}" --only-warm-up "${CASES}"
    TIMEOUT 3 RESULT_VARIABLE warm_up_ending OUTPUT_QUIET ERROR_QUIET)
  if(NOT warm_up_ending STREQUAL "0" AND (EXISTS "${PROGRAM}" OR EXISTS "${PROGRAM}.exe"))
    message("Your code did not survive the warm-up. Here is the case without it.")
    execute_process(COMMAND "${PROGRAM}" --no-warm-up "${CASES}"
      TIMEOUT ${SECONDS} RESULT_VARIABLE ending)
  endif()
endif()

if(ending STREQUAL "0")
  return()
elseif(NOT EXISTS "${PROGRAM}" AND NOT EXISTS "${PROGRAM}.exe")
  message(FATAL_ERROR "This part is not built. Run cmake --build build, and mend what it reports.")
elseif(ending STREQUAL bad_file)
  message(FATAL_ERROR "The case file cannot be read.")
elseif(ending MATCHES "timeout")
  message("timed_out: Your code was still running after ${SECONDS} seconds.")
elseif(NOT ending STREQUAL judged_wrong)
  message("crashed: Your code ended the program (${ending}).")
endif()
message("To debug it, run:\n  \"${PROGRAM}\" --no-warm-up \"${CASES}\"")
message(FATAL_ERROR "Not passed.")
