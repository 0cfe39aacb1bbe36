/* Looks for the lines with the least cost in all, where each waypoint adds a price. The price makes
 * them few. The cost keeps them away from dear cells: a line that grazes an obstacle under
 * `keep-away` may well be cheaper than the route, but not than two lines that go round.
 *
 * The best choice would take a look at every pair of cells. Instead it is improved in rounds. Each
 * takes some candidates along the route, tries a few lines back from each, and keeps the best chain
 * by dynamic programming. The present waypoints and their lines are always among those tried, so no
 * round makes things worse.
 *
 * - To thin the waypoints, they alone are the candidates. That goes on while a round drops a
 *   quarter of them, so for a number of rounds that is logarithmic in the route.
 * - To move them to better places, three more candidates are put between each two. These lie nearer
 *   to the waypoints with each round, as in a binary search.
 *
 * At first each line must cost no more than its own moves, so every chain is right. But then a bend
 * of one cell in a long aisle needs waypoints, because it saves a little. So the last rounds let
 * lines spend what others save. Their chain is taken only if it costs no more than the route in
 * all. Otherwise the price is halved, which makes the next chain cheaper.
 *
 * A round takes time linear in the route. */
#include "shortest/waypoints/choose.h"

enum {
    NEAR = 8,       /* lines are tried from each of so many candidates back */
    FARTHEST = 256, /* and now and then from up to this many */
    SHIFTS = 6,     /* the new candidates lie 1/4, 1/8, ... 1/128 of a line from its ends */
    MOST_WORK_TO_MOVE = 1 << 24 /* about 50 ms; beyond it, waypoints stay where they are */
};

/* Allows for rounding where a line costs just what its moves do. */
#define ROUNDING 1e-13

typedef struct candidate {
    wn_waypoint point;
    bool is_present;   /* it is a waypoint already */
    double moves_cost; /* of the route from the candidate before */
    double total;      /* of the best chain from the last stop to here, with its prices */
    double saving;     /* what that chain costs less than the moves, from the route's start */
    size_t before;     /* the candidate before it in that chain; `point` has that line's cost */
} candidate;

typedef struct chooser {
    const wn_line_rules *rules;
    const wend_cell *cells;
    double price;
    bool pools_savings;
    wn_waypoints *waypoints;
    WN_LIST(candidate) candidates;
} chooser;

double wn_cost_of_moves(const wn_line_rules *rules, const wend_cell *cells, int64_t first,
                        int64_t last) {
    double cost = 0;
    for (int64_t i = first + 1; i <= last && wn_spend(rules->run, 1); i++) {
        bool is_diagonal = wn_manhattan(cells[i - 1], cells[i]) == 2;
        cost += (is_diagonal ? rules->diagonal_cost : 1) * wn_real_cost(rules->map, cells[i]);
    }
    return cost;
}

/* Adds a candidate, unless the list has got that far along the route already. */
static bool add_candidate(chooser *c, wn_waypoint point, bool is_present) {
    size_t count = c->candidates.count;
    int64_t last = count ? c->candidates.items[count - 1].point.index : 0;
    if (count && point.index <= last) return true;
    double moves_cost = wn_cost_of_moves(c->rules, c->cells, last, point.index);
    return WN_APPEND(c->rules->run, &c->candidates,
                     (candidate){point, is_present, moves_cost, INFINITY, 0, 0});
}

/* With a `shift`, candidates also go at the middle of each line's moves, and at 1 / 2^shift of them
 * from either end. */
static bool list_candidates(chooser *c, int shift) {
    c->candidates.count = 0;
    const wn_waypoint *points = c->waypoints->items;
    for (size_t i = 0; i < c->waypoints->count; i++) {
        int64_t last = points[i].index, moves = i ? last - points[i - 1].index : 0;
        int64_t near = wn_max(moves >> shift, 1);
        const int64_t back[] = {moves - near, moves / 2, near};
        for (size_t k = 0; shift && moves > 1 && k < WN_COUNT_OF(back); k++)
            if (!add_candidate(c, (wn_waypoint){.index = last - back[k]}, false)) return false;
        if (!add_candidate(c, points[i], true)) return false;
    }
    return true;
}

static double total_at(const candidate *from) { return from->point.is_stop ? 0 : from->total; }

