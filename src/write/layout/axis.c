#include "write/layout/axis.h"

#include <inttypes.h>
#include <math.h>

#include "write/layout/style.h"

enum { LABEL_GAP = 8, UPRIGHT_STEPS = 5 };

/* The least of 1, 2, 5, 10, 20... that is not below `least`. */
static int64_t round_step(double least) {
    int64_t power = 1;
    while ((double)power * 5 < least) power *= 10;
    return (double)power >= least ? power : (double)power * 2 >= least ? power * 2 : power * 5;
}

double wn_number_room(int64_t number) {
    int digits = 1;
    while (number /= 10) digits++;
    return digits * wn_text_room("00000", WN_TEXT_TICK(WN_ALIGN_LEFT)) / 5;
}

wn_axis wn_axis_across(double low, double high, double width) {
    double room = wn_number_room((int64_t)high) * 1.5 + 16;
    return (wn_axis){low, high, round_step((high - low) * room / width), 0};
}

wn_axis wn_axis_upright(double low, double high) {
    int64_t step = round_step((high - low) / UPRIGHT_STEPS);
    double size = (double)step;
    wn_axis axis = {floor(low / size) * size, ceil(high / size) * size, step, 0};
    if (axis.low == axis.high)
        axis = (wn_axis){fmax(0, axis.low - size), axis.high + size, step, 0};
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

static int64_t first_label(wn_axis axis) {
    double steps = ceil(fmax(0, axis.low - (double)axis.offset) / (double)axis.step);
    return (int64_t)steps * axis.step + axis.offset;
}

double wn_draw_x_axis(wn_scene *scene, const wn_plot *plot, const char *title) {
    wn_rect box = plot->box;
    double bottom = box.y + box.height;
    wn_draw_box(scene, (wn_rect){box.x, bottom, box.width, 1}, 0, WN_COLOUR_WALL);
    for (int64_t value = first_label(plot->x); (double)value <= plot->x.high;
         value += plot->x.step) {
        double x = round(wn_plot_point(plot, (double)value, 0).x);
        wn_draw_box(scene, (wn_rect){x - 0.5, bottom, 1, 5}, 0, WN_COLOUR_WALL);
        wn_draw_label(scene, (wn_point){x, bottom + 14}, WN_TEXT_TICK(WN_ALIGN_CENTRE),
                      wn_say("%" PRId64, value).text);
    }
    wn_text_style style = WN_TEXT_HEADING;
    style.align = WN_ALIGN_CENTRE;
    wn_draw_label(scene, (wn_point){box.x + box.width / 2, bottom + 33}, style, title);
    return bottom + 42;
}

double wn_y_axis_room(wn_axis axis) { return ceil(wn_number_room((int64_t)axis.high)) + LABEL_GAP; }

void wn_draw_y_axis(wn_scene *scene, const wn_plot *plot, const char *title) {
    wn_rect box = plot->box;
    for (int64_t value = first_label(plot->y); (double)value <= plot->y.high;
         value += plot->y.step) {
        double y = round(wn_plot_point(plot, 0, (double)value).y);
        wn_draw_box(scene, (wn_rect){box.x, y, box.width, 1}, 0, WN_COLOUR_FAINT_RULE);
        wn_draw_label(scene, (wn_point){box.x - LABEL_GAP, y}, WN_TEXT_TICK(WN_ALIGN_RIGHT),
                      wn_say("%" PRId64, value).text);
    }
    wn_point corner = {box.x - wn_y_axis_room(plot->y), box.y - 20};
    wn_draw_label(scene, corner, WN_TEXT_HEADING, title);
}

static const double ruler_gap = 11;

wn_point wn_ruler_room(const wn_frame *frame) {
    return (wn_point){ceil(wn_number_room(frame->down.cells - 1)) + ruler_gap, 10 + ruler_gap};
}

static int64_t ruler_step(wn_frame_side side, double room) {
    return round_step(room * side.block / side.pitch);
}

void wn_draw_rulers(wn_scene *scene, const wn_frame *frame) {
    double widest = wn_number_room(wn_max(frame->across.cells, frame->down.cells) - 1);
    int64_t step = ruler_step(frame->across, 2.5 * widest + 8);
    for (int64_t col = 0; col < frame->across.cells; col += step) {
        wn_point at = wn_frame_point(frame, (wend_cell){0, (int32_t)col});
        at.y = frame->origin.y - ruler_gap - 3;
        wn_draw_label(scene, at, WN_TEXT_TICK(WN_ALIGN_CENTRE), wn_say("%d", (int)col).text);
    }
    if (wn_frame_is_stretched(frame) || step >= frame->down.cells)
        step = ruler_step(frame->down, frame->down.tiles * frame->down.pitch > 100 ? 44 : 16);
    for (int64_t row = 0; row < frame->down.cells; row += step) {
        wn_point at = wn_frame_point(frame, (wend_cell){(int32_t)row, 0});
        at.x = frame->origin.x - ruler_gap;
        wn_draw_label(scene, at, WN_TEXT_TICK(WN_ALIGN_RIGHT), wn_say("%d", (int)row).text);
    }
}
