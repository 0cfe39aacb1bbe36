/* The values of a map that its legend lacks. They are gathered, so that one message can list them
 * all and give the advice that fits. */
#ifndef WN_READ_TEXT_UNKNOWN_H
#define WN_READ_TEXT_UNKNOWN_H

#include "read/stream.h"
#include "read/text/legend.h"

enum { WN_MOST_UNKNOWNS = 64 };

/* All zeros is none. */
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
wend_status wn_fail_unknowns(const wn_unknowns *unknowns, const wend_read_options *options,
                             const char *name, const char *hint, wend_error *error);

WN_INLINE bool wn_is_printable(uint32_t code) {
    return code >= ' ' && (code < 0x7f || code >= 0xa0) &&
           (code < WN_BAD_BYTE || code == WN_NUMBER);
}

/* The error, with no advice on options, for one character that cannot be a cell. */
wend_status wn_fail_stray(uint32_t code, const char *name, int64_t line, int64_t place,
                          wend_error *error);

#endif
