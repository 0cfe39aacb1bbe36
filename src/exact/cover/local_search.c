/* Local search on a whole cover, for more moves and fewer cycles.
 *
 * A trial forces a link near an unused cell (a hole) or on a stuck cycle, repairs the cover around
 * it, and merges the cycles that this makes. The result is kept unless the moves, less a penalty
 * for each stuck cycle, have fallen. A trial looks only at its surroundings, so its cost does not
 * grow with the region. Where an end is free, some trials force that end onto another node. */
#include "exact/cover/cover.h"

/* A cycle this long nearly always merges with something. If one does not, the horizon grows. */
enum { FIRST_HORIZON = 1024 };

enum { PERCENT_FOR_AN_END = 10 }; /* of the trials */

bool wn_improver_open(wn_improver *improver, wn_run *run, const wn_region *region) {
    *improver = (wn_improver){.is_listed = wn_take_zeroed(run, region->count, sizeof(bool))};
    improver->holes = wn_take(run, region->count, sizeof *improver->holes);
    int32_t junctions = 1;
    for (int32_t node = 0; node < region->count && wn_spend(run, 2); node++)
        junctions += wn_popcount(wn_sides_from(region, node)) > 2;
    improver->horizon = FIRST_HORIZON;
    improver->corridor = region->count / junctions + 1;
    improver->has_order = wn_has_order(run, region);
    return wn_cover_open(&improver->cover, run, region);
}

static void list_if_hole(wn_improver *im, int32_t node) {
    if (im->cover.joins[node] || im->is_listed[node] || wn_walls_at(im->cover.region, node)) return;
    im->is_listed[node] = true;
    im->holes[im->hole_count++] = node;
}

bool wn_improver_scan(wn_improver *im) {
    for (int32_t node = 0; node < im->cover.region->count && wn_spend(im->cover.run, 1); node++)
        list_if_hole(im, node);
    if (!wn_cover_merge_all(&im->cover, &im->stuck)) return false;
    if (im->has_order) im->faults = wn_cover_faults(&im->cover);
    return !wn_stopped(im->cover.run);
}

/* A random number that is mostly near `least`, and exceeds n times that once in n draws. */
static int32_t heavy_tailed(wn_cover *cover, int64_t least, int32_t most) {
    int64_t drawn = least * (1 << 24) / wn_random_between(&cover->random, 1, 1 << 24);
    return (int32_t)wn_min(drawn, most);
}

typedef struct criteria {
    int32_t penalty; /* for a cycle */
    int32_t loss;    /* the moves that may be lost outright */
    int32_t credit;  /* the penalty of the cycle that the trial tries to remove */
    int32_t limit;   /* the longest cycle to look for */
} criteria;

/* Whether the changes are worth keeping. Between equals, fewer breaks leave more to spend. */
static bool is_acceptable(wn_improver *im, int32_t old_moves, int32_t old_breaks, criteria rule) {
    wn_cover *cover = &im->cover;
    if (cover->breaks > cover->region->max_breaks) return false;
    int32_t gain = cover->moves - old_moves + rule.loss - (cover->breaks > old_breaks);
    if (gain + rule.credit < 0) return false;
    gain -= wn_cover_charge_cycles(cover, rule.limit, rule.penalty, &im->stuck);
    if (gain >= 0 || im->stuck.count == 0 || rule.credit == 0) return gain >= 0;
    wn_cover_flip_changes(cover);
    if (!wn_stopped(cover->run))
        gain += wn_cover_charge_cycles(cover, rule.limit, rule.penalty, NULL);
    wn_cover_flip_changes(cover);
    return gain >= 0;
}

/* This takes linear time, so the trials that remove cycles go without it. */
static bool adds_no_fault(wn_improver *im, criteria rule) {
    if (!im->has_order || rule.credit || wn_stopped(im->cover.run)) return true;
    int64_t faults = wn_cover_faults(&im->cover);
    if (faults > im->faults) return false;
    im->faults = faults;
    return true;
}

