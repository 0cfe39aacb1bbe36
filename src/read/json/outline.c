/* In the outline, array number N is written [N], followed by the line ends that it held. */
#include "read/json/outline.h"

#include <stdio.h>

#include "base/text.h"
#include "read/json/parse.h"

/* Keeps jansson's tree under about 200 MB. */
enum { MOST_VALUES = 800000 };

typedef struct outliner {
    wn_load *load;
    const wn_file *file;
    wn_outline *outline;
    const char *copied; /* the input before this is in `text` */
    wn_text text;
    int64_t line;
    int64_t values;
    int depth;
    int span_depth; /* the depth of the array being passed over, or 0 */
    wn_json_span span;
} outliner;

static bool end_span(outliner *o, const char *end) {
    wn_outline *outline = o->outline;
    char stand_in[32];
    int length = snprintf(stand_in, sizeof stand_in, "[%zu]", outline->span_count);
    wn_text_add(&o->text, o->copied, (size_t)(o->span.text - o->copied));
    wn_text_add(&o->text, stand_in, (size_t)length);
    for (int64_t line = o->span.line; line < o->line; line++) wn_text_add(&o->text, "\n", 1);
    wn_json_span *spans = wn_heap_grow(&o->load->heap, outline->spans, &outline->span_capacity,
                                       outline->span_count + 1, sizeof *spans);
    if (!spans) return false;
    o->span.size = (size_t)(end - o->span.text);
    outline->spans = spans;
    spans[outline->span_count++] = o->span;
    o->copied = end;
    o->span_depth = 0;
    return true;
}

static wend_status open_bracket(outliner *o, const char *at) {
    if (++o->depth > WN_DEEPEST)
        return wn_bad(o->load, o->file, o->line, "the JSON is nested more than %d deep",
                      WN_DEEPEST);
    if (o->span_depth) return WEND_OK;
    o->values++;
    const char *first = at + 1;
    while (wn_is_white(*first)) first++;
    if (*at == '{' || *first == '{' || *first == ']') return WEND_OK;
    o->span_depth = o->depth;
    o->span = (wn_json_span){.text = at, .line = o->line};
    return WEND_OK;
}

static wend_status close_bracket(outliner *o, const char *at) {
    if (o->depth > 0 && o->depth-- == o->span_depth) {
        if (*at != ']')
            return wn_bad(o->load, o->file, o->line, "this is not valid JSON: '}' closes an array");
        if (!end_span(o, at + 1)) return wn_fail_memory(o->load->error);
    }
    return WEND_OK;
}

static const char *closing_quote(const char *at, const char *end) {
    for (at++; at < end - 1 && *at != '"';) at += *at == '\\' ? 2 : 1;
    return at < end ? at : end - 1;
}

static wend_status write_outline(outliner *o) {
    const char *end = o->file->bytes + o->file->size;
    for (const char *at = o->file->bytes; at < end; at++) {
        switch (*at) {
        case '\n': o->line++; break;
        case '"': at = closing_quote(at, end); break;
        case ',': o->values += !o->span_depth; break;
        case '[':
        case '{': WN_TRY(open_bracket(o, at)); break;
        case ']':
        case '}': WN_TRY(close_bracket(o, at)); break;
        default: break;
        }
        if (o->values > MOST_VALUES)
            return wn_bad(o->load, o->file, o->line,
                          "the JSON is too large: it has over %d values besides its grids",
                          MOST_VALUES);
    }
    if (o->span_depth)
        return wn_bad(o->load, o->file, o->span.line,
                      "the JSON is truncated: this array is never closed");
    wn_text_add(&o->text, o->copied, (size_t)(end - o->copied));
    return o->text.failed ? wn_fail_memory(o->load->error) : WEND_OK;
}

wend_status wn_outline_parse(wn_load *load, const wn_file *file, wn_outline *outline) {
    *outline = (wn_outline){0};
    outliner o = {.load = load,
                  .file = file,
                  .outline = outline,
                  .copied = file->bytes,
                  .text.heap = &load->heap,
                  .line = 1};
    WN_TRY(write_outline(&o));
    json_error_t why;
    wend_status status =
        wn_parse_json(o.text.bytes, o.text.size, JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES,
                      &outline->root, &why);
    wn_heap_release(&load->heap, o.text.bytes);
    if (status == WEND_OK) return WEND_OK;
    if (status == WEND_ERROR_MEMORY) return wn_fail_memory(load->error);
    bool cut = json_error_code(&why) == json_error_premature_end_of_input;
    return wn_bad(load, file, why.line, "%s: %s",
                  cut ? "the JSON is truncated" : "this is not valid JSON", why.text);
}

const wn_json_span *wn_outline_span(const wn_outline *outline, const json_t *value) {
    const json_t *first = json_array_get(value, 0);
    return json_is_number(first) ? &outline->spans[(size_t)json_number_value(first)] : NULL;
}
