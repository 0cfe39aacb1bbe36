/* Orders the junctions greedily. No one rule suits every maze, so it tries three rules from each of
 * four junctions, and keeps the order with the fewest states. */
#include <string.h>

#include "exact/count/count.h"

/* The states grow about so much with each slot, and each takes about so much work. */
#define GROWTH 2.4
#define WORK_PER_STATE 16
#define TOO_WIDE 1e19

/* Which corridor of the frontier to take next. */
typedef enum rule {
    OLDEST_NARROWEST, /* of those whose junction widens the frontier least */
    NEWEST_NARROWEST,
    OLDEST, /* unless some junction does not widen it at all */
    RULES
} rule;

typedef struct planner {
    const wn_region *block;
    wn_run *run;
    wn_passage (*corridors)[WN_SIDES]; /* by node, for junctions; some end at WN_NO_NODE */
    int32_t origins[4]; /* the ends, and the first and last junctions in reading order */
    bool *visited;
    struct {
        int32_t to;
        uint8_t slot;
    } open[WN_JUNCTION_SLOTS]; /* the frontier, oldest first */
    int open_count;
    uint32_t slots_taken;
} planner;

static int widening(const planner *p, int32_t node) {
    int change = 0;
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t to = p->corridors[node][side].end;
        if (to != WN_NO_NODE) change += p->visited[to] ? -1 : 1;
    }
    return change;
}

static int32_t choose_next(const planner *p, rule by) {
    int32_t best = WN_NO_NODE;
    int least = WN_SIDES + 1;
    for (int i = 0; i < p->open_count; i++) {
        int change = widening(p, p->open[i].to);
        if (by == OLDEST && change > 0) change = 1;
        if (change >= least + (by == NEWEST_NARROWEST)) continue;
        best = p->open[i].to;
        least = change;
    }
    return best;
}

/* False if the slots run out. */
static bool visit(planner *p, int32_t node, wn_junction_visit *junction) {
    *junction = (wn_junction_visit){.is_end = wn_is_end(p->block, node)};
    p->visited[node] = true;
    int kept = 0;
    for (int i = 0; i < p->open_count; i++) {
        if (p->open[i].to != node) {
            p->open[kept++] = p->open[i];
            continue;
        }
        junction->slots[junction->inputs++] = p->open[i].slot;
        p->slots_taken ^= UINT32_C(1) << p->open[i].slot;
    }
    p->open_count = kept;
    for (int side = 0; side < WN_SIDES; side++) {
        wn_passage out = p->corridors[node][side];
        if (out.end == WN_NO_NODE || p->visited[out.end]) continue;
        if (p->open_count == WN_JUNCTION_SLOTS) return false;
        uint8_t slot = (uint8_t)wn_lowest_bit(~p->slots_taken);
        p->slots_taken |= UINT32_C(1) << slot;
        p->open[p->open_count].to = out.end;
        p->open[p->open_count++].slot = slot;
        junction->slots[junction->inputs + junction->outputs] = slot;
        junction->moves[junction->inputs + junction->outputs++] = out.moves;
    }
    return true;
}

/* Fills in the visits, and returns how many states they may have in all. */
static double lay_out(planner *p, int attempt, wn_junction_visit *visits) {
    memset(p->visited, 0, (size_t)p->block->count * sizeof *p->visited);
    p->open_count = 0;
    p->slots_taken = 0;
    double states = 0;
    int32_t node = p->origins[attempt / RULES];
    for (; node != WN_NO_NODE; node = choose_next(p, (rule)(attempt % RULES))) {
        if (!visit(p, node, visits++) || !wn_spend(p->run, 64)) return TOO_WIDE;
        double layer = 1;
        for (int i = 0; i < p->open_count; i++) layer *= GROWTH;
        states += layer;
    }
    return states;
}

bool wn_order_junctions(const wn_region *block, wn_run *run, wn_junction_order *junctions) {
    WN_ASSERT(block->count > 2 && !block->is_wall);
    planner p = {.block = block, .run = run, .origins = {block->start, block->goal}};
    *junctions = (wn_junction_order){.work = UINT64_MAX};
    p.corridors = wn_take(run, block->count, sizeof *p.corridors);
    p.visited = wn_take(run, block->count, sizeof *p.visited);
    if (!p.corridors || !p.visited) return false;
    for (int32_t node = 0; node < block->count; node++) {
        if (!wn_spend(run, 4)) return false;
        if (!wn_is_junction(block, node)) continue;
        if (!junctions->count++) p.origins[2] = node;
        p.origins[3] = node;
        for (int side = 0; side < WN_SIDES; side++)
            p.corridors[node][side] = block->links[node][side] == WN_NO_NODE
                                          ? (wn_passage){.end = WN_NO_NODE}
                                          : wn_follow_corridor(run, block, node, side);
    }
    junctions->visits = wn_take(run, junctions->count, sizeof *junctions->visits);
    if (wn_stopped(run)) return false;
    double fewest = TOO_WIDE;
    int best = 0;
    for (int attempt = 0; attempt < (int)WN_COUNT_OF(p.origins) * RULES; attempt++) {
        double states = lay_out(&p, attempt, junctions->visits);
        if (states < fewest) best = attempt;
        if (states < fewest) fewest = states;
    }
    if (fewest < TOO_WIDE && lay_out(&p, best, junctions->visits) < TOO_WIDE)
        junctions->work = (uint64_t)(fewest * WORK_PER_STATE);
    wn_release(run, p.corridors);
    wn_release(run, p.visited);
    return !wn_stopped(run);
}
