/* Remembers many routes by some of their cells, as a tree of milestones. A route is rebuilt by
 * searching again from each of its milestones to the next.
 *
 * From time to time, the milestones on no route that is still wanted are collected as garbage. If
 * too many remain, only those after every second break are kept, then every fourth, and so on. So
 * memory does not grow with the number of breaks. */
#pragma once

#include "base/run.h"

/* A cell on a route, as row * width + col, with the breaks used so far. */
typedef struct wn_milestone {
    uint32_t cell;
    uint32_t breaks;
    uint32_t before;
} wn_milestone;

/* Milestone 0 is the start. Its array is scratch. */
typedef struct wn_trail {
    WN_LIST(wn_milestone) milestones;
    uint32_t width;
    uint32_t spacing;  /* only cells whose breaks are a multiple of this are added */
    size_t tidy_after; /* so many milestones */
} wn_trail;

/* The `before` fields of an array of structs: the routes that are still wanted. */
typedef struct wn_roots {
    void *items;
    size_t count;
    size_t size;
    size_t offset;
} wn_roots;

#define WN_ROOTS(type, items, count)                                                               \
    ((wn_roots){items, count, sizeof(type), offsetof(type, before)})

/* Empties it, and keeps its array. */
void wn_trail_restart(wn_trail *trail, uint32_t width);

/* Adds a cell that follows milestone `*last`, and makes it the last, unless its breaks do not fit
 * the spacing. False means that the run has stopped. */
WN_INLINE bool wn_trail_add(wn_run *run, wn_trail *trail, uint32_t cell, int64_t breaks,
                            uint32_t *last) {
    if (breaks & (trail->spacing - 1)) return true;
    if (!WN_APPEND(run, &trail->milestones, (wn_milestone){cell, (uint32_t)breaks, *last}))
        return false;
    *last = (uint32_t)trail->milestones.count - 1;
    return true;
}

/* Collects if it is time, and renumbers the roots of both lists. It thins the milestones if over
 * `room` remain, but never to a spacing over `widest`. False means that the run has stopped. */
bool wn_trail_tidy(wn_run *run, wn_trail *trail, const wn_roots lists[2], size_t room,
                   int64_t widest);
