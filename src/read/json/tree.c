/* yajl does not check its allocations. So it takes them from the tree's heap, and a failed one,
 * like every other fault, jumps out of it. Nothing then needs freeing but that heap. */
#include "read/json/tree.h"

#include <math.h>
#include <setjmp.h>
#include <stdlib.h>
#include <yajl/yajl_parse.h>

#include "base/number.h"

enum { PIECE = 1 << 16, MOST_VALUES = 1 << 21, MOST_VALUES_OF_A_MAP = 800000 };

static const wn_json_value null = {.key = "", .text = ""};

typedef struct parser {
    wn_json_input input;
    wn_heap *heap;
    wend_error *error;
    jmp_buf escape;
    wend_status status; /* after a jump */
    yajl_handle yajl;
    const uint8_t *piece; /* that yajl is reading */
    bool has_event;       /* in that piece */
    char *room;           /* values and texts are cut from one block at a time */
    size_t room_size;
    int64_t values;

    wn_json_value pending;               /* the key of the next value, and where that key ends */
    wn_json_value *open[WN_DEEPEST + 1]; /* the arrays and objects that have not ended */
    wn_json_value *last[WN_DEEPEST + 1]; /* the latest value at each depth */
    int depth;

    wn_json_value *packed; /* the packed array that has not ended, or NULL */
    int packed_depth;
    bool is_streamed;
    char member[32];        /* the `key` of its events */
    size_t count, capacity; /* of its numbers */
    const uint8_t *bracket; /* just after the latest '[' of it or in it */
} parser;

static _Noreturn void fail(parser *p, wend_status status) {
    p->status = status;
    longjmp(p->escape, 1);
}

#define refuse(p, ...)                                                                             \
    fail(p, (p)->input.stream->name ? wn_stream_fail((p)->input.stream, (p)->error, __VA_ARGS__)   \
                                    : wn_fail((p)->error, WEND_ERROR_INPUT, __VA_ARGS__))
#define INVALID "%s is not valid JSON: "

static void *require(parser *p, void *block) {
    if (!block) fail(p, wn_fail_memory(p->error));
    return block;
}

static void *resize(void *p, void *block, size_t size) {
    return require(p, wn_heap_resize(((parser *)p)->heap, block, size, 1));
}

static void *allocate(void *p, size_t size) { return resize(p, NULL, size); }
static void release(void *p, void *block) { wn_heap_release(((parser *)p)->heap, block); }

static void *take(parser *p, size_t size) {
    size = (size + 7) / 8 * 8;
    if (size >= PIECE / 16) return allocate(p, size);
    if (size > p->room_size) p->room = allocate(p, p->room_size = p->room ? PIECE : PIECE / 16);
    return p->room + (p->room_size -= size);
}

static const char *copy(parser *p, const void *text, size_t size) {
    char *bytes = memcpy(take(p, size + 1), text, size);
    bytes[size] = 0;
    return bytes;
}

/* Just after the token that yajl has read last. */
static const uint8_t *position(const parser *p) {
    return p->piece + yajl_get_bytes_consumed(p->yajl);
}

static void advance(wn_stream *stream, const uint8_t *to) {
    for (const uint8_t *at = stream->at; (at = memchr(at, '\n', (size_t)(to - at))); at++)
        stream->line++;
    stream->at = to;
}

/* With `clamps`, too many digits give the largest number of their sign. */
static bool parse_whole(const char *text, size_t size, bool clamps, int64_t *number) {
    wn_span span = {(const uint8_t *)text, (const uint8_t *)text + size};
    wn_span rest = {span.at + (*text == '-'), span.end};
    bool overflows = false;
    *number = (*text == '-' ? -1 : 1) * wn_take_digits(&rest, &overflows);
    if (overflows && !clamps) return false;
    if (wn_span_is_empty(rest)) return true;
    double real = 0;
    if (!wn_parse_real(span, &real) || fabs(real) > 0x1p53) return false;
    *number = (int64_t)real;
    return (double)*number == real;
}

static void pack(parser *p, wn_json_type type, const char *text, size_t size) {
    wn_json_value *array = p->packed;
    bool is_item = p->depth == p->packed_depth;
    array->size += is_item;
    if (is_item) array->holds |= type == WN_JSON_ARRAY ? WN_HOLDS_PAIRS : WN_HOLDS_NUMBERS;
    if ((is_item && type == WN_JSON_ARRAY) || array->holds & WN_HOLDS_OTHERS) return;
    if (p->count == p->capacity)
        array->numbers = require(
            p, wn_heap_grow(p->heap, array->numbers, &p->capacity, p->count + 1, sizeof(int64_t)));
    if (type != WN_JSON_NUMBER || !parse_whole(text, size, true, &array->numbers[p->count++]))
        array->holds |= WN_HOLDS_OTHERS;
}

static void stream(parser *p, wn_json_type type, const char *text, size_t size) {
    wn_span span = {(const uint8_t *)text, (const uint8_t *)text + size};
    wn_json_event event = {p->packed->key, p->depth - p->packed_depth + 1, p->member, type, span};
    wend_status status = p->input.take_event(p->input.event_context, &event);
    if (status != WEND_OK) fail(p, status);
}

