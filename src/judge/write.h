/* Writes cases in a judge's format. */
#ifndef WN_JUDGE_WRITE_H
#define WN_JUDGE_WRITE_H

#include "base/heap.h"
#include "judge/judge.h"

/* Bytes that grow. Once memory runs out, `failed` is set and nothing more is added. */
typedef struct wn_text {
    wn_heap *heap;
    char *bytes; /* end in a NUL that `size` does not count; NULL until some are added */
    size_t size;
    size_t capacity;
    bool failed;
} wn_text;

void wn_text_add(wn_text *text, const void *bytes, size_t size);
void wn_text_add_string(wn_text *text, const char *string);

/* The statement's format, or that with one kind of white space that it does not promise. */
typedef enum wn_layout {
    WN_LAYOUT_EXACT,
    WN_LAYOUT_TRAILING_SPACES,
    WN_LAYOUT_CRLF,
    WN_LAYOUT_NO_LAST_NEWLINE,
    WN_LAYOUT_BLANK_LINES, /* between cases */
    WN_LAYOUTS
} wn_layout;

/* What is stray about it: "a space at the end of each line". */
const char *wn_layout_name(wn_layout layout);

void wn_write_case(const wn_judge *judge, const wn_case *item, wn_layout layout, wn_text *text);

/* What follows the last case. */
void wn_write_ending(const wn_judge *judge, wn_layout layout, wn_text *text);

#endif
