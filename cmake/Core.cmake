# libwend: needs the C library alone.
wend_sources(core_sources
  src/base src/grid src/query src/check src/shortest src/exact src/read/text src/write)
list(FILTER core_sources EXCLUDE REGEX "/src/write/png/")
file(GLOB reader_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/read/*.c)
list(APPEND core_sources ${reader_sources})
add_library(wend STATIC ${core_sources})
add_library(wend::wend ALIAS wend)
add_library(wend::wend-static ALIAS wend)
target_include_directories(wend PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
find_package(Threads) # part of the C library on current systems; without them, jobs take turns
target_link_libraries(wend PUBLIC m ${CMAKE_THREAD_LIBS_INIT})
