/* The map's cells as tiles. */
#ifndef WN_WRITE_PICTURE_GROUND_H
#define WN_WRITE_PICTURE_GROUND_H

#include "write/picture/frame.h"
#include "write/picture/subject.h"

/* Returns the tiles, or NULL when memory runs out. */
wn_mosaic *wn_draw_ground(wn_scene *scene, wn_subject *subject, const wn_frame *frame);

/* Writes the cost in each costly cell, where cells are large enough. It may go over a route. */
void wn_draw_costs(wn_scene *scene, const wn_subject *subject, const wn_frame *frame);

/* Colours the tiles of a route from light to dark. */
void wn_shade_route(wn_mosaic *tiles, const wn_frame *frame, const wend_route *route);

#endif
