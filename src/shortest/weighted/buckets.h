/* A queue for searches in which every move costs at least a bucket's width (Dial, 1969). Nothing in
 * the first bucket can then improve anything else in it, so a bucket needs no order. */
#pragma once

#include "base/run.h"

/* All that waits must lie within so many buckets. */
enum { WN_BUCKETS = 512 };

#define WN_NO_BUCKET UINT32_MAX

typedef struct wn_arrival {
    uint64_t state; /* its upper half is the number of its bucket */
    uint32_t cell;
    uint32_t before; /* its last waypoint */
} wn_arrival;

typedef WN_LIST(wn_arrival) wn_arrivals;

/* All zero is an empty queue. Its arrays are scratch. */
typedef struct wn_buckets {
    wn_arrivals ring[WN_BUCKETS]; /* only those in use have an array */
    uint64_t in_use[WN_BUCKETS / 64];
    wn_arrivals spares[WN_BUCKETS]; /* the last is the likeliest to be in cache */
    size_t spare_count;
} wn_buckets;

WN_INLINE uint32_t wn_bucket_of(uint64_t state) { return (uint32_t)(state >> 32); }

WN_INLINE wn_arrivals *wn_bucket_at(wn_buckets *buckets, uint32_t number) {
    return &buckets->ring[number % WN_BUCKETS];
}

bool wn_buckets_make_room(wn_buckets *buckets, wn_run *run, uint32_t number);

/* False means that the run has stopped. */
WN_INLINE bool wn_buckets_add(wn_buckets *buckets, wn_run *run, wn_arrival arrival) {
    uint32_t number = wn_bucket_of(arrival.state);
    wn_arrivals *bucket = wn_bucket_at(buckets, number);
    if (WN_UNLIKELY(bucket->count == bucket->capacity) &&
        !wn_buckets_make_room(buckets, run, number))
        return false;
    WN_ASSERT(!bucket->count || wn_bucket_of(bucket->items[0].state) == number);
    bucket->items[bucket->count++] = arrival;
    return true;
}

/* The first bucket in use, given that none lies before `from`; or WN_NO_BUCKET. */
uint32_t wn_buckets_first(const wn_buckets *buckets, uint32_t from);

/* These empty one bucket, and all of them. */
void wn_buckets_empty(wn_buckets *buckets, uint32_t number);
void wn_buckets_clear(wn_buckets *buckets);