/* No one way of searching suits every map, so each trial draws its own. */
static wn_effort draw_effort(wn_improver *im, criteria rule) {
    wn_cover *cover = &im->cover;
    int32_t count = cover->region->count;
    wn_effort effort = {.least_moves = cover->moves - rule.loss - rule.credit};
    effort.most_seen = heavy_tailed(cover, 24 + 2 * (int64_t)rule.credit, count);
    effort.turns = heavy_tailed(cover, 6 + wn_min(rule.credit, 64), 1024);
    effort.dip = heavy_tailed(cover, 2 * (int64_t)im->corridor, count);
    effort.greedy = wn_random_percent(&cover->random, 70);
    if (wn_random_percent(&cover->random, 50))
        effort.wander = wn_random_between(&cover->random, 1, 4);
    return effort;
}

static bool trial(wn_improver *im, int32_t node, int side, criteria rule) {
    wn_cover *cover = &im->cover;
    int32_t moves = cover->moves;
    int32_t breaks = cover->breaks;
    size_t stuck = im->stuck.count;
    wn_effort effort = draw_effort(im, rule);
    cover->changes.count = 0;
    wn_spend(cover->run, 30);
    if (!wn_cover_force(cover, node, side, effort) || !is_acceptable(im, moves, breaks, rule) ||
        !adds_no_fault(im, rule)) {
        wn_cover_flip_changes(cover);
        im->stuck.count = stuck;
        return false;
    }
    for (size_t i = 0; i < cover->changes.count; i++) {
        wn_link changed = cover->changes.items[i];
        list_if_hole(im, changed.node);
        if (changed.side < WN_SIDES)
            list_if_hole(im, cover->region->links[changed.node][changed.side]);
    }
    return true;
}

static int32_t any_neighbour(wn_cover *cover, int32_t node) {
    unsigned sides = wn_sides_from(cover->region, node);
    return sides ? cover->region->links[node][wn_any_side(cover, sides)] : node;
}

/* A node a few random steps away, and mostly the node itself. */
static int32_t near(wn_cover *cover, int32_t node) {
    for (int32_t steps = heavy_tailed(cover, 1, 64) - 1; steps > 0; steps--)
        node = any_neighbour(cover, node);
    return node;
}

/* Moves a free end to about this node, or else a few steps from where it is. */
static bool trial_of_end(wn_improver *im, int32_t node, int end, criteria rule) {
    wn_cover *cover = &im->cover;
    if (!rule.credit && wn_random_percent(&cover->random, 50))
        node = near(cover, any_neighbour(cover, cover->ends[end]));
    if (!wn_may_hold_end(cover, node, end)) node = any_neighbour(cover, node);
    return wn_spend(cover->run, 10) && wn_may_hold_end(cover, node, end) &&
           trial(im, node, WN_SIDES + end, rule);
}

static bool trial_at(wn_improver *im, int32_t node, criteria rule) {
    for (int end = WN_START; end <= WN_GOAL; end++)
        if (wn_is_free_end(im->cover.region, end) &&
            wn_random_percent(&im->cover.random, PERCENT_FOR_AN_END))
            return trial_of_end(im, node, end, rule);
    unsigned sides = wn_sides_from(im->cover.region, node) & ~im->cover.joins[node];
    return wn_spend(im->cover.run, 10) && sides &&
           trial(im, node, wn_any_side(&im->cover, sides), rule);
}

void wn_improve_hole(wn_improver *im, int32_t penalty, int32_t loss) {
    wn_cover *cover = &im->cover;
    int32_t node = wn_random_below(&cover->random, cover->region->count);
    while (im->hole_count && !wn_random_percent(&cover->random, 5)) {
        int32_t *hole = &im->holes[wn_random_below(&cover->random, im->hole_count)];
        node = *hole;
        if (!cover->joins[node]) break;
        im->is_listed[node] = false;
        *hole = im->holes[--im->hole_count];
    }
    trial_at(im, near(cover, node), (criteria){penalty, loss, 0, im->horizon});
}

