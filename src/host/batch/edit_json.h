/* The member "edit", as a line of a batch gives it and as the reply repeats it:
 *
 *     line    "edit":[{"at":"x=4,y=3","kind":"wall"}]
 *     reply   "edit":[{"at":[3,4],"kind":"wall"}],"map_size":[9,18]
 *
 * The reply has only rows and columns, so a check can follow it before it has read the map. */
#pragma once

#include "base/text.h"
#include "host/batch/edits.h"
#include "query/cell_name.h"
#include "read/json/tree.h"

typedef struct wn_named_edit {
    wn_cell_name corners[2];
    bool is_rectangle; /* otherwise only the first is set, and it may name any number of cells */
    bool is_thin;      /* the two corners are the cells beside a thin wall */
    int32_t kind;      /* as in wn_edit */
    double cost;
    const char *cost_text; /* as it was written */
} wn_named_edit;

/* Start it with its heap, and zeros for the rest. */
typedef struct wn_line_edits {
    wn_heap heap;
    bool are_given;
    WN_LIST(wn_named_edit) named;
    wn_revision revision;
} wn_line_edits;

/* Fills in `named`, and has `options` locate each character that names a cell. */
wend_status wn_parse_edits(const wn_json_value *member, wend_read_options *options,
                           wn_line_edits *edits, wend_error *error);

/* Fills in `revision` from `named`, and adds the reply's two members to `members`. */
wend_status wn_resolve_edits(const wend_map *map, wn_line_edits *edits, wn_text *members,
                             wend_error *error);

/* Fills in `revision` from a reply. */
wend_status wn_read_reply_edits(const wn_json_value *reply, wn_line_edits *edits,
                                wend_error *error);
