/* Scales with round numbers, and their labels: the axes of the charts, and the rulers of a map. */
#pragma once

#include "write/layout/frame.h"

/* The values at the two ends, and the step between labelled ones. */
typedef struct wn_axis {
    double low, high;
    int64_t step;
    int64_t offset; /* of those from the multiples of the step */
} wn_axis;

typedef struct wn_plot {
    wn_rect box;
    wn_axis x, y;
} wn_plot;

/* The width of a number as an axis writes it. */
double wn_number_room(int64_t number);

/* An axis across `width` points with as many labels as fit. */
wn_axis wn_axis_across(double low, double high, double width);

/* An upright axis, widened to end on labelled values. */
wn_axis wn_axis_upright(double low, double high);

wn_point wn_plot_point(const wn_plot *plot, double x, double y);

/* The first draws below the plot, and returns the y below that. The second draws the rules too, and
 * puts its title above them. */
double wn_draw_x_axis(wn_scene *scene, const wn_plot *plot, const char *title);
void wn_draw_y_axis(wn_scene *scene, const wn_plot *plot, const char *title);

/* The room that the second needs on the left. */
double wn_y_axis_room(wn_axis axis);

/* The numbers of the columns and rows, and the room that they take above and left of the frame. */
void wn_draw_rulers(wn_scene *scene, const wn_frame *frame);
wn_point wn_ruler_room(const wn_frame *frame);
