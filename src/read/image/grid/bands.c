/* A pitch need not be a whole number of pixels, so an edge may lie a little off its ideal place,
 * and further where the picture was smoothed. Once a pitch fits, each line between bands moves to
 * the strongest edge near it. */
#include "read/image/grid/grid.h"

#include <math.h>

/* Line k is at origin + k * pitch, and is `thickness` wide. */
typedef struct ruler {
    double origin;
    double pitch;
    double thickness;
    double slack;
} ruler;

/* The narrower the bands, the less slack there can be before any picture would fit. */
static ruler ruler_of(double origin, double pitch, double thickness) {
    double clear = pitch - thickness;
    double slack = clear < 3 ? 0.01 : (clear < 4.5 ? 0.99 : 1.5 + clear / 64);
    return (ruler){origin, pitch, thickness, slack};
}

static bool explains_edges(const wn_image_axis *axis, ruler r, int32_t from, int32_t to) {
    for (int32_t i = 0; i < axis->edge_count; i++) {
        wn_must_spend(axis->load, 4);
        int32_t place = axis->edges[i];
        if (place < from || place > to) continue;
        if (fmod(place - r.origin + r.slack, r.pitch) > r.thickness + 2 * r.slack) return false;
    }
    return true;
}

/* Adds a band that starts at the strongest edge within the slack of `ideal`. */
static void add_band(wn_image_axis *axis, ruler r, double ideal, bool darkening, bool lightening) {
    int32_t earliest = axis->starts[axis->count - 1] + 1;
    int32_t best = (int32_t)wn_max(lround(ideal), earliest);
    int32_t strongest = 0;
    for (int32_t place = (int32_t)fmax(ceil(ideal - r.slack), earliest);
         place <= ideal + r.slack && place < axis->high; place++) {
        int32_t strength = darkening * axis->darkens[place] + lightening * axis->lightens[place];
        if (strength <= strongest) continue;
        strongest = strength;
        best = place;
    }
    axis->seen += strongest > 0;
    axis->starts[axis->count++] = best;
}

static void begin_bands(wn_image_axis *axis, ruler r) {
    axis->starts[0] = axis->low;
    axis->count = 1;
    axis->seen = 0;
    axis->pitch = r.pitch;
}

static bool end_bands(wn_image_axis *axis) {
    axis->starts[axis->count] = axis->high;
    return axis->starts[axis->count - 1] < axis->high;
}

bool wn_fit_blocks(wn_image_axis *axis, int32_t line, double longest) {
    int32_t span = axis->high - axis->low;
    int32_t most = span / (line ? 5 * line + 2 : 2);
    for (int32_t blocks = (int32_t)fmax(ceil(span / longest), 1); blocks <= most; blocks++) {
        ruler r = ruler_of(axis->low, (double)span / blocks, 0);
        if (line) r.slack = line + 0.99;
        if (!explains_edges(axis, r, axis->low, axis->high)) continue;
        begin_bands(axis, r);
        for (int32_t k = 1; k < blocks; k++) add_band(axis, r, r.origin + k * r.pitch, true, true);
        return end_bands(axis);
    }
    return false;
}

bool wn_fit_rooms(wn_image_axis *axis, int32_t wall, int32_t across, double longest) {
    int32_t first = axis->low; /* the inner faces of the outer walls */
    int32_t last = axis->high;
    while (first < last && axis->lightens[first] <= across / 8) first++;
    while (first < last && axis->darkens[last] <= across / 8) last--;
    int32_t span = last - first + wall;
    for (int32_t rooms = (int32_t)fmax(ceil(span / longest), 1); rooms <= span / (wall + 2);
         rooms++) {
        ruler r = ruler_of(first - wall, (double)span / rooms, wall);
        if (!explains_edges(axis, r, first, last)) continue;
        begin_bands(axis, r);
        add_band(axis, r, first, false, true);
        for (int32_t k = 1; k < rooms; k++) {
            add_band(axis, r, r.origin + k * r.pitch, true, false);
            add_band(axis, r, r.origin + k * r.pitch + wall, false, true);
        }
        add_band(axis, r, last, true, false);
        return end_bands(axis);
    }
    return false;
}
