/* What each character or number of a map stands for, also in the forms that the vector kernel looks
 * up. */
#ifndef WN_READ_TEXT_LEGEND_H
#define WN_READ_TEXT_LEGEND_H

#include "base/cpu.h"
#include "read/options.h"

/* wn_scan sorts bytes into these sets. A blank is in both OPEN and WALL, and a solid cell in
 * neither. SIMPLE holds the bytes that need no more than their bits, and DOT those of '.' and the
 * digits that are open. */
enum { WN_SET_OPEN, WN_SET_WALL, WN_SET_SIMPLE, WN_SET_DOT, WN_SETS };

enum { WN_MOST_WIDE_SYMBOLS = 128 };

typedef struct wn_legend {
    uint8_t nibbles[WN_SETS][16]; /* by a byte's low half: a bit for each high half in the set */
    uint64_t lanes[256];          /* by byte: bit 16 * set, for each set that it is in */
    wn_symbol ascii[128];
    uint32_t wide_codes[WN_MOST_WIDE_SYMBOLS];
    wn_symbol wide[WN_MOST_WIDE_SYMBOLS];
    size_t wide_count;
    wn_symbol others; /* what "*" gives every value that is not defined */
    bool has_costs;
    bool names_obstacles;             /* the options name a wall or a solid */
    bool names_goals;                 /* they name a goal, in place of the letters D, E and G */
    const wend_read_options *options; /* for the numbers that are not one digit */
    wn_cpu cpu;
} wn_legend;

/* A cell as a file writes it. The numbers 0 to 9 are their digits, however they are spelt. */
enum { WN_NUMBER = 0x120000 };
typedef struct wn_value {
    uint32_t code; /* a character, or WN_NUMBER */
    double number;
} wn_value;

WN_INLINE wn_value wn_number_value(double number) {
    bool is_digit = number >= 0 && number <= 9 && number == (int)number;
    return (wn_value){is_digit ? '0' + (uint32_t)number : WN_NUMBER, number};
}

/* A legend in which a space is blank, and nothing else is defined. */
void wn_legend_init(wn_legend *legend);

/* Gives a role to each of some ASCII characters, and letters in both cases. */
void wn_legend_define(wn_legend *legend, const char *characters, wn_role role);

/* The format's own legend, changed by the options. `name` is the input's. */
wend_status wn_legend_make(wn_legend *legend, const wend_read_options *options, wn_format format,
                           const char *name, wend_error *error);

/* What a character is defined as. "*" plays no part, so that it claims no comma or bracket. */
wn_symbol wn_legend_find(const wn_legend *legend, uint32_t code);

WN_INLINE bool wn_legend_has(const wn_legend *legend, uint32_t code) {
    return wn_legend_find(legend, code).role != WN_UNDEFINED;
}

/* What a cell's value means under every entry. */
wn_symbol wn_legend_meaning(const wn_legend *legend, wn_value value);

WN_INLINE bool wn_legend_is_in(const wn_legend *legend, int set, uint32_t code) {
    return code < 128 && legend->lanes[code] >> 16 * set & 1;
}

#endif
