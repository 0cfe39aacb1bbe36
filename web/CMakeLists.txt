# The playground, which is built on the package wend-grid.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  return()
endif()

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/*.js style/*.css)
set(package ${PROJECT_BINARY_DIR}/js/package)
set(page ${PROJECT_BINARY_DIR}/wend.html)
add_custom_command(OUTPUT ${page}
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/bundle.py ${package} ${page}
  DEPENDS wend-package ${package}/index.js bundle.py page.html ${page_sources}
  VERBATIM)
add_custom_target(wend-page ALL DEPENDS ${page})
