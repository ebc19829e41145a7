find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

include(viewer/embed.cmake)
astarlab_embed_viewer(${CMAKE_CURRENT_BINARY_DIR}/viewer_page.inc)

astarlab_library(report
  SOURCES drawing.cpp html.cpp posthoc.cpp scene.cpp
  LINKS astarlab_judge astarlab_problems fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(astarlab_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
