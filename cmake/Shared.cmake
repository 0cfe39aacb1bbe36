# The shared libraries, linked from the same objects as the static ones.

# `symbols` is a version script for the linker. A name that it leaves out is exported as it is.
function(wend_shared_library static symbols)
  set(script ${PROJECT_BINARY_DIR}/${static}.map)
  file(CONFIGURE OUTPUT ${script} CONTENT "@symbols@\n" @ONLY)
  add_library(${static}-shared SHARED $<TARGET_OBJECTS:${static}>)
  add_dependencies(${static}-shared ${static})
  set_target_properties(${static}-shared PROPERTIES OUTPUT_NAME ${static} LINKER_LANGUAGE C
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${script})
  target_link_options(${static}-shared PRIVATE
    LINKER:--version-script=${script} LINKER:-z,defs LINKER:-Bsymbolic-functions)
endfunction()

# libwend-formats calls libwend's private functions. They carry a symbol version that changes with
# each release, as glibc's GLIBC_PRIVATE does, so the loader refuses a pair from two releases.
wend_shared_library(wend "WEND_PRIVATE_${PROJECT_VERSION} { global: wn_*; };")
target_include_directories(wend-shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(wend-shared PRIVATE m ${CMAKE_THREAD_LIBS_INIT})

if(WEND_FORMATS)
  wend_shared_library(wend-formats "{ global: wend_*; local: *; };")
  target_link_libraries(wend-formats-shared PUBLIC wend-shared
    PRIVATE ${wend_imports} ${CMAKE_THREAD_LIBS_INIT})
  set_target_properties(wend-formats-shared PROPERTIES INSTALL_RPATH "$ORIGIN")
endif()
