/* One drawing of the map, with a route and the marks. */
#ifndef WN_WRITE_PICTURE_PANEL_H
#define WN_WRITE_PICTURE_PANEL_H

#include "write/picture/frame.h"
#include "write/picture/subject.h"

/* `route` may be NULL. */
void wn_draw_panel(wn_scene *scene, wn_subject *subject, const wn_frame *frame,
                   const wend_route *route);

/* The numbers of the columns and rows, and the room that they take above and left of the frame. */
void wn_draw_rulers(wn_scene *scene, const wn_frame *frame);
wn_point wn_ruler_room(const wn_frame *frame);

#endif
