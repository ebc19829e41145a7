astarlab_library(course
  SOURCES case_text.cpp folders.cpp init.cpp offer.cpp specimens.cpp trial.cpp validate.cpp
  LINKS astarlab_packaging)
