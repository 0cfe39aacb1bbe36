#include "progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "output.h"

static const double quiet_seconds = 1, seconds_between_updates = 0.2;

typedef struct text {
    char bytes[256];
} text;

WEND_PRINTF(2, 3) static void add(text *line, const char *format, ...) {
    size_t used = strlen(line->bytes);
    va_list values;
    va_start(values, format);
    (void)vsnprintf(line->bytes + used, sizeof line->bytes - used, format, values);
    va_end(values);
}

static void add_duration(text *line, double seconds) {
    if (seconds < 120) add(line, "%.0f s", seconds);
    else if (seconds < 7200) add(line, "%.0f min", seconds / 60);
    else add(line, "%.0f h", seconds / 3600);
}

static void add_rate(text *line, double rate, const char *units) {
    if (rate >= 1e6) add(line, ", %.1fM %s/s", rate / 1e6, units);
    else if (rate >= 1e3) add(line, ", %.1fk %s/s", rate / 1e3, units);
    else add(line, ", %.1f %s/s", rate, units);
}

progress_line progress_begin(double now) {
    return (progress_line){.began = now, .next_update = now + quiet_seconds};
}

void progress_show(progress_line *line, double now, double done, const char *units, double fraction,
                   double deadline, const char *remark) {
    int columns = terminal_columns(STDERR_FILENO);
    line->next_update = columns ? now + seconds_between_updates : INFINITY;
    if (!columns) return;
    double spent = now - line->began;
    double expected = fraction > 0 ? spent * (1 - fraction) / fraction : INFINITY;
    double left = fmax(0, fmin(expected, deadline - now));
    text words = {""};
    add_duration(&words, spent);
    add(&words, "%s", remark);
    add_rate(&words, done / spent, units);
    if (fraction > 0) add(&words, ", %.0f%%", floor(fraction * 100));
    if (isfinite(left)) {
        add(&words, left < expected ? ", at most " : ", about ");
        add_duration(&words, ceil(left));
        add(&words, " left");
    }
    (void)fprintf(stderr, "\r%.*s\033[K", columns - 1, words.bytes);
    line->shown = true;
}

void progress_show_query(progress_line *line, double now, const wend_progress *progress,
                         double deadline) {
    text proved = {""};
    if (wend_progress_best(progress) != WEND_NONE)
        add(&proved, ", best %" PRId64 " moves", wend_progress_best(progress));
    if (wend_progress_at_most(progress) != WEND_NONE)
        add(&proved, ", bound %" PRId64, wend_progress_at_most(progress));
    if (wend_progress_undecided(progress) != WEND_NONE)
        add(&proved, ", %" PRId64 " undecided", wend_progress_undecided(progress));
    progress_show(line, now, (double)wend_progress_work(progress), "steps",
                  wend_progress_fraction(progress), deadline, proved.bytes);
}

void progress_clear(progress_line *line) {
    if (line->shown) (void)fputs("\r\033[K", stderr);
    line->shown = false;
}
