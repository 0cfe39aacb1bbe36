/* Traces a route from the top down. Given the state of a cluster and the weight inside it, some
 * pair of its halves' states makes both. The junctions' states then say which corridors are taken.
 */
#include "exact/carving/table.h"

typedef struct choice {
    int32_t cluster;
    uint32_t state;
    int64_t weight;
} choice;

typedef struct splitter {
    wn_program *program;
    choice whole;
    choice halves[2];
    bool is_split;
} splitter;

static bool share_weight(splitter *s, const wn_pair *pair) {
    const wn_table *first = &s->program->tables[s->halves[0].cluster];
    const wn_table *second = &s->program->tables[s->halves[1].cluster];
    const int64_t least = second->states[pair->of[1]].value;
    const int64_t most =
        least + wn_min(s->whole.weight - pair->made.value, 64 * (int64_t)second->words);
    for (int64_t weight = least; weight <= most && wn_spend(s->program->run, 1); weight++) {
        if (!wn_reaches(second, pair->of[1], weight) ||
            !wn_reaches(first, pair->of[0], s->whole.weight - weight))
            continue;
        s->halves[0] = (choice){s->halves[0].cluster, pair->of[0], s->whole.weight - weight};
        s->halves[1] = (choice){s->halves[1].cluster, pair->of[1], weight};
        return true;
    }
    return false;
}

/* Stops the join once it has found the pair. */
static bool look_for_pair(void *context, const wn_pair *pairs, size_t count) {
    splitter *s = context;
    const wn_state *wanted = &s->program->tables[s->whole.cluster].states[s->whole.state];
    for (size_t i = 0; i < count && !s->is_split; i++)
        s->is_split = wn_same_state(&pairs[i].made, wanted) && share_weight(s, &pairs[i]);
    return !s->is_split;
}

static bool split(splitter *s) {
    wn_program *program = s->program;
    const int32_t cluster = s->whole.cluster;
    for (int side = 0; side < 2; side++) {
        s->halves[side].cluster = program->carving->clusters[cluster].halves[side];
        if (!wn_program_restore(program, s->halves[side].cluster)) return false;
    }
    wn_join(program, cluster, &program->tables[cluster].states[s->whole.state], look_for_pair, s);
    WN_ASSERT(s->is_split || wn_stopped(program->run));
    return s->is_split;
}

/* The smaller half is traced first, so at most one choice waits for each halving. */
static bool trace(wn_program *program, choice root, bool *taken, int32_t *first) {
    choice waiting[32] = {root};
    for (size_t count = 1; count;) {
        splitter s = {.program = program, .whole = waiting[--count]};
        if (s.whole.cluster < program->carving->graph.junction_count) {
            wn_note_passage(program, s.whole.cluster, s.whole.state, taken, first);
        } else {
            WN_ASSERT(count + 2 <= WN_COUNT_OF(waiting));
            if (!split(&s)) return false;
            waiting[count++] = s.halves[0];
            waiting[count++] = s.halves[1];
        }
        wn_program_drop(program, s.whole.cluster);
    }
    return true;
}

/* Its moves are 0 if there is none. */
static wn_finish choose_finish(const wn_program *program, int32_t moves) {
    const wn_window window =
        moves == WEND_NONE ? (wn_window){1, INT32_MAX} : (wn_window){moves, moves};
    wn_finish best = {0};
    for (wn_finish at = {0}; wn_next_finish(program, window, &at);)
        if (!best.moves || at.weight < best.weight) best = at;
    WN_ASSERT(best.moves || moves == WEND_NONE || wn_stopped(program->run));
    return best;
}

bool wn_carving_route(wn_run *run, const wn_carving *carving, wn_measure measure, uint64_t work_cap,
                      int32_t moves, wn_path *path) {
    WN_ASSERT(!measure.counts);
    wn_program program;
    if (!wn_program_run(&program, run, carving, measure, work_cap, true)) return false;
    const wn_finish finish = choose_finish(&program, moves);
    path->moves = 0;
    if (!finish.moves || wn_stopped(run)) return !wn_stopped(run);
    int32_t first = 0;
    bool *taken = wn_take(run, carving->graph.corridor_count, sizeof *taken);
    return taken &&
           trace(&program, (choice){wn_root_of(carving), finish.state, finish.weight}, taken,
                 &first) &&
           wn_path_of_corridors(run, &carving->graph, taken, first, finish.moves, path);
}
