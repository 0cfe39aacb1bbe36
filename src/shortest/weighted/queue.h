/* A radix heap of cells: a priority queue for keys that never fall below the last one taken.
 *
 * An entry lies in the bucket of the highest 6-bit digit in which it differs from that last key.
 * Opening a bucket spreads its entries over lower digits, so each moves only a few times. Equal
 * keys tend to leave newest first, which takes a search straight across open ground. */
#pragma once

#include "base/run.h"
#include "shortest/weighted/key.h"

enum { WN_DIGIT_BITS = 6, WN_DIGITS_A_WORD = 11, WN_DIGITS = 2 * WN_DIGITS_A_WORD };

typedef struct wn_queue_entry {
    wn_key key;
    wend_cell cell;
    uint32_t note; /* the caller's own */
    uint32_t next; /* lists end at 0, and entry 0 is unused */
} wn_queue_entry;

typedef struct wn_radix_bucket {
    wn_key least;
    uint32_t first;
    bool mixed; /* whether it holds other keys than the least */
} wn_radix_bucket;

/* All zero is an empty queue. */
typedef struct wn_queue {
    wn_queue_entry *entries;
    size_t used;
    size_t capacity;
    uint32_t spare;
    uint32_t ready; /* the entries whose key is `floor` */
    wn_key floor;   /* the last key taken */
    uint32_t digits_in_use;
    uint64_t buckets_in_use[WN_DIGITS];
    wn_radix_bucket buckets[WN_DIGITS][64];
} wn_queue;

void wn_queue_clear(wn_queue *queue);

/* Makes room for `count` more entries. False means that the run has stopped. */
bool wn_queue_grow(wn_queue *queue, wn_run *run, wn_heap *heap, size_t count);
WN_INLINE bool wn_queue_reserve(wn_queue *queue, wn_run *run, wn_heap *heap, size_t count) {
    return WN_LIKELY(queue->used + count < queue->capacity) ||
           wn_queue_grow(queue, run, heap, count);
}

/* Raises `floor` to the least key. False if the queue is empty, or the run has stopped. */
bool wn_queue_refill(wn_queue *queue, wn_run *run);

WN_INLINE void wn_queue_file(wn_queue *queue, uint32_t index, wn_key key) {
    uint64_t high = key.high ^ queue->floor.high;
    uint64_t differing = high ? high : key.low ^ queue->floor.low;
    if (!differing) {
        queue->entries[index].next = queue->ready;
        queue->ready = index;
        return;
    }
    unsigned place = (unsigned)wn_highest_bit(differing) / WN_DIGIT_BITS;
    unsigned value = (high ? key.high : key.low) >> place * WN_DIGIT_BITS & 63;
    unsigned digit = high ? place + WN_DIGITS_A_WORD : place;
    wn_radix_bucket *bucket = &queue->buckets[digit][value];
    if (queue->buckets_in_use[digit] >> value & 1) {
        queue->entries[index].next = bucket->first;
        bucket->first = index;
        bucket->mixed |= !wn_key_equal(key, bucket->least);
        if (wn_key_less(key, bucket->least)) bucket->least = key;
    } else {
        queue->entries[index].next = 0;
        *bucket = (wn_radix_bucket){key, index, false};
        queue->buckets_in_use[digit] |= UINT64_C(1) << value;
        queue->digits_in_use |= UINT32_C(1) << digit;
    }
}

/* Needs room from wn_queue_reserve. */
WN_INLINE void wn_queue_push(wn_queue *queue, wn_key key, wend_cell cell, uint32_t note) {
    WN_ASSERT(!wn_key_less(key, queue->floor) &&
              (queue->spare || queue->used + 1 < queue->capacity));
    uint32_t index = queue->spare;
    if (index) queue->spare = queue->entries[index].next;
    else index = (uint32_t)++queue->used;
    queue->entries[index] = (wn_queue_entry){key, cell, note, 0};
    wn_queue_file(queue, index, key);
}

/* Takes the least entry if its key is below `*limit`. */
WN_INLINE bool wn_queue_pop(wn_queue *queue, wn_run *run, const wn_key *limit,
                            wn_queue_entry *entry) {
    if (!queue->ready && !wn_queue_refill(queue, run)) return false;
    if (!wn_key_less(queue->floor, *limit)) return false;
    uint32_t index = queue->ready;
    *entry = queue->entries[index];
    queue->ready = entry->next;
    queue->entries[index].next = queue->spare;
    queue->spare = index;
    return true;
}
