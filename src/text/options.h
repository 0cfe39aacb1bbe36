/* The options of a reader, parsed and checked as they are set. */
#ifndef WN_TEXT_OPTIONS_H
#define WN_TEXT_OPTIONS_H

#include "base/heap.h"
#include "text/legend.h"
#include "wend/reader.h"

typedef enum wn_format {
    WN_FORMAT_DETECT,
    WN_FORMAT_TEXT,
    WN_FORMAT_TABLE,
    WN_FORMAT_LIST,
    WN_FORMAT_ROOMS,
    WN_FORMAT_MOVINGAI,
    WN_FORMAT_JSON, /* this and the rest are read by libwend-formats */
    WN_FORMAT_PNG,
    WN_FORMAT_PNM,
    WN_FORMAT_ROS,
    WN_FORMAT_TILED,
    WN_FORMATS
} wn_format;

typedef enum wn_option {
    WN_OPTION_FORMAT,
    WN_OPTION_OPEN,
    WN_OPTION_WALL,
    WN_OPTION_SOLID,
    WN_OPTION_COST,
    WN_OPTION_LOCATE,
    WN_OPTION_LAYER,
    WN_OPTION_PROPERTY,
    WN_OPTION_UNKNOWN,
    WN_OPTION_CLEARANCE,
    WN_OPTION_PIXELS,
    WN_OPTIONS
} wn_option;

typedef struct wn_setting {
    wn_option option;
    const char *value;
} wn_setting;

/* All zeros is no options. Where one is set twice, these fields hold the later value. */
struct wend_read_options {
    wn_setting *settings; /* every one, in order */
    size_t count;
    size_t capacity;

    wn_format format;
    const char *layer; /* NULL when not set */
    const char *property;
    bool has_unknown;
    wend_kind unknown;
    double clearance; /* 0 is none */
    bool clearance_in_metres;
    bool pixels;

    wn_heap heap;
};

const char *wn_format_name(wn_format format);

/* An input error if some option means nothing in this format. */
wend_status wn_options_check(const wend_read_options *options, wn_format format, const char *name,
                             wend_error *error);

/* The format's own legend, changed by the options. */
wend_status wn_options_legend(const wend_read_options *options, wn_format format, wn_legend *legend,
                              wend_error *error);

#endif
