/* The solver's main loop, and how it gives each solution once.
 *
 * The first few solutions are each forbidden by a clause, which leaves the search free to go where
 * it likes. More would fill the store, so the rest are passed as in a depth-first search (Gebser,
 * Kaufmann and Schaub, 2009): the last guess that is not yet flipped is flipped, and the levels up
 * to it are fixed until no solution is left under them. A flipped guess has no cause, so what is
 * learned under it holds everywhere.
 *
 * The search ends even if it forgets every clause that is not a cause: between two restarts it
 * never comes back to the same trail, and the gaps between restarts have no bound. */
#include "exact/learning/sat/parts.h"

enum { RESTART_UNIT = 64, RESTARTS_PER_TARGET = 8, FIRST_STORE_WORDS = 1 << 17, MOST_BLOCKED = 4 };

static void *own(wn_sat *sat, void *block) {
    WN_ASSERT(sat->block_count < WN_COUNT_OF(sat->blocks));
    return sat->blocks[sat->block_count++] = block;
}

void *wn_sat_take(wn_sat *sat, size_t count, size_t size) {
    return own(sat, wn_take(sat->run, count, size));
}

void *wn_sat_take_zeroed(wn_sat *sat, size_t count, size_t size) {
    return own(sat, wn_take_zeroed(sat->run, count, size));
}

void wn_sat_close(wn_sat *sat) {
    while (sat->block_count) wn_release(sat->run, sat->blocks[--sat->block_count]);
    wn_release(sat->run, sat->store.words.items);
    wn_release(sat->run, sat->store.watches.items);
}

bool wn_sat_open(wn_sat *sat, int32_t variables, int32_t guessable, size_t store_words) {
    WN_ASSERT(guessable >= 1 && guessable <= variables);
    sat->variables = variables;
    sat->guessable = guessable;
    sat->next_restart = RESTART_UNIT;
    sat->store.most = store_words;
    sat->store.limit = (size_t)wn_min(FIRST_STORE_WORDS, (int64_t)store_words);
    sat->values = wn_sat_take_zeroed(sat, variables, 2);
    sat->phases = wn_sat_take_zeroed(sat, guessable, sizeof(bool));
    sat->targets = wn_sat_take_zeroed(sat, variables, 1);
    sat->assignments = wn_sat_take(sat, variables, sizeof *sat->assignments);
    sat->trail.items = wn_sat_take(sat, variables, sizeof(wn_literal));
    sat->guesses = wn_sat_take(sat, guessable, sizeof *sat->guesses);
    sat->marks = wn_sat_take_zeroed(sat, variables, 1);
    sat->marked.items = wn_sat_take(sat, variables, sizeof(wn_literal));
    sat->learned.items = wn_sat_take(sat, variables + 1, sizeof(wn_literal));
    sat->reason.items = wn_sat_take(sat, variables + 2, 4 * sizeof(wn_literal));
    wn_guess_order *order = &sat->order;
    order->activity = wn_sat_take_zeroed(sat, guessable, sizeof(uint64_t));
    order->heap = wn_sat_take(sat, guessable, sizeof(int32_t));
    order->places = wn_sat_take(sat, guessable, sizeof(int32_t));
    if (wn_stopped(sat->run)) return false;
    order->bump = 1 << 20;
    order->count = guessable - 1;
    for (int32_t i = 0; i < guessable; i++) order->heap[i] = order->places[i] = i;
    wn_sat_assign(sat, WN_ALWAYS, (wn_cause){WN_BY_GUESS, 0});
    return true;
}

void wn_sat_backtrack(wn_sat *sat, int32_t level) {
    if (level >= sat->level) return;
    int32_t count = sat->guesses[level + 1].place;
    sat->theory->undo(sat->context, count);
    for (int32_t place = count; place < sat->trail.count; place++) {
        wn_literal literal = sat->trail.items[place];
        int32_t variable = wn_variable_of(literal);
        sat->values[literal] = sat->values[wn_not(literal)] = 0;
        if (variable < sat->guessable && !sat->order.places[variable])
            wn_order_insert(&sat->order, variable);
    }
    sat->steps += 3 * (uint64_t)(sat->trail.count - count);
    sat->trail.count = count;
    sat->propagated = (int32_t)wn_min(sat->propagated, count);
    sat->level = level;
}

