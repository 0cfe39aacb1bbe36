#include "write/picture/marks.h"

#include "write/picture/style.h"

/* The white edge that sets a mark off from whatever is under it. */
static const double halo = 1.5;

void wn_mark_start(wn_scene *scene, wn_point at, double size) {
    wn_draw_disc(scene, at, size * 0.3 + halo, WN_COLOUR_PAPER);
    wn_draw_disc(scene, at, size * 0.3, WN_COLOUR_START);
}

void wn_mark_goal(wn_scene *scene, wn_point at, double size) {
    wn_draw_diamond(scene, at, size * 0.39 + halo * 1.4, WN_COLOUR_PAPER);
    wn_draw_diamond(scene, at, size * 0.39, WN_COLOUR_GOAL);
}

void wn_mark_nearest(wn_scene *scene, wn_point at, double size) {
    wn_draw_disc(scene, at, size * 0.28 + halo, WN_COLOUR_PAPER);
    wn_draw_disc(scene, at, size * 0.28, WN_COLOUR_OTHER_ROUTE);
    wn_draw_disc(scene, at, size * 0.16, WN_COLOUR_PAPER);
}

void wn_mark_broken(wn_scene *scene, wn_point at, double size) {
    double arm = size * 0.17;
    wn_pen pen = {WN_COLOUR_TEXT, 0.7 + size * 0.045, false};
    wn_draw_box(scene, (wn_box){at.x - size / 2, at.y - size / 2, size, size}, 0, WN_COLOUR_BROKEN);
    wn_draw_segment(scene, (wn_point){at.x - arm, at.y - arm}, (wn_point){at.x + arm, at.y + arm},
                    pen);
    wn_draw_segment(scene, (wn_point){at.x - arm, at.y + arm}, (wn_point){at.x + arm, at.y - arm},
                    pen);
}
