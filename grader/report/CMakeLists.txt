find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

include(viewer/embed.cmake)
astarlab_embed_viewer(${CMAKE_CURRENT_BINARY_DIR}/viewer_page.inc)

astarlab_library(report
  SOURCES autolab.cpp drawing.cpp formats.cpp json_report.cpp text_report.cpp findings.cpp github.cpp gradescope.cpp html.cpp junit.cpp
          markdown.cpp posthoc.cpp prairielearn.cpp scene.cpp user_text.cpp
          comparison_text.cpp solution_json.cpp solution_text.cpp step_lists.cpp validation.cpp
  LINKS astarlab::reference astarlab_judge astarlab_problems fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(astarlab_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

astarlab_tests(report
  SOURCES tests/platforms_test.cpp tests/posthoc_test.cpp tests/viewer_test.cpp
  LINKS astarlab_report astarlab_reference astarlab_runner astarlab_cases)
