/* UTF-8, as far as symbols and messages need it. */
#pragma once

#include "wend/common.h"

/* Decodes one character and returns its bytes, or 0 if they are cut short or not UTF-8. */
size_t wn_utf8_decode(const char *text, size_t size, uint32_t *code);

bool wn_is_one_character(const char *text);

/* Writes one character, without a terminator, and returns its bytes: at most 4. */
size_t wn_utf8_encode(uint32_t code, char *text);
