# Flags for every target of the project.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wvla
  -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wundef)
# No other library replaces a function of ours, so the compiler may inline any of them.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  add_compile_options(-fno-semantic-interposition)
endif()
# Fused multiply-adds round differently, and could steer a search to another route.
add_compile_options(-ffp-contract=off)
# So could the extra digits of the x87.
include(CheckSymbolExists)
check_symbol_exists(__i386__ "" WEND_IS_X86_32)
if(WEND_IS_X86_32)
  add_compile_options(-msse2 -mfpmath=sse)
endif()
if(WEND_ASSERTIONS)
  add_compile_definitions(WN_CHECKED)
endif()
if(WEND_WERROR)
  add_compile_options(-Werror)
endif()
if(WEND_SANITIZE)
  add_compile_options(-fsanitize=${WEND_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${WEND_SANITIZE})
endif()

# Every C file in these folders of the project, and below them.
function(wend_sources result)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  list(TRANSFORM ARGN APPEND /*.c)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${found} PARENT_SCOPE)
endfunction()
