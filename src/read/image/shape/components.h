/* The connected components of a plane. */
#ifndef WN_READ_IMAGE_SHAPE_COMPONENTS_H
#define WN_READ_IMAGE_SHAPE_COMPONENTS_H

#include "read/image/shape/plane.h"

/* Pixels side by side in one row. */
typedef struct wn_pixel_run {
    int32_t row, left, right;
    int32_t component;
} wn_pixel_run;

WN_INLINE wn_pixel_box wn_run_box(const wn_pixel_run *run) {
    return (wn_pixel_box){run->row, run->left, run->row + 1, run->right};
}

typedef struct wn_component {
    wn_pixel_box box;
    int32_t area;
    int32_t run_count;
    int32_t overlap; /* set by wn_components_overlap */
    bool chosen;     /* for the caller to set */
} wn_component;

/* Both lists are in reading order. */
typedef struct wn_components {
    wn_pixel_run *runs;
    int32_t run_count;
    wn_component *items;
    int32_t count;
} wn_components;

typedef enum wn_connectivity { WN_BY_SIDES, WN_BY_CORNERS_TOO } wn_connectivity;

bool wn_components_find(wn_heap *heap, const wn_plane *plane, wn_connectivity connectivity,
                        wn_components *found);
void wn_components_release(wn_heap *heap, wn_components *components);

/* Counts the pixels that each component shares with `plane`. */
void wn_components_overlap(wn_components *components, const wn_plane *plane);

/* Gives `value` to the pixels of the chosen components. */
void wn_components_paint(const wn_components *components, wn_plane *plane, bool value);

/* The most pixels that one of them has, or 0. */
int32_t wn_components_largest(const wn_components *components);

#endif
