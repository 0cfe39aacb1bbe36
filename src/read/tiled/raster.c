/* Which cells a figure covers.
 *
 * It covers each cell whose centre lies in it or on its outline. A part that is too thin for that
 * must still stop a route. So where the figure cuts the line between the centres of two neighbours
 * and holds neither, it covers the cell in which it cuts that line:
 *
 *     o   o | o      the fence | holds no centre o, and covers the cell that it stands in
 *
 * A figure that is smaller still covers the cell of its middle.
 *
 * It takes two sweeps of scan lines through the cells' centres: along the rows, which finds every
 * centre in the figure, and down the columns, which adds thin parts only. */
#include "read/tiled/geometry.h"

#include <math.h>
#include <stdlib.h>

typedef struct sweep {
    wn_tiled *tiled;
    wn_figure figure;
    wn_visitor visitor;
    double *crossings; /* room for one an edge */
    bool is_down;      /* then x and y change places */
    bool found_any;
} sweep;

typedef struct box {
    wn_tiled_point least, most;
} box;

static box box_of(wn_figure figure) {
    box b = {figure.points[0], figure.points[0]};
    for (const wn_tiled_point *p = figure.points; p < figure.points + figure.count; p++)
        b = (box){{fmin(b.least.x, p->x), fmin(b.least.y, p->y)},
                  {fmax(b.most.x, p->x), fmax(b.most.y, p->y)}};
    return b;
}

wn_tiled_point wn_centre_of(wn_figure figure) {
    wn_tiled_point origin = figure.points[0];
    wn_tiled_point sum = {0, 0};
    double area = 0; /* twice the area, by a fan of triangles from the first point */
    for (size_t i = 2; figure.is_closed && i < figure.count; i++) {
        wn_tiled_point a = {figure.points[i - 1].x - origin.x, figure.points[i - 1].y - origin.y};
        wn_tiled_point b = {figure.points[i].x - origin.x, figure.points[i].y - origin.y};
        double part = a.x * b.y - a.y * b.x;
        sum = (wn_tiled_point){sum.x + part * (a.x + b.x), sum.y + part * (a.y + b.y)};
        area += part;
    }
    if (fabs(area) > 1e-6)
        return (wn_tiled_point){origin.x + sum.x / (3 * area), origin.y + sum.y / (3 * area)};
    box b = box_of(figure);
    return (wn_tiled_point){(b.least.x + b.most.x) / 2, (b.least.y + b.most.y) / 2};
}

static wn_tiled_point turned(const sweep *s, wn_tiled_point p) {
    return s->is_down ? (wn_tiled_point){p.y, p.x} : p;
}

static wn_tiled_point size_of_map(const sweep *s) {
    return turned(s, (wn_tiled_point){(double)s->tiled->width, (double)s->tiled->height});
}

static bool holds_centre(double from, double to) { return ceil(from - 0.5) <= to - 0.5; }

/* The figure holds the scan line at y from `from` to `to`. */
static void cover(sweep *s, double y, double from, double to) {
    double length = size_of_map(s).x;
    bool is_thin = !holds_centre(from, to);
    if (s->is_down && !is_thin) return;
    double first = is_thin ? floor((from + to) / 2) : ceil(from - 0.5);
    double last = is_thin ? first : floor(to - 0.5);
    first = fmax(first, 0);
    last = fmin(last, length - 1);
    if (first > last || to <= 0) return; /* a line along the map's edge stops nothing */
    s->found_any = true;
    wn_tiled_point at = turned(s, (wn_tiled_point){first, y});
    wn_cell_run run = {{(int32_t)at.y, (int32_t)at.x}, (int32_t)(last - first) + 1, is_thin};
    s->tiled->work += 8 + run.count / 64;
    s->visitor.visit(s->visitor.context, run);
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void scan(sweep *s, double y) {
    const wn_figure *figure = &s->figure;
    size_t count = 0;
    bool meets_corner = false;
    wn_tiled_point b = turned(s, figure->points[figure->is_closed ? figure->count - 1 : 0]);
    for (size_t i = 0; i < figure->count; i++) {
        wn_tiled_point a = b;
        b = turned(s, figure->points[i]);
        if (b.y == y) {
            /* An area that only touches the line covers just the centres that it touches. */
            double from = a.y == y ? fmin(a.x, b.x) : b.x;
            double to = a.y == y ? fmax(a.x, b.x) : b.x;
            if (!figure->is_closed || holds_centre(from, to)) cover(s, y, from, to);
            meets_corner = true;
        }
        if ((a.y <= y) == (b.y <= y)) continue;
        double x = a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
        if (figure->is_closed) s->crossings[count++] = x;
        else cover(s, y, x, x);
    }
    /* The line is inside from the first crossing to the second, from the third to the fourth... */
    qsort(s->crossings, count, sizeof *s->crossings, by_value);
    for (const double *x = s->crossings; x < s->crossings + count; x += 2)
        if (x[0] < x[1] || !meets_corner) cover(s, y, x[0], x[1]);
    wn_tiled_spend(s->tiled, (int64_t)(figure->count + 32 * count));
}

static void scan_all(sweep *s, box b) {
    double lines = size_of_map(s).y;
    int64_t first = (int64_t)fmin(fmax(ceil(turned(s, b.least).y - 0.5), 0), lines);
    int64_t last = (int64_t)fmax(fmin(floor(turned(s, b.most).y - 0.5), lines - 1), -1);
    for (int64_t line = first; line <= last; line++) scan(s, (double)line + 0.5);
}

void wn_rasterise(wn_tiled *tiled, wn_figure figure, wn_visitor visitor) {
    WN_ASSERT(figure.count > 0);
    sweep s = {.tiled = tiled, .figure = figure, .visitor = visitor};
    s.crossings = wn_must_take(tiled->load, figure.count, sizeof *s.crossings);
    box b = box_of(figure);
    scan_all(&s, b);
    s.is_down = true;
    scan_all(&s, b);
    wn_heap_release(&tiled->load->heap, s.crossings);
    wn_tiled_point middle = {(b.least.x + b.most.x) / 2, (b.least.y + b.most.y) / 2};
    if (s.found_any || b.most.x - b.least.x > 1 || b.most.y - b.least.y > 1 || middle.x < 0 ||
        middle.y < 0 || middle.x >= (double)tiled->width || middle.y >= (double)tiled->height)
        return;
    visitor.visit(visitor.context, (wn_cell_run){{(int32_t)middle.y, (int32_t)middle.x}, 1, true});
}
