/* Traces many routes at once from tables of counts, from the top down.
 *
 * The ways to reach a state of a cluster with some weight are put in a row: first all those of one
 * pair of its halves' states, then those of the next. A route asks for one place in that row. With
 * pairs of 3 x 2 and 4 x 5 ways, place 13 is place 7 of the second pair, and so way 1 of its first
 * half with way 2 of its second. A route of a given rank hands those two on as its places in the
 * halves. A random route draws new ones instead, which is as uniform and needs no long division.
 *
 * One join serves all the routes. Those that ask for one row wait in a heap, lowest place first. */
#include <string.h>

#include "exact/carving/table.h"

enum { NOBODY = -1, MOST_WAITING = 32 };

typedef struct request {
    int32_t route;
    uint32_t state;
    int32_t weight;
    uint64_t rank;
} request;

typedef struct requests {
    int32_t cluster;
    int32_t count;
    request *items;
} requests;

typedef struct row {
    int32_t weight;
    int32_t next;    /* the next row of the same state, or NOBODY */
    int32_t waiting; /* the top of its heap of requests, or NOBODY */
} row;

typedef struct sharer {
    wn_program *program;
    wn_tracing *tracing;
    requests whole;
    requests halves[2];
    int32_t unserved;
    wn_state_set wanted;  /* the value of each is its first row */
    wn_state_set weights; /* numbers the rows */
    row *rows;
    int32_t (*below)[2]; /* each request's children in its heap */
    wn_numbers places;   /* of each request */
    wn_numbers sums;     /* of each row, as far as it is laid out */
} sharer;

/* Merges two skew heaps (Sleator and Tarjan, 1986). */
static int32_t merge(const sharer *s, int32_t a, int32_t b) {
    int32_t top, *link = &top;
    while (a != NOBODY && b != NOBODY) {
        const bool is_b = wn_number_is_less(wn_number(&s->places, (size_t)b),
                                            wn_number(&s->places, (size_t)a), s->places.width);
        const int32_t least = is_b ? b : a;
        b = is_b ? a : b;
        a = s->below[least][1];
        s->below[least][1] = s->below[least][0];
        *link = least;
        link = &s->below[least][0];
    }
    *link = a == NOBODY ? b : a;
    return top;
}

static void enqueue(sharer *s, int32_t number) {
    const wn_table *table = &s->program->tables[s->whole.cluster];
    const request *asked = &s->whole.items[number];
    uint64_t *place = wn_number(&s->places, (size_t)number);
    if (s->tracing->randoms)
        wn_number_draw(&s->tracing->randoms[asked->route], place,
                       wn_ways_of(table, asked->state, asked->weight), table->limbs);
    else place[0] = asked->rank;

    const size_t rows = s->weights.states.count;
    const uint32_t at =
        wn_states_add(&s->weights, &(wn_state){{asked->state}, .tag = (uint32_t)asked->weight});
    if (at == rows) {
        wn_state state = table->states[asked->state];
        state.value = NOBODY;
        int32_t *first = &s->wanted.states.items[wn_states_add(&s->wanted, &state)].value;
        s->rows[at] = (row){asked->weight, *first, NOBODY};
        *first = (int32_t)at;
    }
    s->below[number][0] = s->below[number][1] = NOBODY;
    s->rows[at].waiting = merge(s, s->rows[at].waiting, number);
}

/* A half that the route does not touch needs no tracing. With checkpoints its state does not show
 * that. */
static void hand_on(sharer *s, int side, request asked) {
    requests *half = &s->halves[side];
    const wn_state *state = &s->program->tables[half->cluster].states[asked.state];
    if (state->code[0] || state->code[1] || s->program->carving->coding.legs > 1)
        half->items[half->count++] = asked;
}

