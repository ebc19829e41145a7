astarlab_library(judge HOT SOURCES check.cpp LINKS astarlab_problems)
