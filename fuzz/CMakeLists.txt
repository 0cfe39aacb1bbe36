# Each fuzz/NAME.c is a libFuzzer target, linked as fuzz-NAME by the fuzz preset. Other builds only
# compile them, so that they meet our warnings and linter.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(fuzz-support OBJECT ${support_sources})
target_include_directories(fuzz-support PUBLIC .)
target_link_libraries(fuzz-support PUBLIC test-support wend-command-parts)

file(GLOB target_sources CONFIGURE_DEPENDS *.c)
if(NOT WEND_SANITIZE MATCHES fuzzer)
  add_library(fuzz-targets OBJECT ${target_sources})
  target_link_libraries(fuzz-targets PRIVATE fuzz-support)
  set_target_properties(fuzz-support fuzz-targets PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

# Tracing the oracles would only slow them, and steer the fuzzer by code that is not under test.
target_compile_options(test-support PRIVATE -fno-sanitize=fuzzer-no-link)
set_source_files_properties(engines.c support/maps.c PROPERTIES
  COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)

add_custom_target(fuzz-targets)
foreach(source ${target_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz-${name} ${source})
  target_link_libraries(fuzz-${name} PRIVATE fuzz-support)
  # The wrapper is in support/scratch.c.
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer LINKER:--wrap=wn_path_beside)
  add_dependencies(fuzz-targets fuzz-${name})
endforeach()
