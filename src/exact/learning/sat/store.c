/* The learned clauses. Each watches two literals that are not false, and is read only when one of
 * those becomes false. When the store is full, the half that is least likely to help is forgotten.
 */
#include <string.h>

#include "exact/learning/sat/parts.h"

enum { HEADER_WORDS = sizeof(wn_clause) / sizeof(int32_t), WORST_RANK = 63, GROWTH = 16 };

/* A full list moves to the end of `watches`, with twice the room. */
static bool grow_list(wn_sat *sat, wn_watch_list *list) {
    wn_clause_store *store = &sat->store;
    int32_t capacity = list->capacity ? 2 * list->capacity : 4;
    if (!WN_RESERVE(sat->run, &store->watches, (size_t)wn_max(capacity, 128))) return false;
    memcpy(store->watches.items + store->watches.count, store->watches.items + list->first,
           (size_t)list->count * sizeof(wn_clause_watch));
    list->first = (int32_t)store->watches.count;
    list->capacity = capacity;
    store->watches.count += capacity;
    return true;
}

/* Without memory the run stops. A clause that is left unwatched only implies less. */
WN_INLINE void add_watch(wn_sat *sat, wn_literal literal, wn_clause_watch watch) {
    wn_watch_list *list = &sat->store.lists[literal];
    if (list->count < list->capacity || grow_list(sat, list))
        sat->store.watches.items[list->first + list->count++] = watch;
}

static void watch_clause(wn_sat *sat, int32_t at) {
    const wn_literal *literals = wn_clause_at(sat, at)->literals;
    add_watch(sat, literals[0], (wn_clause_watch){at, literals[1]});
    add_watch(sat, literals[1], (wn_clause_watch){at, literals[0]});
}

void wn_store_learned(wn_sat *sat, int32_t glue) {
    wn_clause_store *store = &sat->store;
    wn_literals *learned = &sat->learned;
    if (learned->count == 1) wn_add_literal(learned, WN_NEVER);
    size_t words = HEADER_WORDS + (size_t)learned->count;
    if (!store->lists)
        store->lists = wn_sat_take_zeroed(sat, sat->variables, 2 * sizeof *store->lists);
    if (!store->lists || !WN_RESERVE(sat->run, &store->words, words + 200)) return;
    int32_t at = (int32_t)store->words.count;
    store->words.count += words;
    wn_clause *clause = wn_clause_at(sat, at);
    clause->size = learned->count;
    clause->glue = glue;
    clause->was_used = true;
    memcpy(clause->literals, learned->items, (size_t)learned->count * sizeof(wn_literal));
    watch_clause(sat, at);
    wn_sat_assign(sat, learned->items[0], (wn_cause){WN_BY_CLAUSE, at});
}

/* Visits the clauses that watch a literal which has become false. */
static bool visit_watches(wn_sat *sat, wn_literal falsified) {
    const int8_t *values = sat->values;
    wn_watch_list *list = &sat->store.lists[falsified];
    wn_clause_watch *watches = sat->store.watches.items + list->first;
    int32_t count = list->count;
    int32_t kept = 0;
    bool holds = true;
    uint64_t steps = (uint64_t)count;
    for (int32_t i = 0; i < count; i++) {
        wn_clause_watch watch = watches[kept++] = watches[i];
        if (values[watch.blocker] > 0 || !holds) continue;
        wn_clause *clause = wn_clause_at(sat, watch.clause);
        wn_literal *literals = clause->literals;
        wn_literal other = literals[0] ^ literals[1] ^ falsified;
        watches[kept - 1].blocker = other;
        steps += 3;
        if (values[other] > 0) continue;
        int32_t spare = 2;
        while (spare < clause->size && values[literals[spare]] < 0) spare++;
        steps += (uint64_t)spare / 4;
        literals[0] = other;
        if (spare == clause->size) {
            literals[1] = falsified;
            holds = wn_imply(sat, other, (wn_cause){WN_BY_CLAUSE, watch.clause});
            continue;
        }
        literals[1] = literals[spare];
        literals[spare] = falsified;
        kept--;
        add_watch(sat, literals[1], (wn_clause_watch){watch.clause, other});
        watches = sat->store.watches.items + list->first;
    }
    list->count = kept;
    sat->steps += steps;
    return holds;
}

bool wn_store_propagate(wn_sat *sat) {
    if (!sat->store.lists) sat->propagated = sat->trail.count;
    while (sat->propagated < sat->trail.count) {
        wn_literal falsified = wn_not(sat->trail.items[sat->propagated++]);
        if (sat->store.lists[falsified].count && !visit_watches(sat, falsified)) return false;
    }
    return true;
}

/* Lower is better. A clause of few levels tends to imply often (Audemard and Simon, 2009). */
static int32_t rank_of(const wn_clause *clause) {
    return (int32_t)wn_min(clause->was_used ? clause->glue : 3 * (int64_t)clause->glue, WORST_RANK);
}

/* The cause of the literal that a clause implies at present, or NULL. */
static wn_cause *cause_from(wn_sat *sat, int32_t at) {
    wn_literal first = wn_clause_at(sat, at)->literals[0];
    wn_cause *cause = &sat->assignments[wn_variable_of(first)].cause;
    return wn_sat_true(sat, first) && cause->kind == WN_BY_CLAUSE && cause->data == at ? cause
                                                                                       : NULL;
}

void wn_store_forget(wn_sat *sat) {
    wn_clause_store *store = &sat->store;
    int32_t end = (int32_t)store->words.count;
    int32_t words_of_rank[WORST_RANK + 1] = {0};
    for (int32_t at = 0; at < end; at += HEADER_WORDS + wn_clause_at(sat, at)->size)
        words_of_rank[rank_of(wn_clause_at(sat, at))] += HEADER_WORDS + wn_clause_at(sat, at)->size;

    /* All ranks above `border` go, and the oldest `excess` words of that rank. */
    int32_t border = WORST_RANK;
    int32_t excess = end / 2;
    while (border > 1 && words_of_rank[border] < excess) excess -= words_of_rank[border--];

    memset(store->lists, 0, (size_t)sat->variables * 2 * sizeof *store->lists);
    store->watches.count = 0;
    int32_t kept = 0;
    for (int32_t at = 0, words = 0; at < end; at += words) {
        wn_clause *clause = wn_clause_at(sat, at);
        wn_cause *cause = cause_from(sat, at);
        int32_t rank = rank_of(clause);
        words = HEADER_WORDS + clause->size;
        if (!cause && (rank > border || (rank == border && excess > 0))) {
            excess -= rank == border ? words : 0;
            continue;
        }
        if (cause) cause->data = kept;
        clause->was_used = false;
        memmove(store->words.items + kept, clause, (size_t)words * sizeof(int32_t));
        watch_clause(sat, kept);
        kept += words;
    }
    store->words.count = (size_t)kept;
    store->limit =
        (size_t)wn_min((int64_t)(store->limit + store->limit / GROWTH), (int64_t)store->most);
    sat->steps += (uint64_t)end / 2 + (uint64_t)sat->variables;
}
