/* The order in which labels are expanded. Any order gives the right answer, since a label that is
 * improved later is queued again, so this affects only the time.
 *
 * Labels are sorted by a key, which is their cost rounded to a multiple of some width. A width of
 * at most the cheapest move loses nothing (Dial, 1969). Where costs are spread out, that leaves few
 * labels to each key, and they are quicker to expand by the dozen. So the width grows for as long
 * as few moves lead from a key to the same key, and shrinks again once many do. */
#pragma once

#include "shortest/general/radix_heap.h"

typedef struct wn_label_order {
    wn_radix_heap queue;
    wn_radix_heap plateau;     /* see take_by_ties in order.c */
    WN_LIST(uint32_t) waiting; /* the labels, while their keys change */
    size_t queued;

    double width; /* a power of two, or 0 to keep every bit of a cost */
    double least_width;
    double offset; /* 2^52 times the width */

    /* Since the width was last looked at. */
    double first_cost;
    size_t taken, keys, repeats;
    unsigned narrowings, calm_windows;
} wn_label_order;

/* Adding the offset rounds the cost, so 3.9 and 4.2 share a key at a width of 1. */
WN_INLINE uint64_t wn_key_of_cost(const wn_label_order *order, double cost) {
    return wn_radix_key(cost + order->offset);
}

/* False means that the run has stopped. */
WN_INLINE bool wn_queue_label(wn_label_order *order, double cost, uint32_t number) {
    uint64_t key = wn_key_of_cost(order, cost);
    order->queued++;
    order->repeats += key == order->queue.floor;
    return wn_radix_push(&order->queue, key, number);
}

struct wn_state_search;
void wn_order_reset(struct wn_state_search *search);

/* Some labels of the least key, which last until one is queued. NULL means that none is left within
 * the limit, or that the run has stopped. */
const wn_radix_chunk *wn_next_labels(struct wn_state_search *search);
