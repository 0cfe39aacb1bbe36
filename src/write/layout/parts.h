/* The parts of a picture, which picture.c puts together from the top down. A function that returns
 * a double gives the y below what it drew. */
#pragma once

#include "write/layout/frame.h"
#include "write/subject/subject.h"

/* The answer in words, or else the map's cell counts, and below that the map's name and size and
 * the rules. */
double wn_draw_caption(wn_scene *scene, const wn_subject *subject, const char *name, wn_rect box);

/* A panel is one drawing of the map: its ground, a route, which may be NULL, and the marks. */
void wn_draw_panel(wn_scene *scene, wn_subject *subject, const wn_frame *frame,
                   const wend_route *route);

enum { WN_LEAST_ETCHED_CELL = 2 }; /* in points: one for the cell, and one for a thin wall */

/* A symbol on the map or in the legend. */
typedef struct wn_mark {
    wn_feature feature;
    int32_t which;    /* the number of a key or door, or the side that an arrow points to */
    const char *text; /* on a key, a door, a checkpoint or a waypoint */
} wn_mark;

/* For a square of side `size`. */
void wn_draw_mark(wn_scene *scene, wn_mark mark, wn_point at, double size);

/* The width of a numbered mark, which grows with its text. */
double wn_badge_width(const char *text, double size);

/* The pen of a feature that is a line. `width` is that of a usual route. */
wn_pen wn_pen_of(const wn_subject *subject, wn_feature feature, double width);

/* The colours of a heat map with their values, as a bar. */
double wn_draw_ramp(wn_scene *scene, const wn_subject *subject, wn_rect box);

/* Names the features that have been drawn, in rows of the box's width. */
double wn_draw_legend(wn_scene *scene, const wn_subject *subject, wn_rect box);

/* Writes one label of a legend at `*at`, or on the next row if the box is full, and moves `*at` on.
 * Returns the place, of this `width`, for the swatch before the label. */
wn_rect wn_draw_key(wn_scene *scene, wn_point *at, wn_rect box, double width, const char *label);

/* Where the panels lie in a picture that has several. */
typedef struct wn_panel_grid {
    wn_frame frame;
    size_t panels, columns;
    double column_width, width;
} wn_panel_grid;

/* For an answer that has options: a panel for each of a few of them, and the curve beside those. */
wn_panel_grid wn_lay_out_tradeoff(const wn_subject *subject);
double wn_draw_tradeoff(wn_scene *scene, wn_subject *subject, const wn_panel_grid *layout,
                        wn_point corner);

/* For an answer that lists several routes: a panel for each of the first that fit. */
wn_panel_grid wn_lay_out_routes(const wn_subject *subject);
double wn_draw_routes(wn_scene *scene, wn_subject *subject, const wn_panel_grid *grid,
                      wn_point corner);

/* These draw nothing for an answer without lengths, or without counts by moves. */
double wn_draw_lengths(wn_scene *scene, const wend_answer *answer, wn_rect box);
double wn_draw_counts(wn_scene *scene, const wend_answer *answer, wn_rect box);
