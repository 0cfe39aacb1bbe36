/* Builds long routes from covers (cover.h), in four stages of near linear time:
 *
 *     1. A maximum 2-matching has at least as many joins as any route, which gives a bound.
 *     2. Repairing its loose ends leaves a route and some cycles.
 *     3. Merging the cycles into the route leaves a legal route.
 *     4. Local search then lengthens that for as long as it is given work. */
#include "exact/cover/cover.h"
#include "exact/shared/subtask.h"

enum {
    MOST_PATIENCE = 16,
    WORK_PER_NODE_TO_EXTRACT = 200,
    WORK_PER_NODE_TO_PAUSE = 1000,
    TRIALS_PER_DOWNHILL = 1000
};

typedef struct builder {
    wn_improver improver;
    bool is_started;        /* it has a whole cover, which is worth more work */
    uint64_t start;         /* the work at which that was made */
    uint64_t last_progress; /* and at which an extraction last gave a better one */
    int64_t best_score;
    uint64_t last_extraction; /* in work; 0 before the first */
    int32_t penalty;          /* for a cycle, until the next extraction */
    int32_t patience;         /* in removing cycles. It starts low, for a quick first route */
} builder;

/* A matching cannot count breaks, so it may use only the walls of a known route. */
static bool match(wn_cover *cover, wn_subtask *task, bool at_random) {
    const wn_region *region = task->region;
    bool *usable = region->is_wall ? wn_take(task->run, region->count, sizeof *usable) : NULL;
    if (usable) {
        for (int32_t node = 0; node < region->count; node++) usable[node] = !region->is_wall[node];
        for (int32_t i = 0; task->longest.nodes && i <= task->longest.moves; i++)
            usable[task->longest.nodes[i]] = true;
        if (region->goal != WN_NO_NODE) usable[region->goal] = true;
    }
    int32_t at_most = 0;
    if (wn_is_free_end(region, WN_START) || wn_is_free_end(region, WN_GOAL))
        at_most = wn_cover_match_ends(cover, usable, at_random);
    else if (wn_cover_match(cover, usable)) at_most = cover->moves;
    wn_release(task->run, usable);
    if (wn_stopped(task->run)) return false;
    if (!region->is_wall) wn_subtask_cap(task, at_most, WN_BY_MATCHING);
    return true;
}

static void start_afresh(builder *b, wn_subtask *task, bool at_random) {
    wn_cover *cover = &b->improver.cover;
    b->last_extraction = 0;
    b->start = task->run->progress.work;
    b->best_score = INT64_MIN;
    wn_cover_clear(cover);
    if (!match(cover, task, at_random)) return;
    b->is_started = wn_cover_repair(cover);
    if (b->is_started || !task->longest.nodes) return;
    wn_cover_set_route(cover, task->longest);
    b->is_started = true;
}

static void *open_builder(wn_subtask *task) {
    builder *b = wn_take_zeroed(task->run, 1, sizeof *b);
    if (!b || !wn_improver_open(&b->improver, task->run, task->region)) return NULL;
    b->patience = 2;
    start_afresh(b, task, false);
    return wn_stopped(task->run) ? NULL : b;
}

/* Local search seldom takes an end far, or mends the order of a route. So under rules, a cover is
 * given up once it has gone without progress for longer than it took to get so far. */
static bool is_stale(builder *b) {
    const wn_cover *cover = &b->improver.cover;
    uint64_t now = cover->run->progress.work;
    int64_t score = b->improver.faults ? -b->improver.faults : cover->moves;
    if (score > b->best_score) {
        b->best_score = score;
        b->last_progress = now;
    }
    return now - b->last_progress >
           b->last_progress - b->start + (uint64_t)cover->region->count * WORK_PER_NODE_TO_PAUSE;
}

static void extract_route(builder *b, wn_subtask *task) {
    wn_cover *cover = &b->improver.cover;
    /* It overruns its slice to have a route soon, but on a large cluttered map that could keep the
     * other engines waiting for minutes. If it pauses, its route leaves out the cycles. */
    uint64_t until =
        task->run->progress.work + (uint64_t)task->region->count * WORK_PER_NODE_TO_PAUSE;
    bool is_done = wn_improve_to_route(&b->improver, b->patience, until);
    if (cover->moves > task->best && !wn_stopped(task->run)) {
        wn_path route = wn_cover_route(cover);
        if (route.moves > task->best && !wn_stopped(task->run) &&
            (!b->improver.has_order || wn_path_is_valid(task->region, route)))
            wn_subtask_offer(task, route);
    }
    if (!is_done || wn_stopped(task->run)) return;
    b->patience = (int32_t)wn_min(2 * b->patience + 2, MOST_PATIENCE);
    /* Another engine may be far ahead. */
    bool is_behind =
        b->improver.faults || cover->moves + 8 * b->improver.corridor < task->longest.moves;
    if (is_behind && task->longest.nodes) {
        wn_cover_set_route(cover, task->longest);
        wn_improver_scan(&b->improver);
    }
    if (task->region->rules) b->is_started = !is_stale(b);
    /* Half of the time it may gain moves by making cycles, which the next extraction removes. */
    b->penalty = wn_random_percent(&cover->random, 50) ? 1 : INT32_MAX;
    b->last_extraction = task->run->progress.work;
}

/* Extracting takes linear time, so it is done rarely, but sooner if the cover is long enough. */
static bool is_time_to_extract(const builder *b, const wn_subtask *task, int32_t enough) {
    uint64_t wait = (uint64_t)task->region->count * WORK_PER_NODE_TO_EXTRACT;
    if (b->improver.cover.moves >= enough) wait /= 16;
    return b->last_extraction == 0 || task->run->progress.work >= b->last_extraction + wait;
}

static void run_builder(void *state, wn_subtask *task) {
    builder *b = state;
    wn_cover *cover = &b->improver.cover;
    /* Placing a free end takes most of a first slice, and the route is then only a step away. */
    if (task->region->rules && b->is_started && !b->last_extraction && !b->improver.round &&
        wn_subtask_next_record(task) != WEND_NONE)
        extract_route(b, task);
    int32_t record = wn_subtask_next_record(task);
    int32_t enough = wn_set_highest(&task->wanted);
    while (record != WEND_NONE && task->run->progress.work < task->until &&
           !wn_stopped(task->run)) {
        if (!b->is_started) {
            start_afresh(b, task, wn_random_percent(&cover->random, 50));
            record = wn_subtask_next_record(task);
            continue;
        }
        if (b->improver.round || is_time_to_extract(b, task, enough)) {
            extract_route(b, task);
            record = wn_subtask_next_record(task);
        }
        if (wn_stopped(task->run) || b->improver.round) return;
        /* A rare step down gets it out of a local optimum. */
        bool downhill =
            cover->moves >= task->best && wn_random_below(&cover->random, TRIALS_PER_DOWNHILL) == 0;
        wn_improve_hole(&b->improver, b->penalty, downhill ? 2 : 0);
    }
}

const wn_engine wn_cover_engine = {open_builder, run_builder};