static void guess(wn_sat *sat, wn_literal literal, bool is_flipped) {
    sat->guesses[++sat->level] = (wn_guess){sat->trail.count, is_flipped};
    wn_sat_assign(sat, literal, (wn_cause){WN_BY_GUESS, 0});
}

static wn_literal guess_at(const wn_sat *sat, int32_t level) {
    return sat->trail.items[sat->guesses[level].place];
}

/* No solution is left under the guesses up to `level`. */
static void flip(wn_sat *sat, int32_t level) {
    while (level > 0 && sat->guesses[level].is_flipped) level--;
    sat->is_exhausted = level == 0;
    if (sat->is_exhausted) return;
    wn_literal tried = guess_at(sat, level);
    wn_sat_backtrack(sat, level - 1);
    guess(sat, wn_not(tried), true);
    sat->fixed_levels = level;
}

static void learn(wn_sat *sat, int32_t glue) {
    int32_t level = sat->learned.count > 1 ? wn_level_of(sat, sat->learned.items[1]) : 0;
    wn_sat_backtrack(sat, (int32_t)wn_max(level, sat->fixed_levels));
    wn_store_learned(sat, glue);
    if (sat->store.words.count > sat->store.limit) wn_store_forget(sat);
}

void wn_sat_pass_solution(wn_sat *sat) {
    if (sat->level == 0 || sat->blocked == MOST_BLOCKED) {
        flip(sat, sat->level);
        return;
    }
    sat->blocked++;
    sat->learned.count = 0;
    for (int32_t level = sat->level; level > 0; level--)
        wn_add_literal(&sat->learned, wn_not(guess_at(sat, level)));
    learn(sat, 0);
}

/* Guesses lead back to the longest trail that had no conflict (Biere and Fleury, 2020). */
static void set_targets(wn_sat *sat, int32_t size) {
    if (size <= sat->target_size) return;
    sat->target_size = size;
    sat->steps += (uint64_t)size;
    for (int32_t place = 0; place < size; place++) {
        int32_t variable = wn_variable_of(sat->trail.items[place]);
        sat->targets[variable] = sat->values[wn_literal_of(variable)];
    }
}

static void resolve_conflict(wn_sat *sat) {
    sat->conflicts++;
    int32_t level = wn_explain_conflict(sat);
    if (level <= sat->fixed_levels) {
        flip(sat, level);
        return;
    }
    set_targets(sat, sat->guesses[level].place);
    wn_sat_backtrack(sat, level);
    learn(sat, wn_analyse_conflict(sat));
}

/* Term `index`, from 1, of 1 1 2 1 1 2 4 1 1 2 ... (Luby, Sinclair and Zuckerman, 1993). */
static uint64_t luby(uint64_t index) {
    while (index & (index + 1)) index -= (UINT64_C(1) << wn_highest_bit(index)) - 1;
    return (index + 1) / 2;
}

static void restart(wn_sat *sat) {
    sat->next_restart = sat->conflicts + RESTART_UNIT * luby(++sat->restarts);
    if (sat->restarts % RESTARTS_PER_TARGET == 0) sat->target_size = 0;
    wn_sat_backtrack(sat, sat->fixed_levels);
}

static bool propagate(wn_sat *sat) {
    for (;;) {
        if (!sat->theory->propagate(sat->context)) return false;
        int32_t count = sat->trail.count;
        if (!wn_store_propagate(sat)) return false;
        if (sat->trail.count > count) continue;
        if (!sat->theory->check(sat->context)) return false;
        if (sat->trail.count == count) return true;
    }
}

wn_sat_outcome wn_sat_search(wn_sat *sat, uint64_t until) {
    while (!sat->is_exhausted) {
        sat->steps += 8;
        if (!wn_sat_spend(sat)) return WN_SAT_PAUSED;
        if (!propagate(sat)) {
            resolve_conflict(sat);
        } else if (sat->conflicts >= sat->next_restart) {
            restart(sat);
        } else {
            int32_t variable = wn_order_next(sat);
            if (!variable) return wn_stopped(sat->run) ? WN_SAT_PAUSED : WN_SAT_FOUND;
            bool value =
                sat->targets[variable] ? sat->targets[variable] > 0 : sat->phases[variable];
            guess(sat, wn_literal_of(variable) + !value, false);
        }
        if (sat->run->progress.work >= until && !sat->is_exhausted) return WN_SAT_PAUSED;
    }
    return wn_stopped(sat->run) ? WN_SAT_PAUSED : WN_SAT_EXHAUSTED;
}
