/* The JSON of one answer, with typed access to its members.
 *
 * jansson would spend some 200 bytes on each cell of a route. So it sees the text with each long
 * list replaced by that list's place in the text, and the cells are read from there. */
#ifndef WN_READ_ANSWER_DOCUMENT_H
#define WN_READ_ANSWER_DOCUMENT_H

#include <jansson.h>

#include "base/error.h"
#include "grid/map.h"

typedef struct wn_document {
    const char *text;
    size_t size;
    json_t *root;
    wn_heap *heap; /* for what is read out of it */
    wend_error *error;
} wn_document;

/* `what` names the text in a message: "the query". */
wend_status wn_parse_object(const char *text, size_t size, const char *what, json_t **object,
                            wend_error *error);

/* Sets `root`, which is the caller's to release. */
wend_status wn_document_parse(wn_document *document);

#define wn_document_expected(document, key, what)                                                  \
    wn_fail((document)->error, WEND_ERROR_INPUT, "the answer's \"%s\" must be %s", key, what)

/* NULL for a member that is missing or null. */
const json_t *wn_member(const json_t *object, const char *key);

/* NULL for anything but a string. */
const char *wn_plain_string(const json_t *value);

/* For a missing member, each of these leaves its result as it is. */
wend_status wn_member_natural(const wn_document *document, const json_t *object, const char *key,
                              int64_t *number);
wend_status wn_member_cell(const wn_document *document, const json_t *object, const char *key,
                           wend_cell *cell);

/* For "route", "broken" and "goals". Even an empty list gets `items` that are not NULL. */
wend_status wn_member_cells(const wn_document *document, const json_t *object, const char *key,
                            wn_cells *cells);

#endif
