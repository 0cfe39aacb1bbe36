/* What every reader does, whatever its source. */
#include "read/reader.h"

#include <math.h>

#include "grid/clearance.h"

void wend_reader_destroy(wend_reader *reader) {
    if (!reader) return;
    if (reader->close) reader->close(reader);
    wn_heap_destroy(&reader->heap);
}

void wend_reader_set_poll(wend_reader *reader, wend_poll_fn poll, void *context) {
    if (!reader) return;
    reader->run.poll = poll;
    reader->run.poll_context = context;
}

static void forget_last_map(wend_reader *reader) {
    reader->notes.size = 0;
    reader->line = 0;
    reader->default_breaks = reader->default_moves = WEND_NONE;
    reader->has_more = false;
}

static wend_status add_clearance(wend_reader *reader, wend_map *map) {
    const wend_read_options *options = reader->options;
    double radius = options->clearance;
    if (radius <= 0) return WEND_OK;
    double resolution = wend_map_scale(map, WEND_SCALE_RESOLUTION);
    if (!options->clearance_in_metres && resolution > 0 && radius < 1)
        return wn_reader_fail(reader, 0,
                              "`clearance='%g'` is in cells, and under one cell it changes "
                              "nothing; for metres, write %gm",
                              radius, radius);
    if (options->clearance_in_metres) {
        if (resolution <= 0)
            return wn_reader_fail(
                reader, 0, "this map has no scale, so give `clearance` in cells, not metres");
        radius = fmin(radius / resolution, DBL_MAX);
    }
    long long before = wend_map_count(map, WEND_OPEN);
    WN_TRY(wn_set_clearance(&reader->run, map, radius, &reader->failure));
    long long closed = before - wend_map_count(map, WEND_OPEN);
    return wn_reader_note(reader, WN_CLEARANCE_NOTE "%g cell%s, which closed %lld open cell%s.",
                          radius, radius == 1 ? "" : "s", closed, wn_plural(closed));
}

/* Gives the map what a query needs to know of its file. */
static wend_status annotate(wend_reader *reader, wend_map *map) {
    WN_TRY(
        wend_map_set_header(map, reader->default_breaks, reader->default_moves, &reader->failure));
    for (size_t i = 0; i < reader->options->count; i++) {
        const wn_given_option *each = &reader->options->given[i];
        if (!wn_locates(each)) continue;
        size_t count = 0;
        const wend_cell *cells = wend_reader_locate(reader, each->value, &count);
        WN_TRY(wend_map_set_located(map, each->value, cells, count, &reader->failure));
    }
    return wn_notes_copy(&map->notes, &map->heap, &reader->notes)
               ? WEND_OK
               : wn_fail_memory(&reader->failure);
}

/* A door with a goal's letter may be a locked exit, so no corner or gap takes its place. */
static wend_status doubt_locked_exit(wend_reader *reader, wend_map *map) {
    if (map->no_corners || (map->goals.count && !(map->assumed & WEND_ASSUMED_TO))) return WEND_OK;
    for (const char *letter = "GED"; *letter; letter++) {
        size_t count = 0;
        wend_map_located(map, (char[]){*letter, 0}, &count);
        if (!count || !wn_is_feature(reader->options, (uint32_t)*letter)) continue;
        map->goals.count = 0;
        map->assumed &= ~(uint32_t)WEND_ASSUMED_TO;
        wn_phrase reason =
            wn_say("the map marks no goal, unless the key or door '%c' is one", *letter);
        return wend_map_set_no_corners(map, reason.text, &reader->failure);
    }
    return WEND_OK;
}

static wend_status read_map(wend_reader *reader, wend_map **map) {
    WN_ASSERT(!*map);
    forget_last_map(reader);
    WN_TRY(wn_stream_result(&reader->stream, reader->next(reader, map), &reader->failure));
    if (!*map && !reader->maps_read) return wn_reader_fail(reader, 0, "there is no map in it");
    if (!*map) return WEND_OK;
    if (reader->options->rooms) WN_TRY(wn_fold_into_rooms(reader, map));
    WN_ASSERT(wn_map_is_valid(*map));
    reader->maps_read++;
    if ((*map)->goals.count && !(*map)->has_start && !(*map)->no_corners)
        WN_TRY(
            wend_map_set_no_corners(*map, "the map marks a goal but no start", &reader->failure));
    WN_TRY(add_clearance(reader, *map));
    WN_TRY(annotate(reader, *map));
    return doubt_locked_exit(reader, *map);
}

wend_status wend_reader_next(wend_reader *reader, wend_map **map, wend_error *error) {
    if (map) *map = NULL;
    if (!reader || !map) return wn_fail_null(error);
    wend_error *failure = &reader->failure;
    if (failure->status == WEND_OK && reader->has_more) failure->status = read_map(reader, map);
    if (failure->status == WEND_OK) return WEND_OK;
    wend_map_destroy(*map);
    *map = NULL;
    if (error) *error = *failure;
    return failure->status;
}

wend_status wn_reader_add_note(wend_reader *reader, const char *text) {
    if (wn_notes_get(&reader->notes, WN_MOST_NOTES - 1)) return WEND_OK;
    return wn_notes_add(&reader->notes, &reader->heap, text) ? WEND_OK
                                                             : wn_fail_memory(&reader->failure);
}

wend_status wn_reader_doubt_ends(wend_reader *reader, wend_map *map, wn_phrase reason) {
    if (!map->no_corners) WN_TRY(wend_map_set_no_corners(map, reason.text, &reader->failure));
    return wn_reader_note(reader, "An end is left unmarked, as %s.", reason.text);
}

wn_cells *wn_reader_cells_of(wend_reader *reader, uint32_t code) {
    size_t count = reader->options->count, at = wn_place_of_located(reader->options, code);
    bool is_other_case = at == count;
    if (is_other_case) at = wn_place_of_located(reader->options, wn_other_case(code));
    WN_ASSERT(at < count);
    if (!reader->located)
        reader->located = wn_heap_take_zeroed(&reader->heap, count, sizeof *reader->located);
    return reader->located ? &reader->located[at][is_other_case] : NULL;
}

const wend_cell *wend_reader_locate(const wend_reader *reader, const char *character,
                                    size_t *count) {
    uint32_t code = 0;
    wn_cells cells = {0};
    if (reader && reader->located && character && wn_take_character(&character, &code) &&
        !*character) {
        size_t at = wn_place_of_located(reader->options, code);
        if (at < reader->options->count) cells = reader->located[at][!reader->located[at][0].count];
    }
    if (count) *count = cells.count;
    return cells.count ? cells.items : NULL;
}

const char *wend_reader_format(const wend_reader *reader) {
    return reader && reader->format != WN_FORMAT_DETECT ? wend_format_name(reader->format) : NULL;
}

const char *wend_reader_note(const wend_reader *reader, size_t index) {
    return reader ? wn_notes_get(&reader->notes, index) : NULL;
}

bool wend_reader_has_more(const wend_reader *reader) { return reader && reader->has_more; }

const char *wend_reader_other_file(const wend_reader *reader, size_t index) {
    return reader ? wn_notes_get(&reader->other_files, index) : NULL;
}

int64_t wend_reader_line(const wend_reader *reader) { return reader ? reader->line : 0; }

int64_t wend_reader_default_breaks(const wend_reader *reader) {
    return reader ? reader->default_breaks : WEND_NONE;
}

int64_t wend_reader_default_moves(const wend_reader *reader) {
    return reader ? reader->default_moves : WEND_NONE;
}
