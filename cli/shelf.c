#include "shelf.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "wend/formats.h"

enum { MOST_IDLE_READINGS = 8 };

void shelf_begin(shelf *maps, wend_allocator allocator, const char *path, bool one_map_only) {
    *maps = (shelf){.path = path,
                    .name = path ? path : "standard input",
                    .allocator = allocator,
                    .one_map_only = one_map_only,
                    .lock = PTHREAD_MUTEX_INITIALIZER};
}

static void discard(reading *old) {
    wend_map_destroy(old->map);
    wend_reader_destroy(old->reader);
    wend_read_options_destroy(old->options);
    free(old);
}

/* Returns whether any were discarded. */
static bool keep_idle(shelf *maps, int most) {
    bool discarded = false;
    for (reading **link = &maps->newest; *link;) {
        reading *each = *link;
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

bool shelf_drop_idle(shelf *maps) {
    pthread_mutex_lock(&maps->lock);
    bool discarded = keep_idle(maps, 0);
    pthread_mutex_unlock(&maps->lock);
    return discarded;
}

void shelf_end(shelf *maps) {
    keep_idle(maps, 0);
    pthread_mutex_destroy(&maps->lock);
}

bool shelf_can_read_again(const shelf *maps) {
    struct stat facts;
    return maps->path && stat(maps->path, &facts) == 0 && S_ISREG(facts.st_mode);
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

/* Takes it off the shelf. NULL if there is none. */
static reading *take_kept(shelf *maps, const wend_read_options *options) {
    for (reading **link = &maps->newest; *link; link = &(*link)->older) {
        reading *each = *link;
        if (!same_options(each->options, options)) continue;
        *link = each->older;
        return each;
    }
    return NULL;
}

static wend_status read_anew(shelf *maps, reading *fresh, wend_error *error) {
    if (maps->was_opened && !shelf_can_read_again(maps))
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "this needs the map to be read again in another way, which %s cannot be; "
                       "name a file as MAP",
                       maps->name);
    maps->was_opened = true;
    keep_idle(maps, MOST_IDLE_READINGS - 1);
    WN_TRY(wend_reader_open(&maps->allocator, maps->path, fresh->options, &fresh->reader, error));
    WN_TRY(wend_reader_next(fresh->reader, &fresh->map, error));
    if (!maps->one_map_only) return WEND_OK;
    wend_map *second = NULL;
    WN_TRY(wend_reader_next(fresh->reader, &second, error));
    if (!second) return WEND_OK;
    wend_map_destroy(second);
    return wn_fail_input(error, maps->name, wend_reader_line(fresh->reader),
                         "a second map begins here, and a batch is about one");
}

static wend_status find_or_read(shelf *maps, wend_read_options *options, reading **found,
                                wend_error *error) {
    *found = take_kept(maps, options);
    reading *fresh = *found ? NULL : malloc(sizeof *fresh);
    if (!fresh) {
        wend_read_options_destroy(options);
        return *found ? WEND_OK : wn_fail_memory(error);
    }
    *fresh = (reading){.options = options, .number = 1};
    wend_status status = read_anew(maps, fresh, error);
    if (status == WEND_OK) *found = fresh;
    else discard(fresh);
    return status;
}

wend_status shelf_borrow(shelf *maps, wend_read_options *options, reading **borrowed,
                         wend_error *error) {
    pthread_mutex_lock(&maps->lock);
    wend_status status = find_or_read(maps, options, borrowed, error);
    if (status == WEND_OK) {
        (*borrowed)->borrowers++;
        (*borrowed)->older = maps->newest;
        maps->newest = *borrowed;
    }
    pthread_mutex_unlock(&maps->lock);
    return status;
}

void shelf_return(shelf *maps, reading *borrowed) {
    if (!borrowed) return;
    pthread_mutex_lock(&maps->lock);
    borrowed->borrowers--;
    pthread_mutex_unlock(&maps->lock);
}
