#include "shortest/general/radix_heap.h"

static unsigned least_bucket(const wn_radix_heap *queue) {
    int digit = wn_lowest_bit(queue->digits_in_use);
    return (unsigned)(digit << WN_RADIX_BITS | wn_lowest_bit(queue->buckets_in_use[digit]));
}

static void mark_empty(wn_radix_heap *queue, unsigned bucket) {
    unsigned digit = bucket >> WN_RADIX_BITS;
    queue->lasts[bucket] = NULL;
    wn_clear_bit(queue->buckets_in_use, bucket);
    if (!queue->buckets_in_use[digit]) queue->digits_in_use &= ~(1U << digit);
}

/* Returns the chunk that came after it. */
static wn_radix_chunk *give_back(wn_radix_heap *queue, wn_radix_chunk *chunk) {
    wn_radix_chunk *next = chunk->next;
    chunk->next = queue->spares;
    queue->spares = chunk;
    return next;
}

void wn_radix_reset(wn_radix_heap *queue, wn_run *run, wn_heap *heap) {
    while (queue->digits_in_use) {
        unsigned bucket = least_bucket(queue);
        queue->lasts[bucket]->next = queue->spares;
        queue->spares = queue->firsts[bucket];
        mark_empty(queue, bucket);
    }
    queue->run = run;
    queue->heap = heap;
    queue->floor = 0;
}

wn_radix_chunk *wn_radix_extend(wn_radix_heap *queue, unsigned bucket) {
    if (!queue->spares) {
        size_t count = 8 + (size_t)wn_min((int64_t)queue->made / 2, 4096);
        wn_radix_chunk *made = wn_heap_take(queue->heap, count, sizeof *made);
        if (!wn_run_require(queue->run, queue->heap, made)) return NULL;
        for (size_t i = 0; i < count; i++) made[i].next = i + 1 < count ? &made[i + 1] : NULL;
        queue->spares = made;
        queue->made += count;
    }
    wn_radix_chunk *chunk = queue->spares, *last = queue->lasts[bucket];
    queue->spares = chunk->next;
    chunk->next = NULL;
    chunk->count = 0;
    *(last ? &last->next : &queue->firsts[bucket]) = chunk;
    wn_set_bit(queue->buckets_in_use, bucket);
    queue->digits_in_use |= 1U << (bucket >> WN_RADIX_BITS);
    return queue->lasts[bucket] = chunk;
}

/* Raises the floor to the least key of a bucket, and files its entries anew. */
static bool open_bucket(wn_radix_heap *queue, unsigned bucket) {
    wn_radix_chunk *first = queue->firsts[bucket];
    mark_empty(queue, bucket);
    uint64_t least = UINT64_MAX;
    for (const wn_radix_chunk *chunk = first; chunk && wn_spend(queue->run, chunk->count);
         chunk = chunk->next)
        for (uint32_t i = 0; i < chunk->count; i++)
            least = chunk->keys[i] < least ? chunk->keys[i] : least;
    queue->floor = least;
    for (wn_radix_chunk *chunk = first; chunk; chunk = give_back(queue, chunk)) {
        if (!wn_spend(queue->run, chunk->count)) return false;
        for (uint32_t i = 0; i < chunk->count; i++)
            if (!wn_radix_push(queue, chunk->keys[i], chunk->numbers[i])) return false;
    }
    return true;
}

const wn_radix_chunk *wn_radix_take(wn_radix_heap *queue) {
    if (!queue->digits_in_use) return NULL;
    unsigned bucket = least_bucket(queue);
    /* A bucket of the lowest digit holds one key, and so does one with a single entry. */
    if (bucket >> WN_RADIX_BITS && queue->firsts[bucket]->count > 1) {
        if (!open_bucket(queue, bucket)) return NULL;
        bucket = least_bucket(queue);
    }
    wn_radix_chunk *chunk = queue->firsts[bucket];
    queue->floor = chunk->keys[0];
    queue->firsts[bucket] = give_back(queue, chunk);
    if (!queue->firsts[bucket]) mark_empty(queue, bucket);
    return chunk;
}
