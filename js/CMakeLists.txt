# The package wend-grid. A native build only compiles the glue, so that it meets our warnings and
# linter.
add_library(wend-js-glue OBJECT glue.c)
target_include_directories(wend-js-glue PRIVATE ${PROJECT_SOURCE_DIR}/include)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  return()
endif()

# The module exports the functions that TypeScript declares, and the linker drops all the rest.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/functions.ts)
file(READ src/functions.ts declarations)
string(REGEX MATCHALL "\n  [a-z][a-z_]+\\(" exports "${declarations}")
list(TRANSFORM exports REPLACE "\n  (.+)\\(" "LINKER:--export=\\1")

# It takes libwend's objects, since the usual ar cannot index an archive of WebAssembly.
add_executable(wend-module $<TARGET_OBJECTS:wend> $<TARGET_OBJECTS:wend-js-glue>)
set_target_properties(wend-module PROPERTIES OUTPUT_NAME wend SUFFIX .wasm)
# With the stack first in memory, an overflow traps instead of overwriting data.
target_link_options(wend-module PRIVATE -mexec-model=reactor ${exports}
  LINKER:--stack-first,-z,stack-size=1048576,--strip-all)

file(GLOB package_sources CONFIGURE_DEPENDS src/*.ts tools/*.js *.json)
add_custom_command(OUTPUT package/index.js
  COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/tools/main.js $<TARGET_FILE:wend-module>
          ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS wend-module ${package_sources} ${PROJECT_SOURCE_DIR}/docs/javascript.md
  VERBATIM)
add_custom_target(wend-package DEPENDS package/index.js)
