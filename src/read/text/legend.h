/* What each character or number of a map stands for, also in the forms that the vector kernel looks
 * up. */
#pragma once

#include "base/cpu.h"
#include "read/reader.h"

/* wn_scan sorts bytes into these sets. SIMPLE holds those that need no more than their bits. Of
 * those, a blank is in both OPEN and WALL, and a solid cell in neither, as is any other byte. DOT
 * holds '.' and the digits, if they are open. */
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

/* Makes the reader's legend, which its sheets use: the format's own, changed by the options. */
wend_status wn_make_legend(wend_reader *reader, wn_format format);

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

/* Whether this is floor that is written as '.' or a number. */
WN_INLINE bool wn_is_dot(wn_value value, wn_symbol symbol) {
    return symbol.role == WN_ROLE_OPEN &&
           (value.code == WN_NUMBER || value.code == '.' || wn_is_digit((int)value.code));
}

enum { WN_MOST_UNKNOWNS = 64 };

/* The values of a map that its legend lacks. They are gathered, so that one message can list them
 * all and give the advice that fits. All zeros is none. */
typedef struct wn_unknowns {
    wn_value values[WN_MOST_UNKNOWNS];
    size_t count;
    int64_t cells;      /* that hold any of them */
    int64_t first_line; /* of the first such cell */
    int64_t first_place;
    int64_t last_line;
} wn_unknowns;

/* `place` counts from 1 along the row. Returns false when it is no use to look for more. */
bool wn_unknowns_add(wn_unknowns *unknowns, wn_value value, int64_t line, int64_t place);

/* `hint` ends the message. */
wend_status wn_fail_unknowns(const wn_unknowns *unknowns, wend_reader *reader, const char *hint);

WN_INLINE bool wn_is_printable(uint32_t code) {
    return code >= ' ' && (code < 0x7f || code >= 0xa0) &&
           (code < WN_BAD_BYTE || code == WN_NUMBER);
}

/* The error, with no advice on options, for one character that cannot be a cell. */
wend_status wn_fail_stray(const wn_stream *stream, uint32_t code, int64_t place, wend_error *error);
