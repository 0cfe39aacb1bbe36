# The wend command. Its parts are a library of their own, so that tests and packaging/describe can
# link them. Their include path is cli/ and the public headers alone, so a private one is an error.
wend_sources(command_sources cli)
list(REMOVE_ITEM command_sources ${PROJECT_SOURCE_DIR}/cli/main.c)
add_library(wend-command-parts STATIC ${command_sources})
target_include_directories(wend-command-parts PUBLIC cli)
target_compile_definitions(wend-command-parts PUBLIC _GNU_SOURCE)
target_link_libraries(wend-command-parts PUBLIC wend-formats)

add_executable(wend-command cli/main.c)
set_target_properties(wend-command PROPERTIES OUTPUT_NAME wend)
target_link_libraries(wend-command PRIVATE wend-command-parts)

# Loading shared libraries takes longer than solving a judge's largest input.
if(WEND_STATIC_COMMAND AND NOT WEND_SANITIZE)
  include(CheckCSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES png jpeg gif expat yaml yajl_s zstd z m)
  check_c_source_compiles("int main(void) { return 0; }" WEND_HAVE_STATIC_LIBRARIES)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  unset(CMAKE_REQUIRED_LIBRARIES)
  if(WEND_HAVE_STATIC_LIBRARIES)
    target_link_options(wend-command PRIVATE -static)
    set_target_properties(wend-command PROPERTIES WEND_IS_STATIC ON)
    # The linker writes in small pieces, and Linux then caches the file as single pages, which take
    # longer to map. A copy starts a tenth sooner, as an installed command does.
    add_custom_command(TARGET wend-command POST_BUILD
      COMMAND cp $<TARGET_FILE:wend-command> wend.copy
      COMMAND mv wend.copy $<TARGET_FILE:wend-command>)
  endif()
endif()
