astarlab_library(diagnosis
  SOURCES
    crash.cpp
    crash_report.cpp
    examiner.cpp
    search_scene.cpp
    shrinker.cpp
  LINKS astarlab_oracle astarlab_report astarlab_runner)

add_subdirectory(search)
