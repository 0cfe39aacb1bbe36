/* The options of a reader, parsed and checked as they are set. */
#ifndef WN_READ_OPTIONS_H
#define WN_READ_OPTIONS_H

#include "base/heap.h"
#include "read/formats.h"
#include "read/legend_entry.h"
#include "wend/reader.h"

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
    WN_OPTIONS
} wn_option;

typedef struct wn_given_option {
    wn_option option;
    const char *value;
    wn_legend_entry
        entry; /* of "legend" and "cost"; in the others, its forms are 0. "locate" sets its code */
} wn_given_option;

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

    wn_heap heap;
};

/* What the last entry that holds this number gives it, and what the last entry for "*" gives all
 * others. The role is WN_UNDEFINED if there is no such entry. */
wn_symbol wn_options_number(const wend_read_options *options, double number);
wn_symbol wn_options_others(const wend_read_options *options);

#endif
