astarlab_library(oracle
  SOURCES answers.cpp search_generators.cpp
  LINKS astarlab_cases astarlab::reference)
