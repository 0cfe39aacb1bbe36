/* What each character of a map stands for, also in the forms that the vector kernel looks up. */
#ifndef WN_READ_TEXT_LEGEND_H
#define WN_READ_TEXT_LEGEND_H

#include "base/bits.h"
#include "base/cpu.h"
#include "read/options.h"
#include "read/span.h"

/* The kernel sorts bytes into these sets. A blank is in both OPEN and WALL, and a solid cell in
 * neither. SIMPLE holds the bytes that need no more than their bits, and DOT '.' and the digits. */
enum { WN_SET_OPEN, WN_SET_WALL, WN_SET_SIMPLE, WN_SET_DOT, WN_SETS };

enum { WN_MOST_WIDE_SYMBOLS = 128 };

typedef struct wn_legend {
    uint8_t nibbles[WN_SETS][16]; /* by a byte's low half: a bit for each high half in the set */
    uint64_t lanes[256];          /* by byte: bit 16 * set, for each set that it is in */
    wn_symbol ascii[128];
    uint32_t wide_codes[WN_MOST_WIDE_SYMBOLS];
    wn_symbol wide[WN_MOST_WIDE_SYMBOLS];
    size_t wide_count;
    bool has_costs;
    bool takes_flags; /* whether an error may point to --open and its like */
    wn_cpu cpu;
} wn_legend;

/* A legend in which a space is blank, and nothing else is defined. */
void wn_legend_init(wn_legend *legend);

/* The format's own legend, changed by the options. */
wend_status wn_options_legend(const wend_read_options *options, wn_format format, wn_legend *legend,
                              wend_error *error);

/* Gives a role to each of some ASCII characters, and letters in both cases. */
void wn_legend_define(wn_legend *legend, const char *characters, wn_role role);

/* Defines exactly one character. Fails when there are too many outside ASCII. */
bool wn_legend_set(wn_legend *legend, uint32_t code, wn_symbol symbol);

wn_symbol wn_legend_find_wide(const wn_legend *legend, uint32_t code);

WN_INLINE wn_symbol wn_legend_find(const wn_legend *legend, uint32_t code) {
    return code < 128 ? legend->ascii[code] : wn_legend_find_wide(legend, code);
}

WN_INLINE bool wn_legend_has(const wn_legend *legend, uint32_t code) {
    return wn_legend_find(legend, code).role != WN_UNDEFINED;
}

WN_INLINE bool wn_legend_is_simple(const wn_legend *legend, uint8_t byte) {
    return legend->lanes[byte] >> 16 * WN_SET_SIMPLE & 1;
}

WN_INLINE bool wn_is_dot(uint32_t code) { return code == '.' || (code >= '0' && code <= '9'); }

/* Whether every character is white space, in the legend, or one of `others`. */
bool wn_is_all_symbols(wn_span text, const wn_legend *legend, const char *others);

/* The input error for a character that the legend lacks. `place` counts from 1 along the row. */
wend_status wn_fail_stray(const wn_legend *legend, uint32_t code, const char *name, int64_t line,
                          int64_t place, wend_error *error);

#endif
