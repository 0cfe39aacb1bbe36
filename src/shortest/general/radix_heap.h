/* A radix heap of numbers, for 64-bit keys that never fall below the last one taken. It gives out
 * numbers of one key many at a time, oldest first, so that a search can work on them in tight
 * loops.
 *
 * An entry lies in the bucket of the highest 6-bit digit in which it differs from that last key.
 * Opening a bucket spreads its entries over lower digits, so each moves only a few times. */
#pragma once

#include "base/run.h"

enum { WN_RADIX_BITS = 6, WN_RADIX_DIGITS = 11, WN_RADIX_CHUNK = 64 };

/* A bucket is a list of these. */
typedef struct wn_radix_chunk {
    struct wn_radix_chunk *next;
    uint32_t count;
    uint32_t numbers[WN_RADIX_CHUNK];
    uint64_t keys[WN_RADIX_CHUNK];
} wn_radix_chunk;

/* All zero needs wn_radix_reset. */
typedef struct wn_radix_heap {
    wn_run *run;
    wn_heap *heap;
    uint64_t floor; /* the last key taken */
    uint32_t digits_in_use;
    uint64_t buckets_in_use[WN_RADIX_DIGITS];
    wn_radix_chunk *lasts[WN_RADIX_DIGITS << WN_RADIX_BITS]; /* NULL for an empty bucket */
    wn_radix_chunk *firsts[WN_RADIX_DIGITS << WN_RADIX_BITS];
    wn_radix_chunk *spares;
    size_t made;
} wn_radix_heap;

/* Empties it, and keeps its memory. The heap must be the same each time. */
void wn_radix_reset(wn_radix_heap *queue, wn_run *run, wn_heap *heap);

/* Gives a bucket an empty last chunk. NULL means that the run has stopped. */
wn_radix_chunk *wn_radix_extend(wn_radix_heap *queue, unsigned bucket);

/* False means that the run has stopped. */
WN_INLINE bool wn_radix_push(wn_radix_heap *queue, uint64_t key, uint32_t number) {
    WN_ASSERT(key >= queue->floor);
    unsigned digit = (unsigned)wn_highest_bit((key ^ queue->floor) | 1) / WN_RADIX_BITS;
    unsigned bucket = digit << WN_RADIX_BITS | (unsigned)(key >> digit * WN_RADIX_BITS & 63);
    wn_radix_chunk *chunk = queue->lasts[bucket];
    if (WN_UNLIKELY(!chunk || chunk->count == WN_RADIX_CHUNK))
        chunk = wn_radix_extend(queue, bucket);
    if (!chunk) return false;
    uint32_t place = chunk->count++;
    chunk->keys[place] = key;
    chunk->numbers[place] = number;
    return true;
}

/* Takes some entries of the least key, which last until the next push. NULL means that the heap is
 * empty, or that the run has stopped. */
const wn_radix_chunk *wn_radix_take(wn_radix_heap *queue);

/* Whether the last key taken has more entries. */
WN_INLINE bool wn_radix_has_more(const wn_radix_heap *queue) {
    return queue->lasts[queue->floor & 63];
}

/* The bits of a double from 0 rise with it, so they serve as its key. */
typedef union wn_radix_double {
    double number;
    uint64_t key;
} wn_radix_double;

WN_INLINE uint64_t wn_radix_key(double number) { return (wn_radix_double){.number = number}.key; }
WN_INLINE double wn_radix_number(uint64_t key) { return (wn_radix_double){.key = key}.number; }
