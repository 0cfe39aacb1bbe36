/* Tells a file's format (detect.c), and reads it whole (files.c). */
#pragma once

#include "read/file/load.h"

/* A format that people may try, and that wend does not read. */
typedef struct wn_foreign {
    const char *name;   /* "a TIFF image" */
    const char *advice; /* "save it as PNG" */
} wn_foreign;

/* Takes nothing from the stream but a byte order mark. WN_FORMAT_DETECT stands for all that is left
 * to libwend, and for a foreign format, which also sets `*foreign`. Any JSON object is
 * WN_FORMAT_JSON, and any XML is WN_FORMAT_TILED. */
wn_format wn_detect(wn_stream *stream, const wn_foreign **foreign);

/* Reads the rest of a stream that wn_source_read feeds. The bytes stay in the stream. Of a
 * file that is too large for its `format`, only enough is read to tell. */
wend_status wn_read_whole(wn_load *load, wn_stream *stream, const char *path, wn_format format,
                          wn_file *file);

/* The path of a file that `owner` names. This and wn_read_reference may escape. */
char *wn_path_beside(wn_load *load, const wn_file *owner, const char *name);

/* Reads the file at `path`, which `owner` names on `line` as its `role`: "image". Only a regular
 * file is opened, as any other might never end, and it is read only if it starts as one of
 * `formats`, a set of 1 << wn_format, which `wanted` describes. */
typedef struct wn_reference {
    const wn_file *owner;
    int64_t line;
    const char *role;
    char *path;
    unsigned formats;
    const char *wanted;
} wn_reference;

wn_format wn_read_reference(wn_load *load, const wn_reference *reference, wn_file *file);
