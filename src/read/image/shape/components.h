/* The connected components of a plane. */
#pragma once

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
    int32_t overlap; /* these two start as 0, and are for the caller to set */
    bool chosen;
} wn_component;

/* Both lists are in reading order. */
typedef struct wn_components {
    wn_pixel_run *runs;
    int32_t run_count;
    wn_component *items;
    int32_t count;
    wn_load *load;
} wn_components;

typedef enum wn_connectivity { WN_BY_SIDES, WN_BY_CORNERS_TOO } wn_connectivity;

wn_components wn_components_find(const wn_plane *plane, wn_connectivity connectivity);
void wn_components_release(wn_components *components);

/* Loops over the runs, and polls after each 1024 of them. */
#define WN_FOR_EACH_RUN(run, all)                                                                  \
    for (int32_t first_ = 0; first_ < (all)->run_count;                                            \
         first_ += 1024, wn_must_spend((all)->load, 2048))                                         \
        for (wn_pixel_run * (run) = (all)->runs + first_,                                          \
                            *end_ = (all)->runs + wn_min(first_ + 1024, (all)->run_count);         \
             (run) < end_; (run)++)

/* Gives `value` to the pixels of the chosen components. */
void wn_components_paint(const wn_components *components, wn_plane *plane, bool value);

/* The most pixels that one of them has, or 0. */
int32_t wn_components_largest(const wn_components *components);
