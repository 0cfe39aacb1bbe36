/* UTF-8, as far as symbols and messages need it. */
#ifndef WN_BASE_UTF8_H
#define WN_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* Decodes one character and returns its bytes, or 0 if they are cut short or not UTF-8. */
size_t wn_utf8_decode(const char *text, size_t size, uint32_t *code);

/* Writes one character, without a terminator, and returns its bytes: at most 4. */
size_t wn_utf8_encode(uint32_t code, char *text);

/* Turns each byte of a control character or of broken UTF-8 into '?'. */
void wn_utf8_make_printable(char *text);

#endif
