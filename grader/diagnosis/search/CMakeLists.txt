# Hundreds of models are tried on hundreds of runs, so this much is optimised.
astarlab_library(search_models HOT
  SOURCES evidence.cpp model.cpp model_lists.cpp
  LINKS astarlab_cases)

astarlab_library(search_diagnosis
  SOURCES
    diagnose.cpp
    example.cpp
    extra_cases.cpp
    heap_experiment.cpp
    hypothesis.cpp
    kept_state.cpp
    lab.cpp
    mistakes.cpp
    walkthrough.cpp
  LINKS astarlab_diagnosis astarlab_search_models)
