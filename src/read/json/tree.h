/* The one JSON parser, for map files, stored answers and the lines of a batch. yajl checks the
 * text, and its events become a tree in a heap.
 *
 * A value takes about 100 bytes, which is too much for each tile of a layer or cell of a route. So
 * such an array is packed: it is one value, with none under it. */
#pragma once

#include "read/stream.h"

typedef enum wn_json_type {
    WN_JSON_NULL,
    WN_JSON_BOOLEAN,
    WN_JSON_NUMBER,
    WN_JSON_STRING,
    WN_JSON_ARRAY,
    WN_JSON_PACKED,
    WN_JSON_OBJECT
} wn_json_type;

/* What the items of a packed array can be: whole numbers, pairs of them, or anything else. */
enum { WN_HOLDS_NUMBERS = 1, WN_HOLDS_PAIRS = 2, WN_HOLDS_OTHERS = 4 };

typedef struct wn_json_value {
    wn_json_type type;
    unsigned holds;   /* of a packed array */
    const char *key;  /* "" unless it is a member of an object */
    const char *text; /* a string's content, "1.50" or "true" as written, "[...]", or "" for null */
    size_t size;      /* the bytes of that text, or the items or members of an array or object */
    const struct wn_json_value *first, *next; /* its first item or member; the one after itself */
    union {
        const struct wn_json_value **by_key; /* the members of an object, sorted */
        int64_t *numbers;                    /* of a packed array: [[1, 2], [3, 4]] has 1 2 3 4 */
    };
    wn_span source; /* of a member: the input from the end of its key to the end of its value */
    int64_t line;
} wn_json_value;

/* One value within a streamed array. An array or object comes before the values in it. */
typedef struct wn_json_event {
    const char *array; /* the key of the streamed array */
    int depth;         /* 1 for its items, 2 for theirs, and so on */
    const char *key;   /* of the member of an item that this is or lies in, cut at 31 bytes */
    wn_json_type type;
    wn_span text; /* of a number or a string */
} wn_json_event;

/* A failure ends the parse. The function fills in the error itself. */
typedef wend_status (*wn_json_event_fn)(void *context, const wn_json_event *event);

typedef struct wn_json_input {
    wn_stream *stream; /* a value's `source` lasts only if this is a wn_stream_view */
    const char *what;  /* names the text in a message: "the query" */
    bool has_sequel;   /* the stream may go on after it, and is left there */

    /* Arrays under these keys, as in "route|broken", are packed with their numbers. */
    const char *packed_keys;

    /* Arrays under these keys of the outermost object are packed with nothing, and each value in
     * them goes to the function. All three may be NULL. */
    const char *streamed_keys;
    wn_json_event_fn take_event;
    void *event_context;

    /* Each array that does not begin with an object is packed with only its `source`, and whoever
     * reads that must check it. The stream must be a view of a text that a 0 follows. */
    bool is_map;
} wn_json_input;

/* Reads one object. An error gives the file and the line, if the stream has a name. */
wend_status wn_json_parse(wn_json_input input, wn_heap *heap, const wn_json_value **root,
                          wend_error *error);

/* Never NULL: a member that is missing, or that is asked of anything but an object, is a null. */
const wn_json_value *wn_json_get(const wn_json_value *object, const char *key);

WN_INLINE bool wn_json_has(const wn_json_value *object, const char *key) {
    return wn_json_get(object, key)->type != WN_JSON_NULL;
}

/* NULL for anything but a string without a NUL in it. */
const char *wn_json_string(const wn_json_value *value);

/* Whether the value is a whole number that fits. Some programs write 2 as 2.0. */
bool wn_json_whole(const wn_json_value *value, int64_t *number);

/* A member's value as it stands in the input. */
wn_span wn_json_source(const wn_json_value *member);