/* Adds to a row the ways of a pair in which the second half has this weight. */
static void lay_ways(sharer *s, int32_t at, const wn_pair *pair, int32_t weight) {
    const wn_table *first = &s->program->tables[s->halves[0].cluster];
    const wn_table *second = &s->program->tables[s->halves[1].cluster];
    row *line = &s->rows[at];
    const uint64_t *ways[] = {wn_ways_of(first, pair->of[0], line->weight - weight),
                              wn_ways_of(second, pair->of[1], weight)};
    uint64_t *sum = wn_number(&s->sums, (size_t)at);
    const uint64_t before = sum[0]; /* a rank has one limb */
    const size_t limbs = wn_words_for(second->bits);
    for (size_t i = 0; i < limbs; i++)
        wn_number_add_multiple(sum + i, ways[0], wn_words_for(first->bits), ways[1][i]);
    while (line->waiting != NOBODY &&
           wn_number_is_less(wn_number(&s->places, (size_t)line->waiting), sum, s->sums.width) &&
           wn_spend(s->program->run, 32)) {
        const request asked = s->whole.items[line->waiting];
        const uint64_t rank = asked.rank - before;
        const bool divides = !s->tracing->randoms && wn_number_is_zero(ways[1] + 1, limbs - 1);
        hand_on(s, 0,
                (request){asked.route, pair->of[0], asked.weight - weight,
                          divides ? rank / *ways[1] : 0});
        hand_on(s, 1,
                (request){asked.route, pair->of[1], weight, divides ? rank % *ways[1] : rank});
        line->waiting = merge(s, s->below[line->waiting][0], s->below[line->waiting][1]);
        s->unserved--;
    }
}

static bool serve_rows(sharer *s, const wn_pair *pair, int32_t at) {
    const wn_table *first = &s->program->tables[s->halves[0].cluster];
    const wn_table *second = &s->program->tables[s->halves[1].cluster];
    const int32_t least = second->states[pair->of[1]].value;
    for (; at != NOBODY && wn_spend(s->program->run, 1); at = s->rows[at].next) {
        const int64_t spare = (int64_t)s->rows[at].weight - pair->made.value;
        const int64_t last = wn_min(spare, wn_terms_in(second) - 1);
        for (int64_t term = wn_max(0, spare - wn_terms_in(first) + 1);
             term <= last && s->rows[at].waiting != NOBODY; term++) {
            if (!wn_spend(s->program->run, 2 + (uint64_t)first->limbs * second->limbs))
                return false;
            lay_ways(s, at, pair, (int32_t)(least + term));
        }
    }
    return !wn_stopped(s->program->run);
}

/* Stops the join once every request is served. */
static bool serve_pairs(void *context, const wn_pair *pairs, size_t count) {
    sharer *s = context;
    for (size_t i = 0; i < count && s->unserved; i++) {
        const wn_state *wanted = wn_states_find(&s->wanted, &pairs[i].made);
        if (wanted && !serve_rows(s, &pairs[i], wanted->value)) return false;
    }
    return s->unserved;
}

/* Turns the requests of a union into those of its halves. */
static bool share_out(sharer *s) {
    wn_program *program = s->program;
    wn_run *run = program->run;
    const int32_t cluster = s->whole.cluster;
    const size_t count = (size_t)(s->unserved = s->whole.count);
    for (int side = 0; side < 2; side++) {
        s->halves[side].items = wn_take(run, count, sizeof(request));
        if (!s->halves[side].items || !wn_program_restore(program, s->halves[side].cluster))
            return false;
    }
    wn_states_clear(&s->wanted);
    wn_states_clear(&s->weights);
    if (!wn_states_reserve(run, &s->wanted, count + 1) ||
        !wn_states_reserve(run, &s->weights, count + 1) ||
        !wn_numbers_make(&s->places, run, count, program->tables[cluster].limbs))
        return false;
    for (int32_t i = 0; i < s->whole.count; i++) {
        if (!wn_spend(run, 24 + s->places.width)) return false;
        enqueue(s, i);
    }
    if (!wn_numbers_make(&s->sums, run, s->weights.states.count, s->places.width)) return false;
    wn_join(program, cluster, NULL, serve_pairs,
            s); /* a filter would change the order of the pairs */
    WN_ASSERT(!s->unserved || wn_stopped(run));
    wn_release(run, s->places.limbs);
    wn_release(run, s->sums.limbs);
    return !wn_stopped(run);
}

static bool note_passages(const sharer *s) {
    const size_t corridors = (size_t)s->program->carving->graph.corridor_count;
    for (int32_t i = 0; i < s->whole.count && wn_spend(s->program->run, 4); i++) {
        const request *asked = &s->whole.items[i];
        wn_note_passage(s->program, s->whole.cluster, asked->state,
                        s->tracing->taken + (size_t)asked->route * corridors,
                        &s->tracing->firsts[asked->route]);
    }
    return !wn_stopped(s->program->run);
}

