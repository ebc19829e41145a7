astarlab_library(diagnosis
  SOURCES
    crash.cpp
    crash_report.cpp
    examiner.cpp
    lineup.cpp
    search_scene.cpp
    shrinker.cpp
    sketch.cpp
    variant_lineup.cpp
  LINKS astarlab_oracle astarlab_report astarlab_runner astarlab_solve)

add_subdirectory(search)
