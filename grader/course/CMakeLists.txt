astarlab_library(course
  SOURCES case_text.cpp folders.cpp handout.cpp init.cpp offer.cpp portable_code.cpp rules_page.cpp
          specimens.cpp trial.cpp validate.cpp
  LINKS astarlab_packaging)
