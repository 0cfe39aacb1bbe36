#include "shortest/weighted/buckets.h"

bool wn_buckets_make_room(wn_buckets *buckets, wn_run *run, uint32_t number) {
    wn_arrivals *bucket = wn_bucket_at(buckets, number);
    if (!bucket->items && buckets->spare_count) *bucket = buckets->spares[--buckets->spare_count];
    wn_set_bit(buckets->in_use, number % WN_BUCKETS);
    return WN_MAKE_ROOM(run, bucket);
}

uint32_t wn_buckets_first(const wn_buckets *buckets, uint32_t from) {
    for (uint32_t at = from; at < from + WN_BUCKETS; at = (at | 63) + 1) {
        uint64_t later = buckets->in_use[at % WN_BUCKETS / 64] >> at % 64;
        if (later) return at + (uint32_t)wn_lowest_bit(later);
    }
    return WN_NO_BUCKET;
}

void wn_buckets_empty(wn_buckets *buckets, uint32_t number) {
    wn_arrivals *bucket = wn_bucket_at(buckets, number);
    if (!bucket->items) return;
    buckets->spares[buckets->spare_count++] = (wn_arrivals){bucket->items, 0, bucket->capacity};
    *bucket = (wn_arrivals){0};
    wn_clear_bit(buckets->in_use, number % WN_BUCKETS);
}

void wn_buckets_clear(wn_buckets *buckets) {
    for (uint32_t number; (number = wn_buckets_first(buckets, 0)) != WN_NO_BUCKET;)
        wn_buckets_empty(buckets, number);
}
