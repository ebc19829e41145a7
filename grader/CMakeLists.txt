# In order of dependency: a folder uses only those above it.
add_subdirectory(common)
add_subdirectory(problems)
add_subdirectory(judge)
add_subdirectory(report)
