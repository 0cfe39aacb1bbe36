#include <inttypes.h>

#include "read/tiled/geometry.h"
#include "read/tiled/steps.h"

enum { MOST_MARKS = 65536, MOST_NOTED = 4 };

static _Noreturn void refuse_too_many(const wn_tiled *tiled) {
    wn_tiled_refuse(tiled, 0, "the map has over %d starts and goals", MOST_MARKS);
}

void wn_add_mark(wn_tiled *tiled, wn_role role, wn_tiled_mark mark) {
    wn_mark_list *list = role == WN_ROLE_START ? &tiled->starts : &tiled->goals;
    if (list->count && mark.rank < list->items[0].rank) return;
    if (list->count && mark.rank > list->items[0].rank) list->count = 0;
    if (tiled->starts.count + tiled->goals.count == MOST_MARKS) refuse_too_many(tiled);
    if (!WN_PUSH(&tiled->load->heap, list, mark)) wn_lack_memory(tiled->load);
}

/* Why the marks cannot be used, or an empty text if they can. */
static wn_phrase doubt_about(const wn_mark_list *list, bool are_starts) {
    const char *end = are_starts ? "start" : "goal";
    const wn_tiled_mark *first = list->items;
    for (size_t i = 0; i < list->count; i++) {
        const wn_tiled_mark *mark = &list->items[i];
        if (mark->cell.row < 0)
            return wn_say("a %s that is off the map (%s)", end, wn_label_of(&mark->thing).text);
        if (mark->word_against)
            return wn_say("a %s that may not be the player's (%s, because of \"%.60s\")", end,
                          wn_label_of(&mark->thing).text, mark->word_against);
        if (!wn_same_cell(mark->cell, first->cell) &&
            (are_starts || mark->is_vague != first->is_vague))
            return wn_say("several %s (%s at %" PRId32 ",%" PRId32 " and %s at %" PRId32 ",%" PRId32
                          ")",
                          are_starts ? "starts" : "kinds of goal", wn_label_of(&first->thing).text,
                          first->cell.row, first->cell.col, wn_label_of(&mark->thing).text,
                          mark->cell.row, mark->cell.col);
    }
    return list->count ? (wn_phrase){""} : wn_say("no %s", end);
}

static wn_phrase capital_label_of(const wn_tiled_mark *mark) {
    wn_phrase label = wn_label_of(&mark->thing);
    label.text[0] = (char)(label.text[0] & ~' ');
    return label;
}

/* An object is worth a note, since the user did not choose it and may not know its cell. */
static void note(wn_tiled *tiled, const wn_tiled_mark *mark, const char *end) {
    if (mark->thing.object)
        wn_tiled_note(tiled, "%s marks %s, at %" PRId32 ",%" PRId32 ".",
                      capital_label_of(mark).text, end, mark->cell.row, mark->cell.col);
}

/* The cells under a goal's object. */
typedef struct area {
    wn_tiled *tiled;
    bool has_open, has_closed;
    bool adds_goals;
} area;

static void visit_area(void *context, wn_cell_run run) {
    area *a = context;
    wn_load *load = a->tiled->load;
    for (wend_cell cell = run.first; cell.col < run.first.col + run.count; cell.col++) {
        bool is_open = wn_is_open(load->map, cell);
        a->has_open |= is_open;
        a->has_closed |= !is_open && !run.is_thin;
        if (!is_open || !a->adds_goals) continue;
        if (load->map->goals.count >= MOST_MARKS) refuse_too_many(a->tiled);
        wn_must(load, wend_map_add_goal(load->map, cell, load->error));
    }
    wn_tiled_spend(a->tiled, run.count);
}

/* A wall in an exit may lie under its centre, or cut the centre off from the rest of it. */
static void place_goal(wn_tiled *tiled, const wn_tiled_mark *mark, bool is_noted) {
    wn_load *load = tiled->load;
    area a = {.tiled = tiled, .has_closed = !wn_is_open(load->map, mark->cell)};
    if (mark->thing.object && wn_has_extent(mark->thing.object))
        wn_cover_object(tiled, &mark->thing, (wn_visitor){visit_area, &a});
    if (!a.has_open || !a.has_closed) {
        wn_must(load, wend_map_add_goal(load->map, mark->cell, load->error));
        if (is_noted) note(tiled, mark, "a goal");
        return;
    }
    a.adds_goals = true;
    wn_cover_object(tiled, &mark->thing, (wn_visitor){visit_area, &a});
    if (is_noted)
        wn_tiled_note(tiled, "%s lies partly on walls, so each open cell that it covers is a goal.",
                      capital_label_of(mark).text);
}

void wn_place_marks(wn_tiled *tiled) {
    wn_load *load = tiled->load;
    wn_phrase of_start = doubt_about(&tiled->starts, true);
    wn_phrase of_goals = doubt_about(&tiled->goals, false);
    bool has_start = !*of_start.text, has_goals = !*of_goals.text;
    if (has_start) {
        wn_must(load, wend_map_set_start(load->map, tiled->starts.items->cell, load->error));
        note(tiled, tiled->starts.items, "the start");
    }
    for (size_t i = 0; has_goals && i < tiled->goals.count; i++)
        place_goal(tiled, &tiled->goals.items[i], tiled->goals.count <= MOST_NOTED);
    wn_phrase reason = {"a Tiled map has no default ends"};
    if (!has_start || !has_goals)
        reason = wn_say("this Tiled map marks %s%s%s", of_start.text,
                        has_start || has_goals ? "" : " and ", of_goals.text);
    wend_make_printable(reason.text);
    if (!has_start && tiled->starts.count) wn_tiled_note(tiled, "The map marks %s.", of_start.text);
    if (!has_goals && tiled->goals.count) wn_tiled_note(tiled, "The map marks %s.", of_goals.text);
    wn_must(load, wend_map_set_no_corners(load->map, reason.text, load->error));
}
