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

static void mark_corridors(const wn_program *program, choice chosen, bool *taken) {
    const wn_junction *junction = &program->carving->graph.junctions[chosen.cluster];
    const wn_state *state = &program->tables[chosen.cluster].states[chosen.state];
    for (int32_t i = 0; i < junction->degree; i++) {
        int32_t corridor = junction->corridors[i];
        taken[corridor] = wn_mate(state, program->carving->slots[corridor]) != WN_NO_MATE;
    }
}

/* The smaller half is traced first, so at most one choice waits for each halving. */
static bool trace(wn_program *program, choice root, bool *taken) {
    choice waiting[32] = {root};
    for (size_t count = 1; count;) {
        splitter s = {.program = program, .whole = waiting[--count]};
        if (s.whole.cluster < program->carving->graph.junction_count) {
            mark_corridors(program, s.whole, taken);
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

/* The finished routes have a state for each number of breaks. */
static choice choose_root(const wn_program *program, int32_t moves) {
    choice root = {.cluster = wn_root_of(program->carving)};
    const wn_table *routes = &program->tables[root.cluster];
    WN_ASSERT(routes->count > 0);
    if (moves == WEND_NONE) {
        for (uint32_t i = 1; i < routes->count; i++)
            if (routes->states[i].value < routes->states[root.state].value) root.state = i;
        root.weight = routes->states[root.state].value;
        return root;
    }
    root.weight = ((int64_t)moves - wn_moves_of_weight(program, 0)) / 2 * program->measure.from;
    while (root.state + 1 < routes->count && !wn_reaches(routes, root.state, root.weight))
        root.state++;
    WN_ASSERT(wn_reaches(routes, root.state, root.weight));
    return root;
}

bool wn_carving_route(wn_run *run, const wn_carving *carving, wn_measure measure, uint64_t work_cap,
                      int32_t moves, wn_path *path) {
    WN_ASSERT(!measure.counts);
    wn_program program;
    if (!wn_program_run(&program, run, carving, measure, work_cap, true)) return false;
    program.deadline = UINT64_MAX; /* the cap is met, and the route is now sure to come */
    const choice root = choose_root(&program, moves);
    bool *taken = wn_take(run, carving->graph.corridor_count, sizeof *taken);
    return taken && trace(&program, root, taken) &&
           wn_path_of_corridors(run, &carving->graph, taken, 0,
                                wn_moves_of_weight(&program, root.weight), path);
}
