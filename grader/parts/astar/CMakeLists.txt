astarlab_library(part_astar SOURCES part.cpp rules.cpp LINKS astarlab_search_diagnosis)
astarlab_probe(astar SOURCES portable/driver.cpp)
