#include "host/batch/edits.h"

#include <inttypes.h>
#include <math.h>

void wn_record_clear(wn_edit_record *record) {
    wend_map_destroy(record->values);
    *record = (wn_edit_record){0};
}

wend_status wn_record_check_size(const wn_edit_record *record, int32_t rows, int32_t cols,
                                 wend_error *error) {
    const wend_map *edited = record->values;
    if (!record->revisions || (edited->rows == rows && edited->cols == cols)) return WEND_OK;
    return wn_fail(error, WEND_ERROR_INPUT,
                   "the map was edited as one of %" PRId32 " x %" PRId32
                   ", so it cannot now be read as one of %" PRId32 " x %" PRId32,
                   edited->rows, edited->cols, rows, cols);
}

wend_status wn_reserve_revision(wend_map *map, const wn_revision *revision, wend_error *error) {
    WN_ASSERT(map->rows == revision->rows && map->cols == revision->cols);
    for (size_t i = 0; i < revision->edits.count; i++) {
        wn_edit edit = revision->edits.items[i];
        if (!isnan(edit.cost)) WN_TRY(wn_reserve_cost(map, edit.cost, error));
        if (edit.is_thin && edit.kind == WEND_WALL) WN_TRY(wn_reserve_thin_walls(map, error));
    }
    return WEND_OK;
}

static wend_status begin_record(wn_edit_record *record, const wend_allocator *allocator,
                                const wn_revision *revision, wend_error *error) {
    wn_record_clear(record);
    WN_TRY(wn_map_begin(allocator, revision->cols, &record->values, error));
    wend_map *values = record->values;
    WN_TRY(wn_map_add_rows(values, revision->rows, error));
    size_t words = wn_plane_words(values);
    record->has_kind = wn_heap_take_zeroed(&values->heap, words, 4 * sizeof *record->has_kind);
    if (!record->has_kind) return wn_fail_memory(error);
    record->has_cost = record->has_kind + words;
    record->has_side[0] = record->has_cost + words;
    record->has_side[1] = record->has_side[0] + words;
    return WEND_OK;
}

wend_status wn_record_reserve(wn_edit_record *record, const wend_allocator *allocator,
                              const wn_revision *revision, wend_error *error) {
    WN_TRY(wn_record_check_size(record, revision->rows, revision->cols, error));
    if (!record->revisions) WN_TRY(begin_record(record, allocator, revision, error));
    return wn_reserve_revision(record->values, revision, error);
}

static wend_status try_edit(wend_map *map, wn_edit edit, wend_error *error) {
    wend_cell corner = edit.box.least;
    if (edit.is_thin)
        return wend_map_set_thin_wall(map, corner, edit.box.most, edit.kind == WEND_WALL, error);
    int32_t rows = edit.box.most.row - corner.row + 1, cols = edit.box.most.col - corner.col + 1;
    if (edit.kind != WEND_NONE)
        WN_TRY(wend_map_fill(map, corner, rows, cols, (wend_kind)edit.kind, error));
    if (isnan(edit.cost)) return WEND_OK;
    return wend_map_fill_real_cost(map, corner, rows, cols, edit.cost, error);
}

void wn_make_edit(wend_map *map, wn_edit edit) {
    wend_status status = try_edit(map, edit, NULL);
    WN_ASSERT(status == WEND_OK);
    (void)status;
}

void wn_record_edit(wn_edit_record *record, wn_edit edit) {
    wn_make_edit(record->values, edit);
    int64_t cols = edit.box.most.col - edit.box.least.col + 1;
    if (edit.is_thin) {
        wn_set_bit(record->has_side[cols == 1], wn_place(record->values, edit.box.least));
        return;
    }
    for (wend_cell first = edit.box.least; first.row <= edit.box.most.row; first.row++) {
        int64_t place = wn_place(record->values, first);
        if (edit.kind != WEND_NONE) wn_fill_bits(record->has_kind, place, cols, true);
        if (!isnan(edit.cost)) wn_fill_bits(record->has_cost, place, cols, true);
    }
}

/* The edit that would give one cell what the record has for it. */
static wn_edit edit_at(const wn_edit_record *record, int64_t place) {
    const wend_map *values = record->values;
    wend_cell cell = wn_cell_at(values, place);
    return (wn_edit){{cell, cell},
                     wn_bit(record->has_kind, place) ? (int32_t)wend_map_kind(values, cell)
                                                     : WEND_NONE,
                     wn_bit(record->has_cost, place) ? wn_real_cost(values, cell) : NAN,
                     false};
}

static bool are_alike(wn_edit a, wn_edit b) {
    return a.kind == b.kind && (a.cost == b.cost || (isnan(a.cost) && isnan(b.cost)));
}

/* Those of one word of the planes. */
static wend_status replay_thin_walls(const wn_edit_record *record, wend_map *map, int64_t word,
                                     wend_error *error) {
    for (int side = 0; side < 2; side++)
        for (uint64_t left = record->has_side[side][word]; left; left &= left - 1) {
            wend_cell cell = wn_cell_at(map, 64 * word + wn_lowest_bit(left));
            WN_TRY(wend_map_set_thin_wall(map, cell, (wend_cell){cell.row + side, cell.col + !side},
                                          wn_has_thin_wall(record->values, cell, side), error));
        }
    return WEND_OK;
}

wend_status wn_record_replay(const wn_edit_record *record, wend_reader *reader, wend_map *map,
                             wend_error *error) {
    if (!record->revisions) return WEND_OK;
    WN_ASSERT(map->rows == record->values->rows && map->cols == record->values->cols);
    /* Each run of like cells is one edit, as with a clearance each edit has to regrow it. */
    uint64_t work_per_edit = 64 + (uint64_t)fmin(map->clearance * map->clearance, 1 << 30);
    for (int64_t word = 0; word < map->rows * map->stride; word++) {
        WN_TRY(replay_thin_walls(record, map, word, error));
        uint64_t work = record->has_side[0][word] | record->has_side[1][word] ? 256 : 1;
        for (uint64_t left = record->has_kind[word] | record->has_cost[word]; left;) {
            wn_edit run = edit_at(record, 64 * word + wn_lowest_bit(left));
            for (left &= left - 1; left; left &= left - 1) {
                wn_edit next = edit_at(record, 64 * word + wn_lowest_bit(left));
                if (next.box.most.col > run.box.most.col + 1 || !are_alike(run, next)) break;
                run.box.most = next.box.most;
            }
            WN_TRY(try_edit(map, run, error));
            work += work_per_edit;
        }
        if (!wn_spend(&reader->run, work)) return wn_run_status(&reader->run, error);
    }
    return WEND_OK;
}
