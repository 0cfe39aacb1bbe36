/* What the lines of a batch have changed in its map. The map may be read again at any time, so the
 * edits must be kept. Only the last state of each cell and thin wall is, which bounds the memory.
 */
#pragma once

#include "read/reader.h"

/* Gives a rectangle a kind, a cost or both; or builds or removes a thin wall. */
typedef struct wn_edit {
    wn_bounding_box box;
    int32_t kind; /* a wend_kind, or WEND_NONE */
    double cost;  /* or NaN */
    bool is_thin; /* the box is the two cells beside the wall, and the kind is open or wall */
} wn_edit;

/* The edits of one line, which all lie on a map of this size. */
typedef struct wn_revision {
    int32_t rows;
    int32_t cols;
    WN_LIST(wn_edit) edits;
} wn_revision;

/* All zeros is none. */
typedef struct wn_edit_record {
    int64_t revisions;
    wend_map *values;
    uint64_t *has_kind; /* planes of the cells for which `values` has one, in its heap */
    uint64_t *has_cost;
    uint64_t *has_side[2]; /* likewise for the thin wall to a cell's right, and below it */
} wn_edit_record;

void wn_record_clear(wn_edit_record *record);

/* An error if there have been edits, and to a map of another size. */
wend_status wn_record_check_size(const wn_edit_record *record, int32_t rows, int32_t cols,
                                 wend_error *error);

/* These take the memory that a revision needs, in the record or in a map of its size, and change no
 * cell. After that, making its edits cannot fail. */
wend_status wn_record_reserve(wn_edit_record *record, const wend_allocator *allocator,
                              const wn_revision *revision, wend_error *error);
wend_status wn_reserve_revision(wend_map *map, const wn_revision *revision, wend_error *error);

void wn_record_edit(wn_edit_record *record, wn_edit edit);
void wn_make_edit(wend_map *map, wn_edit edit);

/* Makes every edit so far in a map of that size, which this reader has just read. */
wend_status wn_record_replay(const wn_edit_record *record, wend_reader *reader, wend_map *map,
                             wend_error *error);
