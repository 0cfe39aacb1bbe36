/* Tries the four sweeps and keeps the one with the fewest states. Only edges that exist are on the
 * frontier, so a thin ring or a maze is narrow however large its box. */
#include "exact/frontier/frontier.h"

#include <string.h>

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

#define TOO_WIDE 1e19

bool wn_region_box(const wn_region *region, wn_run *run, wn_bounding_box *box) {
    wend_cell least = region->cells[0], most = least;
    for (int32_t i = 0; i < region->count; i++) {
        if (!wn_spend(run, 1)) return false;
        wend_cell cell = region->cells[i];
        least =
            (wend_cell){(int32_t)wn_min(least.row, cell.row), (int32_t)wn_min(least.col, cell.col)};
        most =
            (wend_cell){(int32_t)wn_max(most.row, cell.row), (int32_t)wn_max(most.col, cell.col)};
    }
    *box = (wn_bounding_box){least, most.row - least.row + 1, most.col - least.col + 1};
    return true;
}

/* A cell's place in the turned box, whose rows have a spare cell so that none touches the next. */
typedef struct placed {
    uint32_t place;
    uint32_t index; /* in the region */
} placed;

typedef struct planner {
    const wn_region *region;
    wn_run *run;
    wn_bounding_box box;
    placed *order, *spare;
    uint32_t stride;
    double motzkin[WN_MOST_PLUGS + 3]; /* the states of a frontier of so many edges */
} planner;

static bool sort_by_digit(planner *p, int shift) {
    size_t starts[DIGITS + 1] = {0}, count = p->region->count;
    for (size_t i = 0; i < count; i++) {
        if (!wn_spend(p->run, 1)) return false;
        starts[(p->order[i].place >> shift) % DIGITS + 1]++;
    }
    for (int digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
    for (size_t i = 0; i < count; i++) {
        if (!wn_spend(p->run, 1)) return false;
        p->spare[starts[(p->order[i].place >> shift) % DIGITS]++] = p->order[i];
    }
    placed *sorted = p->spare;
    p->spare = p->order;
    p->order = sorted;
    return true;
}

static bool put_in_order(planner *p, int orientation) {
    p->stride = (uint32_t)(orientation & WN_BY_COLUMNS ? p->box.rows : p->box.cols) + 1;
    uint32_t bits = 0;
    for (uint32_t i = 0; i < (uint32_t)p->region->count; i++) {
        if (!wn_spend(p->run, 1)) return false;
        wend_cell cell = wn_box_orient(p->box, orientation, p->region->cells[i]);
        p->order[i] = (placed){(uint32_t)cell.row * p->stride + (uint32_t)cell.col, i};
        bits |= p->order[i].place;
    }
    for (int shift = 0; shift < 32 && bits >> shift; shift += DIGIT_BITS)
        if (!sort_by_digit(p, shift)) return false;
    return true;
}

/* The edge down comes before the edge to the right. `below` follows the sweep, a row ahead. */
static void find_outputs(const planner *p, uint32_t i, uint32_t *below, wn_cell_visit *visit) {
    size_t count = p->region->count;
    uint32_t place = p->order[i].place;
    while (*below < count && p->order[*below].place < place + p->stride) ++*below;
    if (*below < count && p->order[*below].place == place + p->stride)
        visit->later[visit->step.outputs++] = *below;
    if (i + 1 < count && p->order[i + 1].place == place + 1)
        visit->later[visit->step.outputs++] = i + 1;
}

/* The frontier from left to right, as the visit that each edge leads to. */
typedef struct frontier_edges {
    uint32_t leads_to[WN_MOST_PLUGS];
    int count;
} frontier_edges;

/* Finds the visit's inputs and puts its outputs in their place. False if they do not fit. */
static bool splice(const planner *p, uint32_t i, frontier_edges *edges, wn_cell_visit *visit) {
    wn_transition *step = &visit->step;
    uint32_t next_row = (p->order[i].place / p->stride + 1) * p->stride;
    int at = 0, end;
    while (at < edges->count && p->order[edges->leads_to[at]].place >= next_row) at++;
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
    if (!put_in_order(p, orientation)) return TOO_WIDE;
    frontier_edges edges = {0};
    double states = 0;
    uint8_t ends = 0;
    for (uint32_t i = 0, below = 0; i < (uint32_t)region->count; i++) {
        int32_t node = (int32_t)p->order[i].index;
        wn_cell_visit *visit = &plan->visits[i];
        *visit = (wn_cell_visit){.cell = region->cells[node],
                                 .step = {.ends_before = ends,
                                          .is_end = wn_is_end(region, node),
                                          .is_wall = wn_walls_at(region, node)}};
        if (node == region->start) plan->entry = i;
        ends += visit->step.is_end;
        find_outputs(p, i, &below, visit);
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
    planner p = {.region = region, .run = run, .motzkin = {1, 1}};
    for (int n = 2; n < (int)WN_COUNT_OF(p.motzkin); n++)
        p.motzkin[n] = ((2 * n + 1) * p.motzkin[n - 1] + (3 * n - 3) * p.motzkin[n - 2]) / (n + 2);
    _Static_assert(sizeof(wn_frontier) <= 2 * sizeof(wn_cell_visit), "two visits hold the header");
    wn_frontier *plan = wn_take(run, (size_t)region->count + 2, sizeof(wn_cell_visit));
    placed *both = plan ? wn_take(run, region->count, 2 * sizeof *both) : NULL;
    if (!both || !wn_region_box(region, run, &p.box)) return NULL;
    p.order = both;
    p.spare = both + region->count;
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
    wn_release(run, both);
    return wn_stopped(run) ? NULL : plan;
}
