# compare.py builds what it times by itself. This puts the same C under the project's warnings, and
# into the list of commands that clang-tidy reads.
file(GLOB_RECURSE bench_sources CONFIGURE_DEPENDS *.c)
add_library(bench-sources OBJECT ${bench_sources})
target_link_libraries(bench-sources PRIVATE wend::wend)
