/* A queue for searches in which every move costs at least a bucket's width (Dial, 1969). Nothing in
 * the first bucket can then improve anything else in it, so a bucket needs no order.
 *
 * A bucket is a stack of batches. They are all of one size, so any spare one serves any bucket, and
 * a search that is repeated allocates nothing. */
#pragma once

#include "base/run.h"

enum {
    WN_BUCKETS = 512, /* all that waits must lie within so many */
    WN_BATCH_SIZE = 126
};

#define WN_NO_BUCKET UINT32_MAX

typedef struct wn_arrival {
    uint64_t state;  /* its upper half is the number of its bucket */
    uint32_t cell;   /* as cost_grid.h numbers them */
    uint32_t before; /* how it came: see `enters_walls` in cost_grid.h */
} wn_arrival;

typedef WN_LIST(wn_arrival) wn_arrivals;

typedef struct wn_batch {
    struct wn_batch *next;
    size_t count;
    wn_arrival items[WN_BATCH_SIZE];
} wn_batch;

/* All zero is an empty queue, which needs wn_buckets_reset before it is used. */
typedef struct wn_buckets {
    wn_run *run;
    wn_heap *heap;
    wn_batch *ring[WN_BUCKETS];
    uint64_t in_use[WN_BUCKETS / 64];
    wn_batch *spares; /* the first is the likeliest to be in cache */
    size_t made;
    size_t waiting; /* whoever adds arrivals counts them here, many at a time */
} wn_buckets;

WN_INLINE uint32_t wn_bucket_of(uint64_t state) { return (uint32_t)(state >> 32); }

/* Empties it, and keeps its batches. The heap must be the same each time. */
void wn_buckets_reset(wn_buckets *buckets, wn_run *run, wn_heap *heap);

/* These two return false if the run has stopped. */
bool wn_buckets_make_spares(wn_buckets *buckets);

WN_INLINE bool wn_buckets_add(wn_buckets *buckets, wn_arrival arrival) {
    uint32_t slot = wn_bucket_of(arrival.state) % WN_BUCKETS;
    wn_batch *batch = buckets->ring[slot];
    WN_ASSERT(!batch || !batch->count ||
              wn_bucket_of(batch->items[0].state) == wn_bucket_of(arrival.state));
    if (WN_UNLIKELY(!batch || batch->count == WN_BATCH_SIZE)) {
        if (!buckets->spares && !wn_buckets_make_spares(buckets)) return false;
        batch = buckets->spares;
        buckets->spares = batch->next;
        batch->next = buckets->ring[slot];
        batch->count = 0;
        buckets->ring[slot] = batch;
        wn_set_bit(buckets->in_use, slot);
    }
    batch->items[batch->count++] = arrival;
    return true;
}

/* The first bucket in use, given that none lies before `from`; or WN_NO_BUCKET. */
WN_INLINE uint32_t wn_buckets_first(const wn_buckets *buckets, uint32_t from) {
    for (uint32_t at = from; at < from + WN_BUCKETS; at = (at | 63) + 1) {
        uint64_t later = buckets->in_use[at % WN_BUCKETS / 64] >> at % 64;
        if (later) return at + (uint32_t)wn_lowest_bit(later);
    }
    return WN_NO_BUCKET;
}

/* Takes one batch out of a bucket in use. It is good until the next arrival is added. */
WN_INLINE const wn_batch *wn_buckets_take(wn_buckets *buckets, uint32_t number) {
    uint32_t slot = number % WN_BUCKETS;
    wn_batch *batch = buckets->ring[slot];
    WN_ASSERT(batch);
    buckets->ring[slot] = batch->next;
    buckets->waiting -= batch->count;
    if (!batch->next) wn_clear_bit(buckets->in_use, slot);
    batch->next = buckets->spares;
    return buckets->spares = batch;
}
