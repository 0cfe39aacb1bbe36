/* A line on standard error that says how a long run is going. It shows only on a terminal, and only
 * after a second. For one thread at a time. */
#pragma once

#include "wend/solver.h"

typedef struct progress_line {
    double began;
    double next_update;
    bool shown;
} progress_line;

progress_line progress_begin(double now);

static inline bool progress_is_due(const progress_line *line, double now) {
    return now >= line->next_update;
}

/* `done` counts `units`. `fraction` is negative if unknown, and `deadline` infinite if none. */
void progress_show(progress_line *line, double now, double done, const char *units, double fraction,
                   double deadline, const char *remark);

/* The same for one query, with all that it has proved. */
void progress_show_query(progress_line *line, double now, const wend_progress *progress,
                         double deadline);

void progress_clear(progress_line *line);
