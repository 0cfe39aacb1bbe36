/* One map file, as read under different options. Each query of a batch and each answer to check may
 * bring its own, so the last few readings are kept. Any thread may borrow one. */
#ifndef CLI_SHELF_H
#define CLI_SHELF_H

#include <pthread.h>

#include "wend/reader.h"

typedef struct reading {
    wend_read_options *options; /* may be NULL */
    wend_reader *reader;
    wend_map *map;
    int64_t number; /* of that map in the file, from 1 */
    int borrowers;
    struct reading *older;
} reading;

typedef struct shelf {
    const char *path; /* NULL is standard input */
    const char *name;
    wend_allocator allocator;
    bool one_map_only;
    bool was_opened;
    reading *newest;
    pthread_mutex_t lock;
} shelf;

void shelf_begin(shelf *maps, wend_allocator allocator, const char *path, bool one_map_only);
void shelf_end(shelf *maps);

/* False for a pipe. */
bool shelf_can_read_again(const shelf *maps);

/* Takes over `options` whatever comes back. */
wend_status shelf_borrow(shelf *maps, wend_read_options *options, reading **borrowed,
                         wend_error *error);
void shelf_return(shelf *maps, reading *borrowed); /* NULL is fine */

/* Frees the readings that nobody has borrowed, and says whether there were any. */
bool shelf_drop_idle(shelf *maps);

#endif
