/* The files that a command saves for each case. One is written under a new name beside its target
 * and then renamed, so that a failed run leaves whatever was there. */
#pragma once

#include "case.h"

typedef struct file_kind {
    const flag *flag;       /* gives its name */
    const char *noun;       /* for messages: "picture" */
    const char *label;      /* before its name, when several cases are saved: "Picture" */
    const char *undone;     /* for a message about a limit: "the picture was not drawn" */
    const char *endings[2]; /* its formats, each a point and three letters */
    const char *suffix;     /* for a command that saves several files: goes before the ending */
} file_kind;

/* Writes a file's content, which shows `subject`, in the format of `endings[format]`. A write fails
 * once `poll` would stop.
 */
typedef struct file_output {
    int format;
    wend_write_fn write;
    wend_poll_fn poll;
    void *context; /* of both */
} file_output;

typedef wend_status (*content_fn)(const map_case *current, void *subject, const file_output *output,
                                  wend_error *error);

/* Both do nothing without the flag, and report their own failures. */

/* Whether the case's file could be saved, and without harm to the input. It may be asked before any
 * case is read, and must be asked of each case before that is solved. */
exit_code check_file(const map_case *current, const file_kind *kind);

exit_code save_file(const map_case *current, const file_kind *kind, content_fn content,
                    void *subject);

bool is_one_of_several(const map_case *current);
