/* Copies the task's map into kept memory, and makes the changes that apply. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "grid/clearance.h"
#include "shortest/derived/changes.h"

bool wn_copy_words(wn_run *run, uint64_t *to, const uint64_t *from, size_t count) {
    enum { AT_ONCE = 1 << 16 };
    for (size_t done = 0; done < count; done += AT_ONCE) {
        size_t words = count - done < AT_ONCE ? count - done : AT_ONCE;
        if (!wn_spend(run, words)) return false;
        if (from) memcpy(to + done, from + done, words * sizeof *to);
        else memset(to + done, 0, words * sizeof *to);
    }
    return true;
}

/* A map with planes of its own, which borrows all else. NULL means that the run has stopped. */
static wn_derived *copy_map(const wn_task *task) {
    wn_run *run = task->run;
    wn_keep *keep = task->keep;
    if (!keep->derived) keep->derived = wn_heap_take_zeroed(&keep->heap, 1, sizeof(wn_derived));
    wn_derived *derived = wn_run_require(run, &keep->heap, keep->derived);
    if (!derived) return NULL;
    derived->run = run;
    derived->heap = &keep->heap;

    const wend_map *given = task->map;
    wend_map *map = &derived->map;
    *map = *given;
    map->prepared = NULL;
    size_t block = wn_words_for_planes(map, map->rows), plane = wn_plane_words(map);
    if (!WN_RESERVE_IN(run, derived->heap, &derived->planes, block) ||
        !WN_RESERVE_IN(run, derived->heap, &derived->blocked, plane))
        return NULL;
    wn_lay_planes(map, map->rows, derived->planes.items);
    bool is_copied = wn_copy_words(run, derived->planes.items, NULL, block) &&
                     wn_copy_words(run, derived->blocked.items, NULL, plane) &&
                     wn_copy_words(run, map->open, given->open, plane) &&
                     wn_copy_words(run, map->wall, given->wall, plane);
    return is_copied ? derived : NULL;
}

/* `distances` with `toward` has none. */
static wn_cells starts_of(const wend_query *query) {
    wn_cells starts = {0};
    starts.items = (wend_cell *)wend_query_starts(query, &starts.count);
    return starts;
}

static bool starts_in_clearance(const wn_task *task) {
    if (!task->map->open_before_clearance) return false;
    wn_cells starts = starts_of(task->query);
    for (size_t i = 0; i < starts.count; i++)
        if (wn_is_in_clearance(task->map, starts.items[i])) return true;
    return false;
}

static wend_status open_ways_out(const wn_task *task, wn_derived *derived, wend_error *error) {
    wn_cells starts = starts_of(task->query);
    for (size_t i = 0; i < starts.count && !wn_stopped(task->run); i++) {
        wend_cell start = starts.items[i];
        if (wn_is_in_clearance(task->map, start) && !wn_open_way_out(derived, task->map, start) &&
            !wn_stopped(task->run))
            return wn_fail(error, WEND_ERROR_ARGUMENT,
                           "the start, row %" PRId32 " col %" PRId32
                           ", is within the `clearance` of an obstacle, as is every cell that it "
                           "can reach",
                           start.row, start.col);
    }
    return WEND_OK;
}

static wend_status check_unit_fits(const wn_task *task, const wend_map *map, wend_error *error) {
    const wend_query *query = task->query;
    bool has_thin_walls = task->map->thin_wall_count;
    wn_cells starts = starts_of(query);
    for (size_t i = 0; i < starts.count; i++)
        if (!wn_is_open(map, starts.items[i]))
            return wn_fail(error, WEND_ERROR_ARGUMENT,
                           "with `size='%" PRId64 "'` the unit does not fit at the start: not all "
                           "of the %" PRId64 " x %" PRId64 " cells whose top left is row %" PRId32
                           " col %" PRId32 " are open%s",
                           query->size, query->size, query->size, starts.items[i].row,
                           starts.items[i].col,
                           has_thin_walls ? ", or a thin wall lies between them" : "");
    return WEND_OK;
}

static void note_ways_out(const wn_task *task) {
    char note[120];
    (void)snprintf(note, sizeof note,
                   "%s start is within the clearance of an obstacle, so the shortest ways out of "
                   "it count as open.",
                   task->query->starts.count ? "A" : "The");
    wend_answer *answer = task->answer;
    if (!wn_notes_add(&answer->notes, &answer->heap, note))
        (void)wn_run_require(task->run, &answer->heap, NULL);
}

wend_status wn_derive_map(wn_task *task, wend_error *error) {
    int32_t size = (int32_t)task->query->size;
    double radius = task->features ? task->features->keep_away : 0;
    bool needs_way_out = starts_in_clearance(task);
    if (WN_LIKELY(size == 1 && radius == 0 && !needs_way_out)) return WEND_OK;
    if (radius > 0 && task->map->thin_wall_count)
        return wn_fail(error, WEND_ERROR_UNSUPPORTED,
                       "`keep-away` measures from the centres of obstacles, and is not supported "
                       "on a map with thin walls");

    wn_run *run = task->run;
    wn_derived *derived = copy_map(task);
    if (!derived) return WEND_OK;
    if (needs_way_out) WN_TRY(open_ways_out(task, derived, error));
    if (!wn_stopped(run) && (size > 1 || radius > 0)) wn_find_blocked(derived, size);
    if (!wn_stopped(run) && size > 1) wn_close_blocked(derived, size);
    if (!wn_stopped(run)) WN_TRY(check_unit_fits(task, &derived->map, error));
    if (!wn_stopped(run) && radius > 0) wn_add_keep_away(derived, radius);
    if (!wn_stopped(run) && needs_way_out && task->answer) note_ways_out(task);
    if (!wn_stopped(run)) task->map = &derived->map;
    WN_ASSERT(wn_map_is_valid(task->map));
    return WEND_OK;
}