static void add_to_tree(parser *p, wn_json_type type, const char *text, size_t size) {
    advance(p->input.stream, position(p));
    if (!p->depth && type != WN_JSON_OBJECT) refuse(p, "%s must be a JSON object", p->input.what);
    int most = p->input.is_map ? MOST_VALUES_OF_A_MAP : MOST_VALUES;
    if (++p->values > most)
        refuse(p, "%s is too large: it has over %d values besides its grids and routes",
               p->input.what, most);
    wn_json_value *value = take(p, sizeof *value), *parent = p->open[p->depth];
    *value = (wn_json_value){.type = type,
                             .key = p->pending.key,
                             .text = size ? copy(p, text, size) : text,
                             .size = size,
                             .source = {p->pending.source.at, position(p)},
                             .line = p->input.stream->line};
    p->pending = null;
    if (parent) *(parent->size++ ? &p->last[p->depth]->next : &parent->first) = value;
    p->last[p->depth] = value;
}

/* This and the functions after it return whether yajl is to go on. */
static int add(parser *p, wn_json_type type, const char *text, size_t size) {
    p->has_event = true;
    if (!p->packed) add_to_tree(p, type, text, size);
    else (p->is_streamed ? stream : pack)(p, type, text, size);
    return true;
}

static bool is_to_be_packed(const parser *p, const wn_json_value *array) {
    if (!p->input.is_map) return wn_place_among(p->input.packed_keys, array->key);
    const char *item = (const char *)position(p);
    item += strspn(item, " \t\r\n");
    return *item != '{' && *item != ']';
}

static int begin(parser *p, wn_json_type type, const char *text) {
    add(p, type, text, 0);
    if (p->depth == WN_DEEPEST)
        refuse(p, "%s is nested more than %d deep", p->input.what, WN_DEEPEST);
    wn_json_value *value = p->last[p->depth++];
    if (p->input.is_map && type == WN_JSON_ARRAY) p->bracket = position(p);
    if (p->packed) return true;
    p->open[p->depth] = value;
    p->is_streamed = p->depth == 2 && p->input.streamed_keys &&
                     wn_place_among(p->input.streamed_keys, value->key);
    if (type != WN_JSON_ARRAY || !(p->is_streamed || is_to_be_packed(p, value))) return true;
    value->type = WN_JSON_PACKED;
    value->holds = p->input.is_map || p->is_streamed ? WN_HOLDS_OTHERS : 0;
    p->packed = value;
    p->packed_depth = p->depth;
    p->count = p->capacity = 0;
    return true;
}

static int by_key(const void *a, const void *b) {
    return strcmp((*(const wn_json_value *const *)a)->key, (*(const wn_json_value *const *)b)->key);
}

static void index_members(parser *p, wn_json_value *object) {
    const wn_json_value **slot = object->by_key = take(p, object->size * sizeof(wn_json_value *));
    for (const wn_json_value *each = object->first; each; each = each->next) *slot++ = each;
    qsort(object->by_key, object->size, sizeof(wn_json_value *), by_key);
    for (slot = object->by_key; slot + 1 < object->by_key + object->size; slot++) {
        if (by_key(slot, slot + 1) != 0) continue;
        p->input.stream->line = wn_max(slot[0]->line, slot[1]->line);
        refuse(p, INVALID "duplicate key \"%.60s\"", p->input.what, slot[0]->key);
    }
}

static int on_end(void *context) {
    parser *p = context;
    p->has_event = true;
    if (p->packed && p->depth > p->packed_depth) {
        if (p->count != 2 * p->packed->size) p->packed->holds |= WN_HOLDS_OTHERS;
        return p->depth--;
    }
    wn_json_value *value = p->open[p->depth];
    value->source.end = position(p);
    if (value->type == WN_JSON_OBJECT && value->size) index_members(p, value);
    p->packed = NULL;
    return --p->depth;
}

static int on_key(void *context, const unsigned char *text, size_t size) {
    parser *p = context;
    if (p->packed && p->depth == p->packed_depth + 1) {
        size_t kept = size < sizeof p->member ? size : sizeof p->member - 1;
        memcpy(p->member, text, kept);
        p->member[memchr(text, 0, kept) ? 0 : kept] = 0;
    }
    if (p->packed) return true;
    if (memchr(text, 0, size)) refuse(p, "%s has a key with a NUL in it", p->input.what);
    p->pending.key = copy(p, text, size);
    p->pending.source.at = position(p);
    return true;
}

static int on_string(void *p, const unsigned char *text, size_t size) {
    return add(p, WN_JSON_STRING, size ? (const char *)text : "", size);
}

static int on_number(void *p, const char *text, size_t size) {
    return add(p, WN_JSON_NUMBER, text, size);
}

