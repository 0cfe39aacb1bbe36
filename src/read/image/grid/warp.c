/* Straightens a maze that was scanned askew, or photographed from the side. */
#include "read/image/grid/grid.h"

#include <math.h>

typedef struct point {
    double x, y;
} point;

enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, CORNERS };
enum { RIM = 4 };

static int32_t pixel_of(double place) { return (int32_t)floor(fmin(fmax(place, -1e9), 1e9)); }

wend_cell wn_warp_pixel(const wn_warp *warp, wend_cell pixel) {
    double to[3];
    for (int i = 0; i < 3; i++)
        to[i] =
            warp->m[i][0] * (pixel.col + 0.5) + warp->m[i][1] * (pixel.row + 0.5) + warp->m[i][2];
    return (wend_cell){pixel_of(to[1] / to[2]), pixel_of(to[0] / to[2])};
}

/* A homography can be scaled freely, so the adjugate serves. */
wn_warp wn_warp_inverse(const wn_warp *warp) {
    wn_warp inverse;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            inverse.m[j][i] =
                warp->m[(i + 1) % 3][(j + 1) % 3] * warp->m[(i + 2) % 3][(j + 2) % 3] -
                warp->m[(i + 1) % 3][(j + 2) % 3] * warp->m[(i + 2) % 3][(j + 1) % 3];
    return inverse;
}

/* Each corner is the point of the walls that lies furthest along a diagonal. Where smoothing has
 * rounded it, several tie, and their mean is taken. */
static point find_corner(const wn_plane *walls, int corner) {
    int down = corner / 2;
    int right = corner % 2;
    int64_t furthest = INT64_MIN;
    point sum = {0, 0};
    int ties = 1;
    for (wn_pixel_box run = {0}; wn_plane_next_run(walls, &run);) {
        int32_t row = run.top, x = right ? run.right : run.left;
        int64_t reach = (int64_t)(down ? row : -row) + (right ? x : -x);
        if (reach < furthest) continue;
        if (reach > furthest) furthest = reach, sum = (point){0, 0}, ties = 0;
        sum = (point){sum.x + x, sum.y + row + down};
        ties++;
    }
    return (point){sum.x / ties, sum.y / ties};
}

static double distance(point a, point b) { return hypot(a.x - b.x, a.y - b.y); }

/* Heckbert's map from a rectangle to a quadrilateral. */
static wn_warp warp_onto(const point *p, double width, double height) {
    point end = p[BOTTOM_RIGHT];
    point a = {p[TOP_RIGHT].x - end.x, p[TOP_RIGHT].y - end.y};
    point b = {p[BOTTOM_LEFT].x - end.x, p[BOTTOM_LEFT].y - end.y};
    point skew = {p[TOP_LEFT].x - end.x - a.x - b.x, p[TOP_LEFT].y - end.y - a.y - b.y};
    double area = a.x * b.y - b.x * a.y;
    double g = area != 0 ? (skew.x * b.y - b.x * skew.y) / area : 0;
    double h = area != 0 ? (a.x * skew.y - skew.x * a.y) / area : 0;
    point o = p[TOP_LEFT];
    return (wn_warp){{{(p[TOP_RIGHT].x * (1 + g) - o.x) / width,
                       (p[BOTTOM_LEFT].x * (1 + h) - o.x) / height, o.x},
                      {(p[TOP_RIGHT].y * (1 + g) - o.y) / width,
                       (p[BOTTOM_LEFT].y * (1 + h) - o.y) / height, o.y},
                      {g / width, h / height, 1}}};
}

wn_plane wn_straighten(const wn_plane *walls, wn_warp *warp) {
    point p[CORNERS];
    for (int corner = 0; corner < CORNERS; corner++) p[corner] = find_corner(walls, corner);
    double width =
        round(fmax(distance(p[TOP_LEFT], p[TOP_RIGHT]), distance(p[BOTTOM_LEFT], p[BOTTOM_RIGHT])));
    double height =
        round(fmax(distance(p[TOP_LEFT], p[BOTTOM_LEFT]), distance(p[TOP_RIGHT], p[BOTTOM_RIGHT])));
    if (fmin(width, height) < 16 || width * height > 2 * (double)wn_area(wn_whole(walls)))
        return (wn_plane){0};
    /* A rim keeps the pixels that a rounded corner would cut off the outer wall. */
    *warp = warp_onto(p, width, height);
    for (int i = 0; i < 3; i++) warp->m[i][2] -= RIM * (warp->m[i][0] + warp->m[i][1]);
    wn_plane upright =
        wn_plane_make(walls->load, (int32_t)height + 2 * RIM, (int32_t)width + 2 * RIM);
    for (wend_cell at = {0, 0}; at.row < upright.rows; at.row++)
        for (at.col = 0; at.col < upright.cols; at.col++)
            if (wn_plane_has(walls, wn_warp_pixel(warp, at))) wn_plane_set(&upright, at);
    return upright;
}
