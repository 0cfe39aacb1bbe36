/* Tells formats apart by how a file starts. */
#ifndef WN_READ_FILE_DETECT_H
#define WN_READ_FILE_DETECT_H

#include "read/options.h"
#include "read/stream.h"

/* A format that people may try, and that wend does not read. */
typedef struct wn_foreign {
    const char *name;   /* "a TIFF image" */
    const char *advice; /* "save it as PNG" */
} wn_foreign;

/* Takes nothing from the stream but a byte order mark. WN_FORMAT_DETECT stands for all that is left
 * to libwend, and for a foreign format, which also sets `*foreign`. Any JSON object is
 * WN_FORMAT_JSON, and any XML is WN_FORMAT_TILED. */
wn_format wn_detect(wn_stream *stream, const wn_foreign **foreign);

#endif
