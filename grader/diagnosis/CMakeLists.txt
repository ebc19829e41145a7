astarlab_library(diagnosis
  SOURCES
    examiner.cpp
    search_scene.cpp
  LINKS astarlab_oracle astarlab_report astarlab_runner)
