# In order of dependency: a folder uses only those above it.
add_subdirectory(common)
add_subdirectory(problems)
add_subdirectory(judge)
add_subdirectory(cases)
add_subdirectory(report)
add_subdirectory(probe)
add_subdirectory(runner)
add_subdirectory(scripts)