/* A node of the traced cycle that has a free link out of it, if one is soon found. */
static int32_t border_node(wn_cover *cover, int32_t size) {
    int32_t at = wn_random_below(&cover->random, size);
    for (int32_t i = 0; i < size && wn_spend(cover->run, 3); i++) {
        at = at + 1 == size ? 0 : at + 1;
        for (int side = 0; side < WN_SIDES; side++) {
            int32_t next = cover->region->links[cover->queue[at]][side];
            if (next != WN_NO_NODE && cover->stamps[next] != cover->stamp) return cover->queue[at];
        }
    }
    return cover->queue[at];
}

/* Returns whether it is still a cycle. The greater its penalty, the more tries it gets. One that
 * has grown a great deal has most likely joined the route, and is left to the next scan. */
static bool try_to_remove(wn_improver *im, wn_cycle *cycle, int32_t tries, int32_t penalty) {
    wn_cover *cover = &im->cover;
    for (int64_t tried = 0; !wn_stopped(cover->run); tried++) {
        int32_t limit =
            (int32_t)wn_min(cover->region->count, 2 * (int64_t)cycle->size + im->horizon);
        int32_t size = cycle->size = wn_cover_cycle_at(cover, cycle->node, limit);
        int32_t stake = (int32_t)wn_min(size, penalty);
        if (size == 0 || tried >= (int64_t)tries * (1 + stake / 32)) return size > 0;
        if (size > im->horizon && penalty / 16 > im->corridor) im->horizon = limit;
        trial_at(im, near(cover, border_node(cover, size)), (criteria){penalty, 0, stake, limit});
    }
    return false;
}

/* Tries each stuck cycle, giving up at most `penalty` moves to be rid of it. */
static void try_to_remove_all(wn_improver *im, int32_t tries, int32_t penalty) {
    size_t kept = 0;
    size_t count = im->stuck.count;
    for (size_t i = 0; i < count; i++) {
        wn_cycle cycle = im->stuck.items[i];
        if (try_to_remove(im, &cycle, tries, penalty)) im->stuck.items[kept++] = cycle;
    }
    for (size_t i = count; i < im->stuck.count; i++) im->stuck.items[kept++] = im->stuck.items[i];
    im->stuck.count = kept;
}

static void erase_cycles(wn_improver *im, int32_t limit) {
    wn_cover *cover = &im->cover;
    for (size_t i = 0; i < im->stuck.count && !wn_stopped(cover->run); i++) {
        int32_t size = wn_cover_cycle_at(cover, im->stuck.items[i].node, limit);
        for (int32_t k = 0; k < size && wn_spend(cover->run, 4); k++) {
            int32_t node = cover->queue[k];
            while (cover->joins[node])
                wn_cover_flip(cover, node, wn_lowest_bit(cover->joins[node]));
        }
    }
}

/* The first three rounds give up one move for a cycle, and then 3, 7, 15 and so on. */
bool wn_improve_to_route(wn_improver *im, int32_t patience, uint64_t until) {
    const int32_t count = im->cover.region->count;
    for (; im->round == 0 || im->cover.run->progress.work < until; im->round++) {
        if (!wn_improver_scan(im) || !im->stuck.count) {
            im->round = 0;
            return !wn_stopped(im->cover.run);
        }
        int64_t penalty = (int64_t)wn_low_bits(wn_min(wn_max(1, im->round - 1), 32));
        if (penalty > count) {
            erase_cycles(im, count);
            continue;
        }
        /* The last few cycles deserve as much work as a scan takes. */
        int32_t extra = penalty == 1 ? count / 256 / (int32_t)im->stuck.count : 0;
        try_to_remove_all(im, patience + extra, (int32_t)penalty);
        if (im->round >= 2) erase_cycles(im, (int32_t)penalty);
    }
    return false;
}
