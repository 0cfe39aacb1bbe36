/* Tries the four sweeps and keeps the one with the fewest states. Only edges that exist are on the
 * frontier, so a thin ring or a maze is narrow however large its box. */
#include "exact/frontier/frontier.h"

#include <string.h>

#define TOO_WIDE 1e19

typedef struct planner {
    const wn_region *region;
    wn_run *run;
    wn_bounding_box box;
    int32_t cols; /* of the box */
    int orientation;
    int32_t *order;                    /* the node of each visit */
    uint32_t *visit_of;                /* and the visit of each node */
    int32_t *starts;                   /* where each column begins in `order` */
    double motzkin[WN_MOST_PLUGS + 3]; /* the states of a frontier of so many edges */
} planner;

static int32_t sort_key(const planner *p, int32_t node) {
    return p->orientation & WN_BY_COLUMNS ? p->region->cells[node].col - p->box.least.col : 0;
}

/* The nodes are in order by rows already, so a stable counting sort puts them in order by columns.
 */
static bool put_in_order(planner *p) {
    int32_t count = p->region->count;
    memset(p->starts, 0, ((size_t)p->cols + 1) * sizeof *p->starts);
    for (int32_t node = 0; node < count && wn_spend(p->run, 1); node++)
        p->starts[sort_key(p, node) + 1]++;
    for (int32_t col = 1; col < p->cols; col++) p->starts[col] += p->starts[col - 1];
    for (int32_t node = 0; node < count && wn_spend(p->run, 2); node++) {
        int32_t at = p->starts[sort_key(p, node)]++;
        p->visit_of[node] = p->orientation & WN_BACKWARDS ? count - 1 - at : at;
        p->order[p->visit_of[node]] = node;
    }
    return !wn_stopped(p->run);
}

/* The edge to the next row of the sweep comes before the edge along this one. */
static void find_outputs(const planner *p, int32_t node, wn_cell_visit *visit) {
    for (int k = 0; k < 2; k++) {
        int side = p->orientation & WN_BY_COLUMNS ? k : !k;
        if (p->orientation & WN_BACKWARDS) side = wn_opposite_side(side);
        int32_t next = p->region->links[node][side];
        if (next != WN_NO_NODE) visit->later[visit->step.outputs++] = p->visit_of[next];
    }
}

static int32_t row_of(const planner *p, uint32_t visit) {
    return wn_box_orient(p->box, p->orientation, p->region->cells[p->order[visit]]).row;
}

/* The frontier from left to right, as the visit that each edge leads to. */
typedef struct frontier_edges {
    uint32_t leads_to[WN_MOST_PLUGS];
    int count;
} frontier_edges;

/* Finds the visit's inputs and puts its outputs in their place. False if they do not fit. */
static bool splice(const planner *p, uint32_t i, frontier_edges *edges, wn_cell_visit *visit) {
    wn_transition *step = &visit->step;
    int at = 0, end;
    while (at < edges->count && row_of(p, edges->leads_to[at]) > row_of(p, i)) at++;
    for (end = at; end < edges->count && edges->leads_to[end] == i;) end++;
    step->at = (uint8_t)at;
    step->inputs = (uint8_t)(end - at);
    int right = edges->count - end;
    edges->count += step->outputs - step->inputs;
    if (edges->count > WN_MOST_PLUGS) return false;
    memmove(edges->leads_to + at + step->outputs, edges->leads_to + end, right * sizeof(uint32_t));
    memcpy(edges->leads_to + at, visit->later, step->outputs * sizeof(uint32_t));
    return true;
}

/* Fills in the visits, and returns how many states they may have in all. */
static double lay_out(planner *p, int orientation, wn_frontier *plan) {
    const wn_region *region = p->region;
    p->orientation = orientation;
    if (!put_in_order(p)) return TOO_WIDE;
    frontier_edges edges = {0};
    double states = 0;
    uint8_t ends = 0;
    for (uint32_t i = 0; i < (uint32_t)region->count; i++) {
        int32_t node = p->order[i];
        wn_cell_visit *visit = &plan->visits[i];
        *visit = (wn_cell_visit){.cell = region->cells[node],
                                 .step = {.ends_before = ends,
                                          .is_end = wn_is_end(region, node),
                                          .is_wall = wn_walls_at(region, node)}};
        if (node == region->start) plan->entry = i;
        ends += visit->step.is_end;
        find_outputs(p, node, visit);
        if (!splice(p, i, &edges, visit) || !wn_spend(p->run, 8)) return TOO_WIDE;
        states += p->motzkin[edges.count + ends];
    }
    return states;
}

/* Each visit must find its inputs on the frontier, and the last must leave it empty. */
static bool wn_frontier_is_valid(const wn_frontier *plan) {
    int width = 0;
    for (size_t i = 0; i < plan->count; i++) {
        wn_transition step = plan->visits[i].step;
        if (step.inputs > 2 || step.at + step.inputs > width) return false;
        width += step.outputs - step.inputs;
    }
    return width == 0 && plan->visits[plan->entry].step.is_end;
}

wn_frontier *wn_frontier_plan(const wn_region *region, wn_run *run) {
    WN_ASSERT(wn_region_is_valid(region) && region->start != region->goal);
    planner p = {region, run, wn_box_around(region->cells, region->count), .motzkin = {1, 1}};
    p.cols = p.box.most.col - p.box.least.col + 1;
    wn_spend(run, region->count);
    for (int n = 2; n < (int)WN_COUNT_OF(p.motzkin); n++)
        p.motzkin[n] = ((2 * n + 1) * p.motzkin[n - 1] + (3 * n - 3) * p.motzkin[n - 2]) / (n + 2);
    _Static_assert(sizeof(wn_frontier) <= 2 * sizeof(wn_cell_visit), "two visits hold the header");
    wn_frontier *plan = wn_take(run, (size_t)region->count + 2, sizeof(wn_cell_visit));
    uint64_t mark = wn_heap_mark(&run->scratch);
    p.order = wn_take(run, region->count, sizeof *p.order);
    p.visit_of = wn_take(run, region->count, sizeof *p.visit_of);
    p.starts = wn_take(run, (size_t)p.cols + 1, sizeof *p.starts);
    if (wn_stopped(run)) return NULL;
    *plan =
        (wn_frontier){.count = region->count, .max_breaks = region->max_breaks, .work = UINT64_MAX};

    double fewest = TOO_WIDE;
    int best = 0;
    for (int orientation = 0; orientation < WN_ORIENTATIONS; orientation++) {
        double states = lay_out(&p, orientation, plan);
        if (states < fewest) best = orientation;
        if (states < fewest) fewest = states;
    }
    if (fewest < TOO_WIDE && lay_out(&p, best, plan) < TOO_WIDE) {
        WN_ASSERT(wn_frontier_is_valid(plan));
        double work = fewest * (WN_WORK_PER_STATE + 1) * (plan->max_breaks + 1.0) +
                      (double)region->count * WN_WORK_PER_LAYER;
        plan->work = (uint64_t)(work < TOO_WIDE ? work : TOO_WIDE);
    }
    wn_heap_rewind(&run->scratch, mark);
    return wn_stopped(run) ? NULL : plan;
}
