/* Counts routes without keeping them. Each lister counts its own, and the counter gets most of the
 * work: only it can count more routes than could ever be listed. */
#include <string.h>

#include "base/span.h"
#include "exact/count/counter.h"
#include "exact/general/census.h"
#include "exact/general/sources.h"

/* In slices a round. It grows with the routes that the listers have found, up to the most. */
enum { LEAST_COUNTER_SHARE = 2, MOST_COUNTER_SHARE = 64, ROUTES_PER_SHARE = 16 };

/* A lister that has found so many will not finish, and is not waited for. */
#define HOPELESS_COUNT (INT64_C(1) << 20)

typedef struct tally {
    const wn_prepared *prepared;
    wn_counter *counter;
    wn_turn turns[WN_SOURCE_COUNT];
    int64_t totals[WN_SOURCE_COUNT];
    int64_t *by_moves[WN_SOURCE_COUNT]; /* from the window's least; NULL unless they are wanted */
} tally;

static char *text_of(const tally *t, int64_t number) {
    return wn_answer_count_text(t->prepared->task.answer, t->prepared->task.run, number);
}

/* The count of one length, or with WEND_NONE of all, by a lister or with WEND_NONE the counter. */
static char *count_by(const tally *t, int source, int32_t moves) {
    if (source == WEND_NONE)
        return wn_counter_text(t->counter, moves, &t->prepared->task.answer->heap);
    if (moves == WEND_NONE) return text_of(t, t->totals[source]);
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): one length is asked only under by-moves
    return text_of(t, t->by_moves[source][moves - t->prepared->window.least]);
}

static bool list_by_moves(const tally *t, int source) {
    const wn_task *task = &t->prepared->task;
    const wn_window window = t->prepared->window;
    wn_length_count *list =
        wn_answer_take(task->answer, task->run, window.most - window.least + 1, sizeof *list);
    size_t count = 0;
    for (int32_t moves = window.least; moves <= window.most; moves++) {
        char *text = wn_spend(task->run, 40) ? count_by(t, source, moves) : NULL;
        if (!text) return false;
        if (strcmp(text, "0") == 0) wn_heap_release(&task->answer->heap, text);
        else list[count++] = (wn_length_count){moves, text};
    }
    task->answer->by_moves = list;
    task->answer->by_moves_count = count;
    return true;
}

static bool report(const tally *t, int source) {
    wend_answer *answer = t->prepared->task.answer;
    const int64_t cap = answer->query.at_most;
    char *count = count_by(t, source, WEND_NONE);
    if (!count || (t->by_moves[wn_max(source, 0)] && !list_by_moves(t, source))) return false;
    wn_span digits = wn_span_of(count);
    bool overflows = false;
    const bool is_capped =
        cap != WEND_NONE && (wn_take_digits(&digits, &overflows) >= cap || overflows);
    answer->count = is_capped ? text_of(t, cap) : count;
    answer->at_least = is_capped && answer->count;
    return answer->count;
}

/* Returns whether it has listed all the routes, or as many as were asked for. */
static bool list_for_a_while(tally *t, int source, uint64_t slice) {
    wn_turn *turn = &t->turns[source];
    wn_path route;
    turn->credit =
        wn_min(turn->credit, 0) + (int64_t)(slice * wn_share_of(&WN_SOURCES[source], t->prepared));
    for (;;) {
        const wn_listed listed = wn_take_turn(&WN_SOURCES[source], turn, t->prepared, &route);
        if (listed != WN_LISTED_ROUTE) return listed == WN_LISTED_ALL;
        if (t->by_moves[source]) t->by_moves[source][route.moves - t->prepared->window.least]++;
        if (++t->totals[source] == t->prepared->task.query->at_most) return true;
    }
}

bool wn_tally(const wn_prepared *prepared) {
    const wend_query *query = prepared->task.query;
    const wn_window window = prepared->window;
    wn_run *run = prepared->task.run;
    tally t = {prepared,
               wn_counter_open(run, &prepared->region, window,
                               (wn_window){prepared->fewest, prepared->at_most},
                               query->by_moves ? WN_WANTS_EACH_LENGTH : WN_WANTS_TOTAL),
               .totals = {0}};
    if (!t.counter) return false;
    const wn_prospect prospect =
        query->at_most == WEND_NONE ? wn_counter_prospect(t.counter) : WN_MAY_BEAT_LISTING;
    for (int i = 0; i < WN_SOURCE_COUNT && query->by_moves; i++)
        t.by_moves[i] = wn_take_zeroed(run, window.most - window.least + 1, sizeof(int64_t));
    wn_counting counting = WN_NOT_COUNTED_YET;
    for (int64_t slice = WN_FIRST_CENSUS_SLICE, most = 0; wn_spend(run, 4);
         slice = wn_min(2 * slice, WN_LAST_CENSUS_SLICE)) {
        const bool is_hopeless = prospect == WN_BEATS_LISTING ||
                                 (most >= HOPELESS_COUNT &&
                                  (query->at_most == WEND_NONE || query->at_most / 1024 > most));
        const int64_t share =
            prospect == WN_LIKELY_BEATS_LISTING
                ? MOST_COUNTER_SHARE
                : wn_min(LEAST_COUNTER_SHARE + most / ROUTES_PER_SHARE, MOST_COUNTER_SHARE);
        if (counting == WN_NOT_COUNTED_YET)
            counting =
                wn_counter_work(t.counter, is_hopeless ? UINT64_MAX : (uint64_t)(slice * share));
        if (counting == WN_COUNTED) return report(&t, WEND_NONE);
        if (counting == WN_TOO_WIDE && is_hopeless) wn_give_up_counting(run);
        for (int i = 0; i < WN_SOURCE_COUNT && !wn_stopped(run); i++) {
            if (list_for_a_while(&t, i, (uint64_t)slice)) return report(&t, i);
            most = wn_max(most, t.totals[i]);
        }
    }
    return false;
}
