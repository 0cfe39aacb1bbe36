# The one library of the Python package: both C libraries, the glue, and the declarations of both.
# It is loaded by ctypes, and finds the few functions of CPython's stable ABI that it calls in the
# running interpreter.
if(WEND_PYTHON_POINTER_SIZE AND NOT WEND_PYTHON_POINTER_SIZE EQUAL CMAKE_SIZEOF_VOID_P)
  math(EXPR python_bits "8 * ${WEND_PYTHON_POINTER_SIZE}")
  math(EXPR compiler_bits "8 * ${CMAKE_SIZEOF_VOID_P}")
  message(FATAL_ERROR "This Python has ${python_bits} bits, but ${CMAKE_C_COMPILER} builds for "
    "${compiler_bits}. Install a compiler and the libraries for ${python_bits} bits, and name the "
    "compiler in CC, as in CC='gcc -m${python_bits}'.")
endif()

file(GLOB declaring CONFIGURE_DEPENDS include/wend/*.h python/glue/glue.h)
set(embed ${PROJECT_SOURCE_DIR}/python/glue/declarations.cmake)
add_custom_command(OUTPUT declarations.c
  COMMAND ${CMAKE_COMMAND} "-DHEADERS=${declaring}" -DOUTPUT=declarations.c -P ${embed}
  DEPENDS ${declaring} ${embed}
  VERBATIM)
set_source_files_properties(${PROJECT_BINARY_DIR}/declarations.c PROPERTIES
  COMPILE_OPTIONS -Wno-overlength-strings)

wend_sources(glue_sources python/glue)
add_library(wend-python MODULE ${glue_sources} declarations.c
  $<TARGET_OBJECTS:wend> $<TARGET_OBJECTS:wend-formats>)
target_compile_definitions(wend-python PRIVATE _GNU_SOURCE)
target_link_libraries(wend-python PRIVATE wend-formats)
# So that another libwend in the same process cannot stand in for half of this one.
target_link_options(wend-python PRIVATE LINKER:-Bsymbolic)
