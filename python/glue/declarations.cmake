# Writes the C file OUTPUT, which holds the code of HEADERS as one string, without comments or
# preprocessor lines. python/wend/_library.py makes its ctypes declarations from that string.
foreach(header ${HEADERS})
  file(READ ${header} code)
  string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/|#[^\n]*|\"" "" code "${code}")
  string(REGEX REPLACE "[ \n]+" " " code "${code}")
  string(APPEND all "${code}")
endforeach()
file(WRITE ${OUTPUT} "const char *const glue_declarations = \"${all}\";\n")
