#include "check/walks/queue.h"

#include <string.h>

/* A walk is stored without its uses, unless the query limits any. */
enum { HEAD_WORDS = offsetof(wn_walk, uses) / 8, ALL_WORDS = sizeof(wn_walk) / 8 };

static size_t words_of(const wn_walk_queue *queue) {
    return queue->ground->features->limited_sets ? ALL_WORDS : HEAD_WORDS;
}

static void copy(const wn_walk_queue *queue, void *to, const void *from) {
    if (words_of(queue) == HEAD_WORDS) memcpy(to, from, offsetof(wn_walk, uses));
    else memcpy(to, from, sizeof(wn_walk));
}

static wn_walk_rank rank_of(const wn_walk *walk) {
    wn_walk_rank rank = {.low = (uint64_t)walk->breaks << 32 | walk->turns};
    memcpy(&rank.high, &walk->cost, sizeof rank.high);
    return rank;
}

static bool comes_before(wn_walk_rank a, wn_walk_rank b) {
    return a.high < b.high || (a.high == b.high && a.low < b.low);
}

bool wn_walk_queue_add(wn_walk_queue *queue, const wn_walk *walk) {
    wn_walk_rank rank = rank_of(walk);
    WN_ASSERT(!comes_before(rank, queue->last));
    uint64_t high = rank.high ^ queue->last.high, low = rank.low ^ queue->last.low;
    int number = 0; /* the highest bit of `high` is the sign of the cost, and never differs */
    if (high || low) number = high ? 65 + wn_highest_bit(high) : 1 + wn_highest_bit(low);
    wn_set_bit(queue->filled, number);
    wn_packed_walks *bucket = &queue->buckets[number];
    if (!WN_RESERVE(queue->ground->run, bucket, words_of(queue))) return false;
    copy(queue, bucket->items + bucket->count, walk);
    bucket->count += words_of(queue);
    return true;
}

/* Makes the least rank of a bucket the last one. All its walks then belong in lower buckets. */
static bool spread(wn_walk_queue *queue, wn_packed_walks *bucket, wn_walk *spare) {
    wn_run *run = queue->ground->run;
    for (size_t at = 0; at < bucket->count && wn_spend(run, 1); at += words_of(queue)) {
        copy(queue, spare, bucket->items + at);
        if (!at || comes_before(rank_of(spare), queue->last)) queue->last = rank_of(spare);
    }
    for (size_t at = 0; at < bucket->count; at += words_of(queue)) {
        copy(queue, spare, bucket->items + at);
        if (!wn_spend(run, 2) || !wn_walk_queue_add(queue, spare)) return false;
    }
    bucket->count = 0;
    return true;
}

bool wn_walk_queue_take(wn_walk_queue *queue, wn_walk *walk) {
    if (queue->taken == queue->now.count) {
        const uint64_t *filled = queue->filled;
        if (!filled[0] && !filled[1]) return false;
        int lowest = filled[0] ? wn_lowest_bit(filled[0]) : 64 + wn_lowest_bit(filled[1]);
        if (lowest && !spread(queue, &queue->buckets[lowest], walk)) return false;
        wn_clear_bit(queue->filled, lowest);
        wn_clear_bit(queue->filled, 0);
        wn_packed_walks done = queue->now;
        done.count = queue->taken = 0;
        queue->now = queue->buckets[0];
        queue->buckets[0] = done;
    }
    copy(queue, walk, queue->now.items + queue->taken);
    queue->taken += words_of(queue);
    return wn_spend(queue->ground->run, 8);
}

void wn_walk_queue_release(wn_walk_queue *queue) {
    wn_release(queue->ground->run, queue->now.items);
    for (size_t i = 0; i < WN_COUNT_OF(queue->buckets); i++)
        wn_release(queue->ground->run, queue->buckets[i].items);
}
