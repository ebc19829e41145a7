astarlab_library(common HOT SOURCES files.cpp text.cpp)
astarlab_tests(common SOURCES tests/common_test.cpp LINKS astarlab_common)
