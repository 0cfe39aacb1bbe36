/* The reader, as its sources see it.
 *
 * wend_reader_create makes one whose source is wn_text_next. Another source, after a peek at
 * `stream`, puts its own function in `next`; that may still call wn_text_next, if it has taken
 * nothing from the stream. */
#pragma once

#include "grid/map.h"
#include "read/options.h"
#include "read/stream.h"

enum { WN_MOST_NOTES = 16 };

struct wend_reader {
    wn_heap heap;                     /* holds this struct; its allocator is also the maps' */
    const wend_read_options *options; /* never NULL */
    wn_run run;       /* for its poll: every long loop of a reader calls wn_spend on it */
    wn_stream stream; /* its name is the input's */

    struct wn_legend *legend; /* wn_text_next's */

    /* Gives one map. `*map` is NULL on entry; on failure the reader destroys what is left there. */
    wend_status (*next)(wend_reader *reader, wend_map **map);
    void (*close)(wend_reader *reader); /* may be NULL */
    void *source;                       /* for those two */
    bool has_more; /* false when `next` is called; it sets this if another map follows */

    /* About the map being read. Each is reset before `next`. */
    wn_format format;
    int64_t line;
    int64_t default_breaks;
    int64_t default_moves;
    wn_notes notes;
    wn_cells (*located)[2]; /* for each given option, the cells of the character that it locates,
                               and those of its other case; or NULL */

    wn_notes other_files; /* the paths of those that the input names */

    int64_t maps_read;
    wend_error failure; /* whatever fails fills this in, and each later call repeats it */
};

#define wn_reader_fail(reader, line, ...)                                                          \
    wn_fail_input(&(reader)->failure, (reader)->stream.name, line, __VA_ARGS__)

/* Counts steps of work, as wn_spend does. A stop comes back as the reader's error. */
WN_INLINE wend_status wn_reader_spend(wend_reader *reader, uint64_t work) {
    return wn_spend(&reader->run, work) ? WEND_OK : wn_run_status(&reader->run, &reader->failure);
}

/* Every source calls this before it reads: it is an error if an option does not fit the format. */
wend_status wn_reader_set_format(wend_reader *reader, wn_format format);

/* An input error if some entry of the legend has none of these forms, which `wanted` describes: "a
 * colour such as #ff0000". "*" always passes. */
wend_status wn_check_legend(wend_reader *reader, unsigned forms, const char *wanted);

/* Adds a sentence, with its capital and full stop, on how the input was understood. */
wend_status wn_reader_add_note(wend_reader *reader, const char *text);
#define wn_reader_note(reader, ...) wn_reader_add_note(reader, wn_say(__VA_ARGS__).text)

/* For a file that has its own idea of an end, which the reader cannot be sure of: the reason, in
 * lower case, becomes a note and keeps the map from falling back on its corners. */
wend_status wn_reader_doubt_ends(wend_reader *reader, wend_map *map, wn_phrase reason);

/* Gives a map with an outer wall the ends that it lacks, if it has just one unmarked gap for each.
 * Otherwise it keeps that map from taking its corners, which are walls. The map must end at its
 * outer wall, so that no route runs round it. */
wend_status wn_mark_gaps(wend_reader *reader, wend_map *map);

/* Makes two gaps the start and the goal, as assumed marks, and adds a note. */
wend_status wn_mark_ends(wend_reader *reader, wend_map *map, const wend_cell gaps[2]);

/* For the option "rooms": replaces a map that has a cell for each room, edge and post by one with a
 * cell for each room. The reader's located cells follow. */
wend_status wn_fold_into_rooms(wend_reader *reader, wend_map **map);

/* The list, in the reader's heap, for a character whose symbol is `located`. NULL without memory.
 */
wn_cells *wn_reader_cells_of(wend_reader *reader, uint32_t code);

/* Reads the text format that the options name, or else the one that the content shows. A source may
 * set `format` first, and WN_FORMAT_JSON is read as a list. */
wend_status wn_text_next(wend_reader *reader, wend_map **map);
