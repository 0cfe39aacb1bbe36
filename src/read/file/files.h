/* Opens and reads files. */
#ifndef WN_READ_FILE_FILES_H
#define WN_READ_FILE_FILES_H

#include "read/file/load.h"

/* Reads the rest of a stream that wn_read_descriptor feeds. The bytes stay in the stream. Of a
 * file that is too large for its `format`, only enough is read to tell. */
wend_status wn_read_whole(wn_load *load, wn_stream *stream, const char *path, wn_format format,
                          wn_file *file);

/* The path of a file that `owner` names, or NULL without memory. */
char *wn_path_beside(wn_load *load, const wn_file *owner, const char *name);

/* Reads the file at `path`, which `owner` names on `line` as its `role`: "image". Only a regular
 * file is opened, as any other might never end, and it is read only if it starts as one of
 * `formats`, a set of 1 << wn_format, which `wanted` describes. */
typedef struct wn_reference {
    const wn_file *owner;
    int64_t line;
    const char *role;
    const char *path;
    unsigned formats;
    const char *wanted;
} wn_reference;

wend_status wn_read_reference(wn_load *load, const wn_reference *reference, wn_file *file,
                              wn_format *format);

#endif
