/* The table of formats. Detection, the option "format" and the messages all come from it.
 *
 * A row gives a format's name, the other names that are taken for it, the options that mean
 * something in it, a test of an input's first bytes, and its loader. The tests are tried in order,
 * those of libwend-formats first. */
#pragma once

/* The groups of options that only some formats take. */
enum {
    WN_TAKES_SYMBOLS = 1 << 0, /* open, wall, solid, cost, locate and costs */
    WN_TAKES_LINES = 1 << 1,   /* header and empty-lines */
    WN_TAKES_TILES = 1 << 2,   /* layer, property and shapes */
    WN_TAKES_UNKNOWN = 1 << 3,
    WN_TAKES_PIXELS = 1 << 4,
    WN_TAKES_TEXT = WN_TAKES_SYMBOLS | WN_TAKES_LINES
};

/* clang-format off */

/* libwend reads these as the text arrives. Their functions are declared in text/sheet.h. */
#define WN_TEXT_FORMATS(ROW) \
    ROW(MOVINGAI, "movingai", "map",           WN_TAKES_SYMBOLS, wn_is_movingai, wn_read_movingai) \
    ROW(LIST,     "list",     "python",        WN_TAKES_SYMBOLS, wn_is_list,     wn_read_list)     \
    ROW(ROOMS,    "rooms",    "",              WN_TAKES_TEXT,    wn_is_rooms,    wn_read_rooms)    \
    ROW(TABLE,    "table",    "csv|tsv|numpy", WN_TAKES_TEXT,    NULL,           wn_read_grid)     \
    ROW(TEXT,     "text",     "txt",           WN_TAKES_TEXT,    NULL,           wn_read_grid)

/* libwend-formats reads these from a whole file. Their functions are declared in file/load.h. */
#define WN_FILE_FORMATS(ROW) \
    ROW(PNG,      "png",      "",              WN_TAKES_PIXELS,  wn_is_png,      wn_load_image)    \
    ROW(PNM,      "pnm",      "pbm|pgm|ppm",   WN_TAKES_PIXELS,  wn_is_netpbm,   wn_load_image)    \
    ROW(JPEG,     "jpeg",     "jpg",           WN_TAKES_PIXELS,  wn_is_jpeg,     wn_load_image)    \
    ROW(GIF,      "gif",      "",              WN_TAKES_PIXELS,  wn_is_gif,      wn_load_image)    \
    ROW(BMP,      "bmp",      "",              WN_TAKES_PIXELS,  wn_is_bmp,      wn_load_image)    \
    ROW(NPY,      "npy",      "",              WN_TAKES_SYMBOLS, wn_is_npy,      wn_load_npy)      \
    ROW(TILED,    "tiled",    "tmx|tmj",       WN_TAKES_TILES,   wn_is_xml,      wn_load_tiled)    \
    ROW(JSON,     "json",     "",              WN_TAKES_SYMBOLS, wn_is_json,     wn_load_json)     \
    ROW(ROS,      "ros",      "yaml",          WN_TAKES_UNKNOWN, wn_is_yaml,     wn_load_ros)

/* clang-format on */

#define WN_FORMAT_ID(id, ...) WN_FORMAT_##id,
typedef enum wn_format {
    WN_FORMAT_DETECT,
    WN_TEXT_FORMATS(WN_FORMAT_ID) WN_FILE_FORMATS(WN_FORMAT_ID) WN_FORMATS
} wn_format;

/* The names of all formats, for a message. */
#define WN_FORMAT_LISTED(id, name, ...) name ", "
#define WN_FORMAT_NAMES                                                                            \
    WN_TEXT_FORMATS(WN_FORMAT_LISTED) WN_FILE_FORMATS(WN_FORMAT_LISTED) "or auto"
