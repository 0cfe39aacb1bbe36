#include "shortest/weighted/queue.h"

#include <string.h>

void wn_queue_clear(wn_queue *queue) {
    queue->used = queue->spare = queue->ready = queue->digits_in_use = 0;
    queue->floor = (wn_key){0, 0};
    memset(queue->buckets_in_use, 0, sizeof queue->buckets_in_use);
}

bool wn_queue_grow(wn_queue *queue, wn_run *run, wn_heap *heap, size_t count) {
    if (queue->used + count > INT32_MAX) {
        wn_run_give_up(run, "the search outgrew the largest queue");
        return false;
    }
    wn_queue_entry *entries = wn_heap_grow(heap, queue->entries, &queue->capacity,
                                           queue->used + count + 1, sizeof *entries);
    if (entries) queue->entries = entries;
    return wn_run_require(run, heap, entries);
}

bool wn_queue_refill(wn_queue *queue, wn_run *run) {
    if (!queue->digits_in_use) return false;
    int digit = wn_lowest_bit(queue->digits_in_use);
    uint64_t *in_use = &queue->buckets_in_use[digit];
    const wn_radix_bucket *bucket = &queue->buckets[digit][wn_lowest_bit(*in_use)];
    *in_use &= *in_use - 1;
    if (!*in_use) queue->digits_in_use &= queue->digits_in_use - 1;
    queue->floor = bucket->least;
    if (!bucket->mixed) {
        queue->ready = bucket->first;
        return true;
    }
    for (uint32_t index = bucket->first; index;) {
        uint32_t next = queue->entries[index].next;
        wn_queue_file(queue, index, queue->entries[index].key);
        index = next;
        if (!wn_spend(run, 1)) return false;
    }
    return true;
}
