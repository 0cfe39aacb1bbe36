/* Scales with round numbers, and their labels: the axes of the charts, and the rulers of a map. */
#pragma once

#include "write/layout/frame.h"
#include "write/sink.h"

#define WN_PI 3.141592653589793

/* The values at the two ends, and the step between labelled ones. */
typedef struct wn_axis {
    double low, high;
    double step;
    double offset; /* of those from the multiples of the step */
} wn_axis;

typedef struct wn_plot {
    wn_rect box;
    wn_axis x, y;
} wn_plot;

/* The least of 1, 2 and 5 times a power of ten that is not below `least`. */
double wn_round_step(double least);

/* How many values of an axis are labelled, one of those, and its label. */
int wn_tick_count(wn_axis axis);
double wn_tick(wn_axis axis, int index);
wn_numeral wn_tick_label(wn_axis axis, double value);

/* The width of a whole number as an axis writes it. */
double wn_number_room(int64_t number);

/* An axis across `width` points with as many labels as fit. */
wn_axis wn_axis_across(double low, double high, double width);

/* An upright axis from 0 or more, widened to end on labelled values. */
wn_axis wn_axis_upright(double low, double high, bool only_whole);

wn_point wn_plot_point(const wn_plot *plot, double x, double y);

/* The first draws below the plot, and returns the y below that. The second draws the rules too, and
 * puts its title above them. */
double wn_draw_x_axis(wn_scene *scene, const wn_plot *plot, const char *title);
void wn_draw_y_axis(wn_scene *scene, const wn_plot *plot, const char *title);

/* The room that the second needs on the left. */
double wn_y_axis_room(wn_axis axis);

/* The numbers of the columns and rows, and the room that they take above and beside the frame. The
 * rows are on the left, unless metres are. */
void wn_draw_rulers(wn_scene *scene, const wn_frame *frame, bool rows_on_right);
wn_point wn_ruler_room(const wn_frame *frame, bool rows_on_right);

/* The axes in metres of a map with a scale, and the room that they take left of and below the
 * frame, which is 0 without them. If the map is turned, lines of equal x and y cross it. */
void wn_draw_metres(wn_scene *scene, const wend_map *map, const wn_frame *frame);
void wn_draw_graticule(wn_scene *scene, const wend_map *map, const wn_frame *frame);
wn_point wn_metres_room(const wend_map *map, const wn_frame *frame);
bool wn_map_is_slanted(const wend_map *map);
