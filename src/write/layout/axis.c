#include "write/layout/axis.h"

#include <float.h>
#include <math.h>

#include "write/layout/style.h"

enum { LABEL_GAP = 8, UPRIGHT_STEPS = 5, MOST_TICKS = 200 };

double wn_round_step(double least) {
    WN_ASSERT(isfinite(least));
    double power = 1;
    while (power > least && power > 1e-300) power /= 10;
    while (power * 5 < least && power < 1e307) power *= 10;
    return power >= least ? power : power * 2 >= least ? power * 2 : power * 5;
}

/* A value that rounding has put just beyond an end still counts. */
static const double slack = 1e-6;

static double first_multiple(wn_axis axis) {
    return ceil((axis.low - axis.offset) / axis.step - slack);
}

int wn_tick_count(wn_axis axis) {
    double last = floor((axis.high - axis.offset) / axis.step + slack);
    return (int)fmax(0, fmin(last - first_multiple(axis) + 1, MOST_TICKS));
}

double wn_tick(wn_axis axis, int index) {
    return fmin((first_multiple(axis) + index) * axis.step + axis.offset, DBL_MAX);
}

wn_numeral wn_tick_label(wn_axis axis, double value) {
    int digits = 2;
    for (double steps = fabs(value) / axis.step; steps >= 10 && digits < 15; digits++) steps /= 10;
    return wn_brief(value, digits);
}

double wn_number_room(int64_t number) {
    int digits = 1;
    while (number /= 10) digits++;
    return digits * wn_text_room("00000", WN_TEXT_TICK(WN_ALIGN_LEFT)) / 5;
}

wn_axis wn_axis_across(double low, double high, double width) {
    double room = wn_number_room((int64_t)high) * 1.5 + 16;
    return (wn_axis){low, high, wn_round_step(fmax(1, (high - low) * room / width)), 0};
}

wn_axis wn_axis_upright(double low, double high, bool only_whole) {
    high = fmin(high, DBL_MAX);
    double least = high > low   ? fmax((high - low) / UPRIGHT_STEPS, high * 1e-13)
                   : only_whole ? 1
                                : high / 100;
    double step = wn_round_step(only_whole || high == 0 ? fmax(1, least) : least);
    wn_axis axis = {floor(low / step) * step, ceil(high / step) * step, step, 0};
    if (axis.low == axis.high)
        axis = (wn_axis){fmax(0, axis.low - step), axis.high + step, step, 0};
    axis.high = fmin(axis.high, DBL_MAX);
    return axis;
}

static double share_of(wn_axis axis, double value) {
    WN_ASSERT(axis.low < axis.high);
    return (value - axis.low) / (axis.high - axis.low);
}

wn_point wn_plot_point(const wn_plot *plot, double x, double y) {
    return (wn_point){plot->box.x + share_of(plot->x, x) * plot->box.width,
                      plot->box.y + (1 - share_of(plot->y, y)) * plot->box.height};
}

double wn_draw_x_axis(wn_scene *scene, const wn_plot *plot, const char *title) {
    wn_rect box = plot->box;
    double bottom = box.y + box.height;
    wn_draw_box(scene, (wn_rect){box.x, bottom, box.width, 1}, 0, WN_COLOUR_WALL);
    for (int i = 0; i < wn_tick_count(plot->x); i++) {
        double value = wn_tick(plot->x, i), x = round(wn_plot_point(plot, value, 0).x);
        if (value < 0) continue;
        wn_draw_box(scene, (wn_rect){x - 0.5, bottom, 1, 5}, 0, WN_COLOUR_WALL);
        wn_draw_label(scene, (wn_point){x, bottom + 14}, WN_TEXT_TICK(WN_ALIGN_CENTRE),
                      wn_tick_label(plot->x, value).text);
    }
    wn_text_style style = WN_TEXT_HEADING;
    style.align = WN_ALIGN_CENTRE;
    wn_draw_label(scene, (wn_point){box.x + box.width / 2, bottom + 33}, style, title);
    return bottom + 42;
}

double wn_y_axis_room(wn_axis axis) {
    double widest = 0;
    for (int i = 0; i < wn_tick_count(axis); i++)
        widest = fmax(widest, wn_text_room(wn_tick_label(axis, wn_tick(axis, i)).text,
                                           WN_TEXT_TICK(WN_ALIGN_LEFT)));
    return widest + LABEL_GAP;
}

void wn_draw_y_axis(wn_scene *scene, const wn_plot *plot, const char *title) {
    wn_rect box = plot->box;
    for (int i = 0; i < wn_tick_count(plot->y); i++) {
        double value = wn_tick(plot->y, i), y = round(wn_plot_point(plot, 0, value).y);
        wn_draw_box(scene, (wn_rect){box.x, y, box.width, 1}, 0, WN_COLOUR_FAINT_RULE);
        wn_draw_label(scene, (wn_point){box.x - LABEL_GAP, y}, WN_TEXT_TICK(WN_ALIGN_RIGHT),
                      wn_tick_label(plot->y, value).text);
    }
    wn_point corner = {box.x - wn_y_axis_room(plot->y), box.y - 20};
    wn_draw_label(scene, corner, WN_TEXT_HEADING, title);
}

static const double ruler_gap = 11;

wn_point wn_ruler_room(const wn_frame *frame, bool rows_on_right) {
    double numbers = ceil(wn_number_room(frame->down.cells - 1));
    return (wn_point){numbers + ruler_gap + (rows_on_right ? 26 : 0), 10 + ruler_gap};
}

static int64_t ruler_step(wn_frame_side side, double room) {
    return (int64_t)wn_round_step(fmax(1, room * side.block / side.pitch));
}

void wn_draw_rulers(wn_scene *scene, const wn_frame *frame, bool rows_on_right) {
    wn_rect box = wn_frame_box(frame);
    double widest = wn_number_room(wn_max(frame->across.cells, frame->down.cells) - 1);
    int64_t step = ruler_step(frame->across, 2.5 * widest + 8);
    for (int64_t col = 0; col < frame->across.cells; col += step) {
        wn_point at = wn_frame_point(frame, (wend_cell){0, (int32_t)col});
        at.y = frame->origin.y - ruler_gap - 3;
        wn_draw_label(scene, at, WN_TEXT_TICK(WN_ALIGN_CENTRE),
                      wn_say("%s%d", rows_on_right && !col ? "col " : "", (int)col).text);
    }
    if (wn_frame_is_stretched(frame) || step >= frame->down.cells)
        step = ruler_step(frame->down, frame->down.tiles * frame->down.pitch > 100 ? 44 : 16);
    for (int64_t row = 0; row < frame->down.cells; row += step) {
        wn_point at = wn_frame_point(frame, (wend_cell){(int32_t)row, 0});
        at.x = rows_on_right ? box.x + box.width + ruler_gap : box.x - ruler_gap;
        wn_draw_label(scene, at, WN_TEXT_TICK(rows_on_right ? WN_ALIGN_LEFT : WN_ALIGN_RIGHT),
                      wn_say("%s%d", rows_on_right && !row ? "row " : "", (int)row).text);
    }
}
