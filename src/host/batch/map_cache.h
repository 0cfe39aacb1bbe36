/* One map file, as read under different options. Each query of a batch and each answer to check may
 * bring its own, so the last few readings are kept. Any thread may borrow one. */
#pragma once

#include <pthread.h>

#include "host/batch/edits.h"
#include "wend/host.h"

typedef struct wn_cached_map {
    wend_read_options *options;
    wend_reader *reader;
    wend_map *map;
    int64_t number; /* of that map in the file, from 1 */
    int borrowers;
    struct wn_cached_map *older;
} wn_cached_map;

/* Start it with the first group and the lock, and zeros for the rest. */
typedef struct wn_map_cache {
    const char *path; /* NULL is standard input */
    const char *name;
    wend_allocator allocator;
    wend_poll_fn poll; /* of its readers */
    void *poll_context;
    bool one_map_only;

    bool was_opened;
    wn_cached_map *newest;
    wn_edit_record edits; /* which every reading of their size has had */
    pthread_mutex_t lock;
} wn_map_cache;

void wn_cache_end(wn_map_cache *cache);

/* False for a pipe. */
bool wn_cache_can_read_again(const wn_map_cache *cache);

wend_status wn_cache_borrow(wn_map_cache *cache, const wend_read_options *options,
                            wn_cached_map **borrowed, wend_error *error);
void wn_cache_return(wn_map_cache *cache, wn_cached_map *borrowed); /* NULL is fine */

/* Edits every reading, now and to come, while no thread uses one. A failure changes nothing, except
 * that after a stop by the poll the cache is only fit for wn_cache_undo_edits. */
wend_status wn_cache_revise(wn_map_cache *cache, const wn_revision *revision, wend_error *error);

/* When no reading is borrowed: forgets the edits, and the readings that have had them. */
void wn_cache_undo_edits(wn_map_cache *cache);

/* Frees the maps that nobody has borrowed, and says whether there were any. */
bool wn_cache_drop_idle(wn_map_cache *cache);

/* Sets each of `more` in `options`. */
wend_status wn_add_read_options(wend_read_options *options, const wend_read_options *more,
                                wend_error *error);
