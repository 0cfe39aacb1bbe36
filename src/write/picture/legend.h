#ifndef WN_WRITE_PICTURE_LEGEND_H
#define WN_WRITE_PICTURE_LEGEND_H

#include "write/picture/subject.h"

/* Names the features that have been drawn, in rows of the box's width. Returns the y below. */
double wn_draw_legend(wn_scene *scene, const wn_subject *subject, wn_box box);

#endif
