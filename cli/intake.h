/* A window on a file or pipe of queries or answers. It holds only what has not been taken yet. */
#ifndef CLI_INTAKE_H
#define CLI_INTAKE_H

#include "base/heap.h"

typedef struct intake {
    const char *name;
    int descriptor;
    char *bytes;
    size_t begin;
    size_t end;
    size_t capacity;
    bool at_end;
    char last_taken;
    int64_t line;  /* of the first byte held, from 1 */
    int64_t taken; /* bytes before it */
    int64_t size;  /* of the whole file, or 0 if that is not known */
    wn_heap heap;
} intake;

/* A `path` of NULL is standard input. Close it whatever comes back. */
wend_status intake_open(intake *in, const wend_allocator *allocator, const char *path,
                        wend_error *error);
void intake_close(intake *in);

/* Reads what is ready, if any comes within a moment. The bytes held may move. */
wend_status intake_fill(intake *in, wend_error *error);

static inline const char *intake_text(const intake *in) { return in->bytes + in->begin; }
static inline size_t intake_held(const intake *in) { return in->end - in->begin; }

void intake_take(intake *in, size_t size);

/* The bytes before the first CR or LF, or all that are held. The first `searched` have neither. */
size_t intake_line_size(const intake *in, size_t searched);

/* Takes the white space at the front, and a byte order mark. */
void intake_skip_space(intake *in);

#endif