static void extend_chain(const chooser *c, size_t first, size_t last, double cost,
                         double moves_cost) {
    const candidate *from = &c->candidates.items[first];
    candidate *to = &c->candidates.items[last];
    to->total = total_at(from) + c->price + cost;
    to->saving = from->saving + (moves_cost - cost);
    to->before = first;
    to->point.cost = cost;
}

static void try_line(const chooser *c, size_t first, size_t last, double moves_cost) {
    const candidate *from = &c->candidates.items[first];
    const candidate *to = &c->candidates.items[last];
    double before = total_at(from) + c->price;
    /* One move stays as it is, since it may be a link, whose cost is not known here. */
    if (before >= to->total || to->point.index == from->point.index + 1) return;
    double limit = to->total - before;
    if (!c->pools_savings) limit = fmin(limit, moves_cost * (1 + ROUNDING));
    double cost =
        wn_line_cost(c->rules, c->cells[from->point.index], c->cells[to->point.index], limit);
    if (before + cost < to->total) extend_chain(c, first, last, cost, moves_cost);
}

/* Short lines may all touch the steps of a slanting wall that a long one misses, so long ones are
 * tried too. The longer they are the rarer, which makes each length take as much time in all: every
 * 4th candidate looks 12 and 16 back, every 8th 24 and 32, and so on. The longest go first, since
 * one that is clear tends to rule the others out at a glance. */
static void try_lines_to(const chooser *c, size_t last) {
    size_t stride = (size_t)1 << wn_lowest_bit(last | FARTHEST / 4);
    size_t most = stride < 4 ? NEAR : 4 * stride, back = 0;
    double moves_cost[FARTHEST + 1];
    moves_cost[0] = 0;
    do {
        moves_cost[back + 1] = moves_cost[back] + c->candidates.items[last - back].moves_cost;
        back++;
    } while (back < most && !c->candidates.items[last - back].point.is_stop);
    while (back > 0) {
        try_line(c, last - back, last, moves_cost[back]);
        size_t step = back > NEAR ? (size_t)1 << (wn_highest_bit(back - 1) - 1) : 1;
        back = (back - 1) / step * step;
    }
}

/* The best chain to the last candidate becomes the list of waypoints, if it is right. */
static bool take_best_chain(chooser *c) {
    const candidate *all = c->candidates.items;
    WN_ASSERT(all && c->candidates.count > 1);
    size_t count = 1;
    for (size_t at = c->candidates.count - 1; at; at = all[at].before) count++;
    if (c->pools_savings && count > c->waypoints->count) return true;
    if (c->pools_savings && !(all[c->candidates.count - 1].saving >= 0)) {
        c->price /= 2;
        return true;
    }
    c->waypoints->count = 0;
    if (!WN_RESERVE(c->rules->run, c->waypoints, count)) return false;
    c->waypoints->count = count;
    for (size_t at = c->candidates.count - 1; count && wn_spend(c->rules->run, 2);
         at = all[at].before)
        c->waypoints->items[--count] = all[at].point;
    return !count;
}

static bool run_round(chooser *c, int shift) {
    if (!list_candidates(c, shift)) return false;
    const candidate *all = c->candidates.items;
    double moves_cost = 0; /* since the last present waypoint */
    for (size_t at = 1, present = 0; at < c->candidates.count; at++) {
        if (!wn_spend(c->rules->run, 4 * (uint64_t)NEAR)) return false;
        moves_cost += all[at].moves_cost;
        if (all[at].is_present) {
            extend_chain(c, present, at, all[at].point.cost, moves_cost);
            moves_cost = 0;
            present = at;
        }
        try_lines_to(c, at);
    }
    return take_best_chain(c);
}

bool wn_choose_waypoints(const wn_line_rules *rules, const wend_cell *cells, double price,
                         wn_waypoints *waypoints) {
    WN_ASSERT(waypoints->items[0].is_stop && waypoints->items[waypoints->count - 1].is_stop);
    chooser c = {rules, cells, price, false, waypoints, {0}};
    const uint64_t *work = &rules->run->progress.work;
    uint64_t work_limit = *work + MOST_WORK_TO_MOVE;
    for (size_t before = SIZE_MAX; waypoints->count <= before - before / 4 - 1;) {
        before = waypoints->count;
        if (!run_round(&c, 0)) return false;
    }
    for (int round = 0; round < 3 * SHIFTS && waypoints->count > 2 && *work < work_limit; round++) {
        c.pools_savings = round >= SHIFTS;
        if (!run_round(&c, 2 + round % SHIFTS)) return false;
    }
    return true;
}
