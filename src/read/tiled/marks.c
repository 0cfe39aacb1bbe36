#include "read/tiled/marks.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/utf8.h"

enum { MOST_MARKS = 65536, MOST_NOTED = 4, REASON = 280 };

wend_status wn_add_mark(wn_tiled *tiled, wn_marks *marks, wn_role role, wn_mark mark) {
    wn_mark_list *list = role == WN_ROLE_START ? &marks->starts : &marks->goals;
    if (list->count && mark.rank < list->items[0].rank) return WEND_OK;
    if (list->count && mark.rank > list->items[0].rank) list->count = 0;
    if (marks->starts.count + marks->goals.count == MOST_MARKS)
        return wn_tiled_bad(tiled, 0, "the map has over %d starts and goals", MOST_MARKS);
    wn_mark *items = wn_heap_grow(&tiled->load->heap, list->items, &list->capacity, list->count + 1,
                                  sizeof *items);
    if (!items) return wn_fail_memory(tiled->load->error);
    list->items = items;
    items[list->count++] = mark;
    return WEND_OK;
}

/* Returns whether the marks can be used. If not, `reason` says why. */
static bool are_certain(const wn_mark_list *list, bool are_starts, char reason[REASON]) {
    const char *end = are_starts ? "start" : "goal";
    const wn_mark *first = list->items;
    *reason = 0;
    if (!list->count) (void)snprintf(reason, REASON, "no %s", end);
    for (size_t i = 0; i < list->count && !*reason; i++) {
        const wn_mark *mark = &list->items[i];
        if (mark->cell.row < 0)
            (void)snprintf(reason, REASON, "a %s that is off the map (%s)", end,
                           wn_label_of(&mark->thing).text);
        else if (!wn_same_cell(mark->cell, first->cell) &&
                 (are_starts || mark->is_vague != first->is_vague))
            (void)snprintf(reason, REASON,
                           "several %s (%s at %" PRId32 ",%" PRId32 " and %s at %" PRId32
                           ",%" PRId32 ")",
                           are_starts ? "starts" : "kinds of goal", wn_label_of(&first->thing).text,
                           first->cell.row, first->cell.col, wn_label_of(&mark->thing).text,
                           mark->cell.row, mark->cell.col);
    }
    return !*reason;
}

/* An object is worth a note, since the user did not choose it and may not know its cell. */
static wend_status note(wn_load *load, const wn_mark *mark, const char *end) {
    if (!mark->thing.object) return WEND_OK;
    wn_label label = wn_label_of(&mark->thing);
    label.text[0] = (char)(label.text[0] & ~' ');
    return wn_note(load, "%s marks %s, at %" PRId32 ",%" PRId32 ".", label.text, end,
                   mark->cell.row, mark->cell.col);
}

wend_status wn_place_marks(const wn_tiled *tiled, const wn_marks *marks) {
    wn_load *load = tiled->load;
    char of_start[REASON];
    char of_goals[REASON];
    bool has_start = are_certain(&marks->starts, true, of_start);
    bool has_goals = are_certain(&marks->goals, false, of_goals);
    if (has_start) {
        WN_TRY(wend_map_set_start(load->map, marks->starts.items->cell, load->error));
        WN_TRY(note(load, marks->starts.items, "the start"));
    }
    for (size_t i = 0; has_goals && i < marks->goals.count; i++) {
        WN_TRY(wend_map_add_goal(load->map, marks->goals.items[i].cell, load->error));
        if (marks->goals.count <= MOST_NOTED) WN_TRY(note(load, &marks->goals.items[i], "a goal"));
    }
    char reason[2 * REASON + 32] = "a Tiled map has no default ends";
    if (!has_start || !has_goals)
        (void)snprintf(reason, sizeof reason, "this Tiled map marks %s%s%s", of_start,
                       has_start || has_goals ? "" : " and ", of_goals);
    wn_utf8_make_printable(reason);
    if (!has_start && marks->starts.count) WN_TRY(wn_note(load, "The map marks %s.", of_start));
    if (!has_goals && marks->goals.count) WN_TRY(wn_note(load, "The map marks %s.", of_goals));
    return wend_map_set_no_corners(load->map, reason, load->error);
}
