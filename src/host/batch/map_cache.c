#include "host/batch/map_cache.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "wend/formats.h"

enum { MOST_IDLE_MAPS = 8 };

static void discard(wn_cached_map *old) {
    wend_map_destroy(old->map);
    wend_reader_destroy(old->reader);
    wend_read_options_destroy(old->options);
    free(old);
}

/* Returns whether any were discarded. */
static bool keep_idle(wn_map_cache *cache, int most) {
    bool discarded = false;
    for (wn_cached_map **link = &cache->newest; *link;) {
        wn_cached_map *each = *link;
        if (each->borrowers || most-- > 0) {
            link = &each->older;
        } else {
            *link = each->older;
            discard(each);
            discarded = true;
        }
    }
    return discarded;
}

bool wn_cache_drop_idle(wn_map_cache *cache) {
    pthread_mutex_lock(&cache->lock);
    bool discarded = keep_idle(cache, 0);
    pthread_mutex_unlock(&cache->lock);
    return discarded;
}

void wn_cache_end(wn_map_cache *cache) {
    keep_idle(cache, 0);
    wn_record_clear(&cache->edits);
    pthread_mutex_destroy(&cache->lock);
}

bool wn_cache_can_read_again(const wn_map_cache *cache) {
    struct stat facts;
    return cache->path && stat(cache->path, &facts) == 0 && S_ISREG(facts.st_mode);
}

static bool same_options(const wend_read_options *a, const wend_read_options *b) {
    const char *names[2], *values[2];
    for (size_t i = 0;; i++) {
        bool in_a = wend_read_options_get(a, i, &names[0], &values[0]);
        bool in_b = wend_read_options_get(b, i, &names[1], &values[1]);
        if (!in_a || !in_b) return in_a == in_b;
        if (strcmp(names[0], names[1]) != 0 || strcmp(values[0], values[1]) != 0) return false;
    }
}

/* Takes it out of the list. `*found` stays NULL if there is none. */
static wend_status take_kept(wn_map_cache *cache, const wend_read_options *options,
                             wn_cached_map **found, wend_error *error) {
    *found = NULL;
    for (wn_cached_map **link = &cache->newest; *link; link = &(*link)->older) {
        wn_cached_map *each = *link;
        if (!same_options(each->options, options)) continue;
        WN_TRY(wn_record_check_size(&cache->edits, each->map->rows, each->map->cols, error));
        *link = each->older;
        *found = each;
        break;
    }
    return WEND_OK;
}

wend_status wn_add_read_options(wend_read_options *options, const wend_read_options *more,
                                wend_error *error) {
    const char *name = NULL, *value = NULL;
    for (size_t i = 0; wend_read_options_get(more, i, &name, &value); i++)
        WN_TRY(wend_read_options_set(options, name, value, error));
    return WEND_OK;
}

static wend_status read_anew(wn_map_cache *cache, const wend_read_options *options,
                             wn_cached_map *fresh, wend_error *error) {
    if (cache->was_opened && !wn_cache_can_read_again(cache))
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "this needs the map to be read again in another way, which %s cannot be; "
                       "name a file as MAP",
                       cache->name);
    cache->was_opened = true;
    keep_idle(cache, MOST_IDLE_MAPS - 1);
    WN_TRY(wend_read_options_create(NULL, &fresh->options, error));
    WN_TRY(wn_add_read_options(fresh->options, options, error));
    WN_TRY(wend_reader_open(&cache->allocator, cache->path, fresh->options, &fresh->reader, error));
    wend_reader_set_poll(fresh->reader, cache->poll, cache->poll_context);
    WN_TRY(wend_reader_next(fresh->reader, &fresh->map, error));
    WN_TRY(wn_record_check_size(&cache->edits, fresh->map->rows, fresh->map->cols, error));
    WN_TRY(wn_record_replay(&cache->edits, fresh->reader, fresh->map, error));
    if (!cache->one_map_only) return WEND_OK;
    wend_map *second = NULL;
    WN_TRY(wend_reader_next(fresh->reader, &second, error));
    if (!second) return WEND_OK;
    wend_map_destroy(second);
    return wn_fail_input(error, cache->name, wend_reader_line(fresh->reader),
                         "a second map begins here, and a batch is about one");
}

static wend_status find_or_read(wn_map_cache *cache, const wend_read_options *options,
                                wn_cached_map **found, wend_error *error) {
    WN_TRY(take_kept(cache, options, found, error));
    if (*found) return WEND_OK;
    wn_cached_map *fresh = malloc(sizeof *fresh);
    if (!fresh) return wn_fail_memory(error);
    *fresh = (wn_cached_map){.number = 1};
    wend_status status = read_anew(cache, options, fresh, error);
    if (status == WEND_OK) *found = fresh;
    else discard(fresh);
    return status;
}

wend_status wn_cache_borrow(wn_map_cache *cache, const wend_read_options *options,
                            wn_cached_map **borrowed, wend_error *error) {
    pthread_mutex_lock(&cache->lock);
    wend_status status = find_or_read(cache, options, borrowed, error);
    if (status == WEND_OK) {
        (*borrowed)->borrowers++;
        (*borrowed)->older = cache->newest;
        cache->newest = *borrowed;
    }
    pthread_mutex_unlock(&cache->lock);
    return status;
}

void wn_cache_return(wn_map_cache *cache, wn_cached_map *borrowed) {
    if (!borrowed) return;
    pthread_mutex_lock(&cache->lock);
    WN_ASSERT(borrowed->borrowers > 0);
    borrowed->borrowers--;
    pthread_mutex_unlock(&cache->lock);
}

static bool fits(const wn_revision *revision, const wend_map *map) {
    return map->rows == revision->rows && map->cols == revision->cols;
}

static wend_status revise(wn_map_cache *cache, const wn_revision *revision, wend_error *error) {
    WN_TRY(wn_record_reserve(&cache->edits, &cache->allocator, revision, error));
    for (wn_cached_map *each = cache->newest; each; each = each->older)
        if (fits(revision, each->map)) WN_TRY(wn_reserve_revision(each->map, revision, error));
    cache->edits.revisions++;
    wn_run run = wn_run_make(NULL, NULL);
    run.poll = cache->poll;
    run.poll_context = cache->poll_context;
    for (size_t i = 0; i < revision->edits.count; i++) {
        wn_edit edit = revision->edits.items[i];
        wn_record_edit(&cache->edits, edit);
        for (wn_cached_map *each = cache->newest; each; each = each->older)
            if (fits(revision, each->map)) wn_make_edit(each->map, edit);
        uint64_t rows = (uint64_t)(edit.box.most.row - edit.box.least.row) + 1;
        if (!wn_spend(&run, 1024 + rows * (uint64_t)(edit.box.most.col - edit.box.least.col + 1)))
            break;
    }
    return wn_run_status(&run, error);
}

wend_status wn_cache_revise(wn_map_cache *cache, const wn_revision *revision, wend_error *error) {
    pthread_mutex_lock(&cache->lock);
    wend_status status = revise(cache, revision, error);
    pthread_mutex_unlock(&cache->lock);
    return status;
}

void wn_cache_undo_edits(wn_map_cache *cache) {
    if (cache->edits.revisions) wn_cache_drop_idle(cache);
    wn_record_clear(&cache->edits);
}
