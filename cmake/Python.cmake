# The one library of the Python package: both C libraries and the glue. It is loaded by ctypes, and
# finds the few functions of CPython's stable ABI that it calls in the running interpreter.
wend_sources(glue_sources python/glue)
add_library(wend-python MODULE ${glue_sources} $<TARGET_OBJECTS:wend> $<TARGET_OBJECTS:wend-formats>)
target_compile_definitions(wend-python PRIVATE _GNU_SOURCE)
target_link_libraries(wend-python PRIVATE wend-formats)
# So that another libwend in the same process cannot stand in for half of this one.
target_link_options(wend-python PRIVATE LINKER:-Bsymbolic)
