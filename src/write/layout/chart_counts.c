/* How many routes have each length, as bars. Counts can be too large for a double, so they are
 * measured in a power of ten that leaves the largest a few digits. */
#include <math.h>
#include <string.h>

#include "write/layout/axis.h"
#include "write/layout/parts.h"
#include "write/layout/style.h"

enum {
    PLAIN_DIGITS = 7,
    SCALED_DIGITS = 3,
    HEIGHT = 160,
    WIDEST_SLOT = 48,
    MOST_LABELLED_BARS = 100
};

static double in_units(const char *count, int64_t exponent) {
    int64_t digits = (int64_t)strlen(count), read = wn_min(digits, PLAIN_DIGITS);
    double value = 0;
    for (int64_t i = 0; i < read; i++) value = value * 10 + (count[i] - '0');
    for (int64_t i = wn_min(exponent - (digits - read), 20); i > 0; i--) value /= 10;
    return value;
}

/* Sets `*exponent` to the power of ten in which the plot measures. */
static wn_plot plot_of(const wend_answer *answer, int64_t shortest, wn_rect box,
                       int64_t *exponent) {
    int64_t longest = shortest, moves = 0;
    const char *count = NULL, *most = "";
    for (size_t i = 0; (count = wend_answer_count_by_moves(answer, i, &moves)); i++) {
        longest = moves;
        if (strlen(count) == strlen(most) ? strcmp(count, most) > 0 : strlen(count) > strlen(most))
            most = count;
    }
    *exponent = strlen(most) > PLAIN_DIGITS ? (int64_t)strlen(most) - SCALED_DIGITS : 0;
    wn_plot plot = {.y = wn_axis_upright(0, in_units(most, *exponent), true)};
    int64_t step = wn_length_step(wend_answer_query(answer));
    double left = wn_y_axis_room(plot.y), slots = (double)(longest - shortest) / (double)step + 1;
    double width = fmin(box.width - left, fmax(3, slots) * WIDEST_SLOT);
    plot.box = (wn_rect){box.x + left, box.y + 46, width, HEIGHT};
    plot.x = wn_axis_across((double)shortest - 1, (double)longest + 1, width);
    if (step == 2 && slots <= MOST_LABELLED_BARS) {
        /* Lengths go up in twos, and each label should stand under a bar. */
        if (fmod(plot.x.step, 2) == 1) plot.x.step *= 2;
        plot.x.offset = (double)(shortest % 2);
    }
    return plot;
}

double wn_draw_counts(wn_scene *scene, const wend_answer *answer, wn_rect box) {
    int64_t moves = 0, exponent = 0;
    if (!wend_answer_count_by_moves(answer, 0, &moves)) return box.y;
    wn_plot plot = plot_of(answer, moves, box, &exponent);
    const char *scaled = wn_scene_format(scene, "Routes, in units of 10^%d", (int)exponent);
    wn_draw_y_axis(scene, &plot, exponent ? scaled : "Routes");

    double step = (double)wn_length_step(wend_answer_query(answer));
    double slot = step * plot.box.width / (plot.x.high - plot.x.low), drawn_to = 0;
    double width = slot > 4 ? slot * 0.8 : fmax(slot, 1) + 0.5;
    const char *count = NULL;
    scene->role = "bar";
    for (size_t i = 0; (count = wend_answer_count_by_moves(answer, i, &moves)); i++) {
        wn_point top = wn_plot_point(&plot, (double)moves, in_units(count, exponent));
        if (top.x < drawn_to + 0.5) continue;
        double height = fmax(1, plot.box.y + HEIGHT - top.y); /* a length with routes shows */
        wn_rect bar = {top.x - width / 2, plot.box.y + HEIGHT - height, width, height};
        wn_draw_box(scene, bar, 0, WN_COLOUR_ROUTE);
        drawn_to = top.x;
    }
    scene->role = NULL;
    return wn_draw_x_axis(scene, &plot, "Moves");
}
