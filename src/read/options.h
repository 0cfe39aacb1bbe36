/* The options of a reader, parsed and checked as they are set. */
#pragma once

#include "base/heap.h"
#include "base/span.h"
#include "grid/map.h"
#include "read/formats.h"
#include "wend/reader.h"

typedef enum wn_role {
    WN_UNDEFINED,
    WN_ROLE_OPEN,
    WN_ROLE_WALL,
    WN_ROLE_SOLID,
    WN_ROLE_BLANK, /* floor or padding, as the rest of a text map decides */
    WN_ROLE_START,
    WN_ROLE_GOAL
} wn_role;

/* In place of a cost less 1, for a cost that is no whole number from 1 to WEND_MAX_COST. */
enum { WN_UNUSUAL_COST = WEND_MAX_COST };

/* What a value means. */
typedef struct wn_symbol {
    uint8_t role;
    uint8_t extra_cost;  /* the cost of entering its cell, less 1; or WN_UNUSUAL_COST */
    bool located;        /* whether the reader lists its cells */
    uint32_t feature;    /* of a feature, 1 + the place of the option that locates it; else 0 */
    double unusual_cost; /* the cost itself, in that case */
} wn_symbol;

WN_INLINE double wn_cost_of(wn_symbol symbol) {
    return symbol.extra_cost == WN_UNUSUAL_COST ? symbol.unusual_cost : 1 + symbol.extra_cost;
}

/* The forms that VALUE can have. One digit is both a character and a number. */
enum {
    WN_VALUE_CHARACTER = 1 << 0,
    WN_VALUE_NUMBERS = 1 << 1,  /* "-1", or a range "50..100" */
    WN_VALUE_COLOUR = 1 << 2,   /* "#ff0000" */
    WN_VALUE_PROPERTY = 1 << 3, /* "kind=rock" */
    WN_VALUE_OTHERS = 1 << 4    /* "*" */
};

/* One entry of a legend, VALUE=MEANING: what a value in a file stands for on the map. */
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

/* Whether a number is written as "1,250", which is 1.25 in Germany and 1250 in England. */
bool wn_may_group_thousands(wn_span number);

/* Takes one printable character off the front of a string. */
bool wn_take_character(const char **text, uint32_t *code);

/* Open ground of this cost. A number that is negative, infinite or NaN is no cost, and is solid. */
WN_INLINE wn_symbol wn_symbol_of_cost(double cost) {
    if (!wn_is_cost(cost)) return (wn_symbol){.role = WN_ROLE_SOLID};
    if (wn_is_byte_cost(cost)) return (wn_symbol){WN_ROLE_OPEN, .extra_cost = (uint8_t)(cost - 1)};
    return (wn_symbol){WN_ROLE_OPEN, WN_UNUSUAL_COST, .unusual_cost = cost + 0.0};
}

WN_INLINE wend_kind wn_kind_of(wn_role role) {
    return role == WN_ROLE_WALL ? WEND_WALL : (role == WN_ROLE_SOLID ? WEND_SOLID : WEND_OPEN);
}

typedef enum wn_option {
    WN_OPTION_FORMAT,
    WN_OPTION_OPEN,
    WN_OPTION_WALL,
    WN_OPTION_SOLID,
    WN_OPTION_COST,
    WN_OPTION_LOCATE,
    WN_OPTION_LEGEND,
    WN_OPTION_COSTS,
    WN_OPTION_HEADER,
    WN_OPTION_EMPTY_LINES,
    WN_OPTION_LAYER,
    WN_OPTION_PROPERTY,
    WN_OPTION_SHAPES,
    WN_OPTION_UNKNOWN,
    WN_OPTION_CLEARANCE,
    WN_OPTION_PIXELS,
    WN_OPTION_FEATURE,
    WN_OPTION_ROOMS,
    WN_OPTIONS
} wn_option;

typedef struct wn_given_option {
    wn_option option;
    const char *value;
    /* Of "legend" and "cost". In the others its forms are 0, and "locate" and "feature" set
     * its code. */
    wn_legend_entry entry;
} wn_given_option;

WN_INLINE bool wn_locates(const wn_given_option *given) {
    return given->option == WN_OPTION_LOCATE || given->option == WN_OPTION_FEATURE;
}

/* In both, 0 leaves it to the file. */
typedef enum wn_header_choice { WN_HEADER_YES = 1, WN_HEADER_NO } wn_header_choice;
typedef enum wn_empty_lines { WN_EMPTY_SKIP = 1, WN_EMPTY_SPLIT, WN_EMPTY_FLOOR } wn_empty_lines;

/* All zeros is no options. Where one is set twice, these fields hold the later value. */
struct wend_read_options {
    wn_given_option *given; /* every one, in order */
    size_t count;
    size_t capacity;

    wn_format format;
    bool has_legend;
    bool costs;
    wn_header_choice header;
    wn_empty_lines empty_lines;
    const char *layer; /* NULL when not set */
    const char *property;
    bool shapes;
    bool has_unknown;
    wend_kind unknown;
    double clearance; /* 0 is none */
    bool clearance_in_metres;
    bool pixels;
    bool rooms;

    wn_heap heap;
};

/* What the last entry that holds this number gives it, and what the last entry for "*" gives all
 * others. The role is WN_UNDEFINED if there is no such entry. */
wn_symbol wn_options_number(const wend_read_options *options, double number);
wn_symbol wn_options_others(const wend_read_options *options);

/* The place of the first option that locates this character, or the count of the options. */
size_t wn_place_of_located(const wend_read_options *options, uint32_t code);

/* Whether the character is a feature, such as a key or an arrow: "feature" names it, or it is
 * located together with what makes it one. That is a letter's other case, and '^' for 'v'. */
bool wn_is_feature(const wend_read_options *options, uint32_t code);
