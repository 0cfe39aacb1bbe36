# The shared libraries, linked from the same objects as the static ones.

function(wend_shared_library static exported)
  set(script ${PROJECT_BINARY_DIR}/${static}.map)
  file(CONFIGURE OUTPUT ${script} CONTENT "{ global: @exported@; local: *; };\n" @ONLY)
  add_library(${static}-shared SHARED $<TARGET_OBJECTS:${static}>)
  add_dependencies(${static}-shared ${static})
  set_target_properties(${static}-shared PROPERTIES OUTPUT_NAME ${static} LINKER_LANGUAGE C
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${script})
  target_link_options(${static}-shared PRIVATE LINKER:--version-script=${script} LINKER:-z,defs)
endfunction()

wend_shared_library(wend "wend_*")
target_include_directories(wend-shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(wend-shared PRIVATE m ${CMAKE_THREAD_LIBS_INIT})

if(WEND_FORMATS)
  # It takes the internal functions that it needs from the static core, and so exports only what its
  # own header declares. src/base/same_version.h keeps it from meeting another version's structs.
  set(header ${PROJECT_SOURCE_DIR}/include/wend/formats.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} declarations)
  string(REGEX MATCHALL "WEND_API [^(]+" functions "${declarations}")
  list(TRANSFORM functions REPLACE ".*[ *\n]" "")
  wend_shared_library(wend-formats "${functions}")
  target_link_libraries(wend-formats-shared PUBLIC wend-shared PRIVATE wend ${wend_imports})
  set_target_properties(wend-formats-shared PROPERTIES INSTALL_RPATH "$ORIGIN")
endif()
