/* The symbols that the map and the legend share. Each has a shape of its own. */
#ifndef WN_WRITE_PICTURE_MARKS_H
#define WN_WRITE_PICTURE_MARKS_H

#include "write/picture/scene.h"

/* `size` is the side of the square that the mark is made for. */
typedef void (*wn_mark_fn)(wn_scene *scene, wn_point at, double size);

void wn_mark_start(wn_scene *scene, wn_point at, double size);
void wn_mark_goal(wn_scene *scene, wn_point at, double size);
void wn_mark_nearest(wn_scene *scene, wn_point at, double size);
void wn_mark_broken(wn_scene *scene, wn_point at, double size);

#endif