static int on_boolean(void *p, int is) { return add(p, WN_JSON_BOOLEAN, is ? "true" : "false", 0); }
static int on_null(void *p) { return add(p, WN_JSON_NULL, "", 0); }
static int on_array(void *p) { return begin(p, WN_JSON_ARRAY, "[...]"); }
static int on_object(void *p) { return begin(p, WN_JSON_OBJECT, "{...}"); }

/* yajl copies a token that spans pieces, and reads it from its start with each. So after `stalled`
 * bytes without a token, the next piece is as long again, and reaches a quote that may end it. */
static size_t size_of_piece(wn_stream *in, size_t stalled) {
    if (stalled <= PIECE) return (size_t)wn_min((int64_t)wn_stream_peek(in, 1), PIECE);
    for (size_t seen = stalled, held; (held = wn_stream_peek(in, seen + 1)) > seen; seen = held) {
        const uint8_t *quote = memchr(in->at + seen, '"', held - seen);
        if (quote) return (size_t)(quote + 1 - in->at);
    }
    return in->failure == WEND_OK ? wn_stream_size(in) : 0;
}

/* Gives yajl the next piece of the input, and returns its size.
 *
 * In a map, a piece ends at a '['. If only digits and commas lie between that and its ']', they are
 * passed over, since yajl would take several times as long on them as the map's own reader does. */
static size_t feed(parser *p, size_t stalled) {
    wn_stream *in = p->input.stream;
    size_t size = size_of_piece(in, stalled);
    if (!size) refuse(p, INVALID "it is truncated", p->input.what);
    const uint8_t *cut =
        p->input.is_map && stalled < size ? memchr(in->at + stalled, '[', size - stalled) : NULL;
    if (cut) size = (size_t)(cut + 1 - in->at);
    p->piece = in->at;
    p->has_event = false;
    yajl_status status = yajl_parse(p->yajl, p->piece, size);
    advance(in, status == yajl_status_ok ? p->piece + size : position(p));
    if (status == yajl_status_error) {
        const char *why = strchr((const char *)yajl_get_error(p->yajl, false, NULL, 0), ':') + 2;
        if (memchr(p->piece, 0, size)) why = WN_HAS_A_NUL;
        wn_span near = {in->at - wn_min(10, in->at - p->piece),
                        in->at + wn_min(10, in->end - in->at)};
        refuse(p, INVALID "%.*s, near \"%.*s\"", p->input.what, (int)strcspn(why, ".\n"), why,
               WN_QUOTED(near));
    }
    if (p->packed && p->bracket == in->at) {
        const uint8_t *end = in->at + strspn((const char *)in->at, "0123456789,- \t\r\n");
        if (*end == ']' || end == in->end) advance(in, end);
    }
    if (in->run && !wn_spend(in->run, size)) fail(p, wn_run_status(in->run, p->error));
    return size;
}

static void read_object(parser *p) {
    static const yajl_callbacks events = {on_null,   on_boolean, NULL,      NULL,
                                          on_number, on_string,  on_object, on_key,
                                          on_end,    on_array,   on_end};
    p->yajl = yajl_alloc(&events, &(yajl_alloc_funcs){allocate, resize, release, p}, p);
    for (size_t stalled = 0; p->depth || !p->values;) {
        stalled += feed(p, stalled);
        if (p->has_event) stalled = 0;
    }
    yajl_free(p->yajl);
    wn_stream *in = p->input.stream;
    for (; !p->input.has_sequel && wn_stream_byte(in) != WN_END; advance(in, in->at + 1))
        if (!wn_is_white(*in->at)) refuse(p, INVALID "more follows its end", p->input.what);
}

static wend_status try_to_read(parser *p) {
    if (!setjmp(p->escape)) read_object(p);
    return p->status;
}

wend_status wn_json_parse(wn_json_input input, wn_heap *heap, const wn_json_value **root,
                          wend_error *error) {
    WN_ASSERT(!input.is_map || (input.stream->ended && !*input.stream->end));
    parser p = {.input = input, .heap = heap, .error = error, .pending = null};
    WN_TRY(try_to_read(&p));
    *root = p.last[0];
    return WEND_OK;
}

const wn_json_value *wn_json_get(const wn_json_value *object, const char *key) {
    if (object->type != WN_JSON_OBJECT || !object->size) return &null;
    const wn_json_value *wanted = &(wn_json_value){.key = key};
    const wn_json_value *const *found =
        bsearch(&wanted, object->by_key, object->size, sizeof(wn_json_value *), by_key);
    return found ? *found : &null;
}

const char *wn_json_string(const wn_json_value *value) {
    return value->type == WN_JSON_STRING && strlen(value->text) == value->size ? value->text : NULL;
}

bool wn_json_whole(const wn_json_value *value, int64_t *number) {
    return value->type == WN_JSON_NUMBER && parse_whole(value->text, value->size, false, number);
}

wn_span wn_json_source(const wn_json_value *member) {
    wn_span source = member->source;
    WN_ASSERT(source.at);
    while (*source.at == ':' || wn_is_white(*source.at)) source.at++;
    return source;
}
