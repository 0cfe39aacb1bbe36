# The playground. A native build only compiles the bridge, so that it meets our warnings and linter.
add_library(wend-bridge OBJECT bridge/read.c bridge/solve.c)
target_link_libraries(wend-bridge PUBLIC wend)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  return()
endif()

add_executable(wend-wasm)
set_target_properties(wend-wasm PROPERTIES OUTPUT_NAME wend SUFFIX .wasm)
target_link_libraries(wend-wasm PRIVATE wend-bridge)
# With the stack first in memory, an overflow traps instead of overwriting data.
target_link_options(wend-wasm PRIVATE -mexec-model=reactor
  LINKER:--export=malloc,--export=free,--stack-first,-z,stack-size=1048576,--strip-all)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/*.js style/*.css)
set(page ${PROJECT_BINARY_DIR}/wend.html)
add_custom_command(OUTPUT ${page}
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/bundle.py $<TARGET_FILE:wend-wasm> ${page}
  DEPENDS wend-wasm bundle.py page.html ${page_sources}
  VERBATIM)
add_custom_target(wend-page ALL DEPENDS ${page})
