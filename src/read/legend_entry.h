/* One entry of a legend, VALUE=MEANING: what a value in a file stands for on the map. */
#ifndef WN_READ_LEGEND_ENTRY_H
#define WN_READ_LEGEND_ENTRY_H

#include "base/span.h"
#include "wend/map.h"

typedef enum wn_role {
    WN_UNDEFINED,
    WN_ROLE_OPEN,
    WN_ROLE_WALL,
    WN_ROLE_SOLID,
    WN_ROLE_BLANK, /* floor or padding, as the rest of a text map decides */
    WN_ROLE_START,
    WN_ROLE_GOAL
} wn_role;

/* What a value means. */
typedef struct wn_symbol {
    uint8_t role;
    uint8_t extra_cost; /* the cost of entering its cell, less 1 */
    bool located;       /* whether the reader lists its cells */
} wn_symbol;

/* The forms that VALUE can have. One digit is both a character and a number. */
enum {
    WN_VALUE_CHARACTER = 1 << 0,
    WN_VALUE_NUMBERS = 1 << 1,  /* "-1", or a range "50..100" */
    WN_VALUE_COLOUR = 1 << 2,   /* "#ff0000" */
    WN_VALUE_PROPERTY = 1 << 3, /* "kind=rock" */
    WN_VALUE_OTHERS = 1 << 4    /* "*" */
};

typedef struct wn_legend_entry {
    unsigned forms;
    wn_span value; /* as it was written */
    uint32_t code; /* of the character, or the colour as 0xRRGGBB */
    double least;  /* of the numbers */
    double most;
    wn_symbol symbol;
} wn_legend_entry;

/* The entry points into `text`. */
bool wn_parse_entry(const char *text, wn_legend_entry *entry);

/* Whether VALUE is this number, or a range that holds it. */
bool wn_entry_has_number(const wn_legend_entry *entry, double number);

/* Takes one printable character off the front of a string. */
bool wn_take_character(const char **text, uint32_t *code);

/* The cost that a number stands for, or WN_UNDEFINED if no cell can cost that. */
wn_symbol wn_symbol_of_cost(double cost);

WN_INLINE wend_kind wn_kind_of(wn_role role) {
    return role == WN_ROLE_WALL ? WEND_WALL : (role == WN_ROLE_SOLID ? WEND_SOLID : WEND_OPEN);
}

#endif
