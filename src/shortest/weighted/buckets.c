#include "shortest/weighted/buckets.h"

enum { MOST_BATCHES_AT_ONCE = 64 };

void wn_buckets_reset(wn_buckets *buckets, wn_run *run, wn_heap *heap) {
    WN_ASSERT(!buckets->heap || buckets->heap == heap);
    buckets->run = run;
    buckets->heap = heap;
    for (uint32_t number; (number = wn_buckets_first(buckets, 0)) != WN_NO_BUCKET;)
        wn_buckets_take(buckets, number);
    buckets->waiting = 0;
}

bool wn_buckets_make_spares(wn_buckets *buckets) {
    size_t count = (size_t)wn_min((int64_t)buckets->made / 2 + 4, MOST_BATCHES_AT_ONCE);
    wn_batch *batches = wn_heap_take(buckets->heap, count, sizeof *batches);
    if (!wn_run_require(buckets->run, buckets->heap, batches)) return false;
    buckets->made += count;
    while (count--) {
        batches[count].next = buckets->spares;
        buckets->spares = &batches[count];
    }
    return true;
}
