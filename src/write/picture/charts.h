/* The parts of a picture that belong to one question. Each returns the y below what it drew. */
#ifndef WN_WRITE_PICTURE_CHARTS_H
#define WN_WRITE_PICTURE_CHARTS_H

#include "write/picture/frame.h"
#include "write/picture/subject.h"

/* A small map for each of a few options, and the curve beside them. */
typedef struct wn_tradeoff_layout {
    wn_frame frame;
    size_t panels, columns;
    double column_width, width;
} wn_tradeoff_layout;

/* For an answer that has options. */
wn_tradeoff_layout wn_lay_out_tradeoff(const wn_subject *subject);
double wn_draw_tradeoff(wn_scene *scene, wn_subject *subject, const wn_tradeoff_layout *layout,
                        wn_point corner);

/* These draw nothing for an answer without lengths, or without counts by moves. */
double wn_draw_lengths(wn_scene *scene, const wend_answer *answer, wn_box box);
double wn_draw_counts(wn_scene *scene, const wend_answer *answer, wn_box box);

#endif