/* The smaller half is traced first, so at most one list waits for each halving. A table that was
 * made again is dropped after use, and so are those that it took, even if no route touches them. */
static bool descend(sharer *s, requests root) {
    wn_program *program = s->program;
    requests waiting[MOST_WAITING] = {root};
    for (size_t count = 1; count && wn_spend(program->run, 4);) {
        s->whole = waiting[--count];
        const wn_table *table = &program->tables[s->whole.cluster];
        const bool is_passing = table->states && !table->is_kept;
        if (s->whole.cluster < program->carving->graph.junction_count) {
            if (!note_passages(s)) return false;
        } else if (s->whole.count || is_passing) {
            WN_ASSERT(count + 2 <= MOST_WAITING);
            for (int side = 0; side < 2; side++)
                s->halves[side] = (requests){
                    .cluster = program->carving->clusters[s->whole.cluster].halves[side]};
            if (s->whole.count && !share_out(s)) return false;
            waiting[count++] = s->halves[0];
            waiting[count++] = s->halves[1];
        }
        wn_release(program->run, s->whole.items);
        if (is_passing) wn_program_drop(program, s->whole.cluster);
    }
    return !wn_stopped(program->run);
}

/* Takes the whole routes in the order of wn_next_finish, until they reach past the place. */
static request first_request(const wn_program *program, wn_window window, uint64_t *place,
                             size_t width) {
    const wn_table *routes = &program->tables[wn_root_of(program->carving)];
    wn_finish at = {0};
    while (wn_next_finish(program, window, &at) && wn_spend(program->run, width))
        if (!wn_number_take(place, width, wn_ways_of(routes, at.state, at.weight), routes->limbs))
            break;
    return (request){0, at.state, (int32_t)at.weight, place[0]};
}

bool wn_program_trace(wn_program *program, wn_window window, wn_tracing *tracing) {
    wn_run *run = program->run;
    const size_t count = (size_t)tracing->places.count;
    sharer s = {program, tracing, .rows = wn_take(run, count, sizeof *s.rows),
                .below = wn_take(run, count, sizeof *s.below)};
    requests root = {wn_root_of(program->carving), (int32_t)count,
                     wn_take(run, count, sizeof(request))};
    const size_t corridors = (size_t)program->carving->graph.corridor_count;
    for (size_t i = 0; i < count && wn_spend(run, 1 + corridors / 32); i++) {
        memset(tracing->taken + i * corridors, 0, corridors);
        uint64_t *place = wn_number(&tracing->places, i);
        tracing->is_reversed[i] =
            program->carving->coding.is_reversible && wn_number_halve(place, tracing->places.width);
        root.items[i] = first_request(program, window, place, tracing->places.width);
        tracing->firsts[i] = 0;
        root.items[i].route = (int32_t)i;
    }
    if (wn_stopped(run) || !descend(&s, root)) return false;
    void *blocks[] = {s.rows,
                      s.below,
                      s.wanted.states.items,
                      s.wanted.index.items,
                      s.weights.states.items,
                      s.weights.index.items};
    for (size_t i = 0; i < WN_COUNT_OF(blocks); i++) wn_release(run, blocks[i]);
    return true;
}

bool wn_traced_route(const wn_program *program, const wn_tracing *tracing, size_t route,
                     wn_path *path) {
    const wn_reduced_graph *graph = &program->carving->graph;
    const bool *taken = tracing->taken + route * (size_t)graph->corridor_count;
    int32_t moves = 0;
    for (int32_t i = 0; i < graph->corridor_count && wn_spend(program->run, 1); i++)
        moves += taken[i] * graph->corridors[i].moves;
    if (wn_stopped(program->run) ||
        !wn_path_of_corridors(program->run, graph, taken, tracing->firsts[route], moves, path))
        return false;
    for (int32_t i = 0; tracing->is_reversed[route] && i < moves - i; i++) {
        const int32_t node = path->nodes[i];
        path->nodes[i] = path->nodes[moves - i];
        path->nodes[moves - i] = node;
    }
    return true;
}
