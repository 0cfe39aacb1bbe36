# libwend: needs the C library alone.
wend_sources(core_sources
  src/base src/grid src/query src/check src/shortest src/exact src/read/text src/write
  src/puzzle)
list(FILTER core_sources EXCLUDE REGEX "/src/write/pixels/(font|png)\\.c$")
file(GLOB reader_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/read/*.c)
list(APPEND core_sources ${reader_sources})
# Requests need no system, and JavaScript has no libwend-formats to find them in.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  list(APPEND core_sources src/host/request.c)
endif()
add_library(wend STATIC ${core_sources})
add_library(wend::wend ALIAS wend)
add_library(wend::wend-static ALIAS wend)
target_include_directories(wend PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
find_package(Threads) # part of the C library on current systems; without them, jobs take turns
target_link_libraries(wend PUBLIC m ${CMAKE_THREAD_LIBS_INIT})

# The stb libraries are headers, which are compiled in.
find_path(WEND_stb_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb)
mark_as_advanced(WEND_stb_INCLUDE_DIR)

# The font of painted pictures is embedded. Without one, they have no letters.
if(WEND_FORMATS AND (NOT DEFINED WEND_FONT OR WEND_FONT MATCHES "-NOTFOUND$"))
  find_file(WEND_FONT wqy-microhei.ttc PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/wqy wqy-microhei wqy-microhei-fonts wenquanyi/wqy-microhei
    DOC "The TrueType font of PNG pictures; empty for none")
endif()
if(NOT "${WEND_FONT}" STREQUAL "")
  get_filename_component(font "${WEND_FONT}" ABSOLUTE BASE_DIR ${PROJECT_SOURCE_DIR})
  if(NOT EXISTS "${font}" OR NOT WEND_stb_INCLUDE_DIR)
    message(FATAL_ERROR "The font ${WEND_FONT} or stb_truetype.h was not found. Install them "
      "(fonts-wqy-microhei and libstb-dev on Debian), name another font with -DWEND_FONT=FILE.ttf, "
      "or paint no letters: -DWEND_FONT=")
  endif()
  target_sources(wend PRIVATE src/write/pixels/font.c)
  target_include_directories(wend SYSTEM PRIVATE ${WEND_stb_INCLUDE_DIR})
  set_source_files_properties(src/write/pixels/font.c PROPERTIES OBJECT_DEPENDS "${font}")
  set_source_files_properties(src/write/pixels/font.c src/write/pixels/paint.c PROPERTIES
    COMPILE_DEFINITIONS "WN_FONT_PATH=\"${font}\";_DEFAULT_SOURCE")
endif()
