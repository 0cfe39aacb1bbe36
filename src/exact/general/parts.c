#include "exact/general/parts.h"

int32_t wn_lowest_in(const wn_length_set sets[2], wn_window window) {
    int64_t lowest = INT64_MAX;
    for (int odd = 0; odd < 2; odd++) {
        const int32_t own = wn_set_at_least(&sets[odd], window.least);
        if (own != WEND_NONE) lowest = wn_min(lowest, own);
    }
    return lowest <= window.most ? (int32_t)lowest : WEND_NONE;
}

int32_t wn_highest_in(const wn_length_set sets[2], wn_window window) {
    const int64_t highest =
        wn_max(wn_set_at_most(&sets[0], window.most), wn_set_at_most(&sets[1], window.most));
    return highest >= window.least ? (int32_t)highest : WEND_NONE;
}

static wn_length_set *sets_for(wn_length_set sets[2], const wn_part *part) {
    return &sets[part->found.least & 1];
}

static void keep_within(wn_length_set *set, wn_window window) {
    wn_set_remove(set, 0, (int64_t)window.least - 1);
    wn_set_remove(set, (int64_t)window.most + 1, INT32_MAX);
}

/* With a free goal, a route may end anywhere after its last checkpoint. In a reversed region that
 * end is the start, which may not be a wall. */
static void add_beginnings(wn_alternatives *all, const wn_part *part) {
    int32_t least = part->longest.moves;
    if (all->portfolio.question != WEND_LENGTHS || part->region.goal != WN_NO_NODE || !least)
        return;
    if (all->prepared->is_reversed && all->prepared->task.query->max_breaks) return;
    while (least > 1 && !wn_is_fixed_stop(&part->region, part->longest.nodes[least])) least--;
    for (int odd = 0; odd < 2; odd++) wn_set_add(&all->found[odd], least, part->longest.moves);
}

/* The parts of one parity have the same room as its sets, from the least length up. */
static void take_stock(wn_alternatives *all) {
    for (int odd = 0; odd < 2; odd++) wn_set_remove(&all->undecided[odd], 0, INT32_MAX);
    for (int32_t i = 0; i < all->portfolio.count; i++) {
        const wn_part *part = &all->parts[i];
        wn_set_unite(sets_for(all->found, part), &part->found);
        wn_set_unite(sets_for(all->undecided, part), &part->possible);
        add_beginnings(all, part);
    }
    for (int odd = 0; odd < 2; odd++) {
        keep_within(&all->found[odd], all->prepared->window);
        keep_within(&all->undecided[odd], all->prepared->window);
        wn_set_subtract(&all->undecided[odd], &all->found[odd]);
    }
}

static void want(wn_alternatives *all, wn_part *part, wn_window wanted) {
    wn_set_copy(&part->wanted, &part->possible);
    wn_set_subtract(&part->wanted, sets_for(all->found, part));
    wn_set_subtract(&part->wanted, &part->found);
    keep_within(&part->wanted, wanted);
}

static bool learn(wn_run *run, wn_part *part, wn_path path) {
    return wn_set_is_empty(&part->wanted) || wn_part_learn(run, part, path);
}

/* Gives a part the routes that are quick to find: the shortest walk, and those laid to the ends
 * that its bound suggests and to the nearest ends. */
static bool find_first_routes(const wn_prepared *prepared, wn_part *part, const int32_t *far_ends) {
    wn_run *run = prepared->task.run;
    const wn_region *region = &part->region;
    wn_path path;
    const bool has_free_end = region->start == WN_NO_NODE || region->goal == WN_NO_NODE;
    if (prepared->walk.nodes &&
        wn_path_carry(run, &prepared->region, prepared->walk, region, &path)) {
        if (wn_path_is_valid(region, path)) learn(run, part, path);
        wn_release(run, path.nodes);
    }
    for (int near = !has_free_end; near < 2 && !wn_set_is_empty(&part->wanted); near++) {
        if (part->longest.nodes && (!has_free_end || part->question == WEND_LONGEST)) break;
        if (!wn_lay_route(run, region, near ? NULL : far_ends, &path)) continue;
        learn(run, part, path);
        wn_release(run, path.nodes);
    }
    return !wn_stopped(run);
}

/* Adds the part whose ends have these colours, unless it has no route in the window. */
static bool add_part(wn_alternatives *all, int first, int last, wn_window wanted) {
    const wn_prepared *prepared = all->prepared;
    wn_run *run = prepared->task.run;
    const wn_length_set *sets = &all->found[first != last];
    const int32_t least = wanted.least + ((wanted.least ^ sets->least) & 1);
    if (least > wanted.most || wn_end_colour(&prepared->region, WN_START) == !first ||
        wn_end_colour(&prepared->region, WN_GOAL) == !last)
        return true;
    wn_region region;
    wn_survey survey = {.at_most = WEND_NONE};
    if (!wn_region_copy(run, &prepared->region, &region)) return false;
    if (wn_region_colour_end(&region, WN_START, first) &&
        wn_region_colour_end(&region, WN_GOAL, last) &&
        !wn_trim_to_blocks(run, &region, least, &survey))
        return false;
    if (survey.at_most < least) {
        wn_region_release(run, &region);
        return true;
    }
    wn_part *part = &all->parts[all->portfolio.count];
    const wn_window room = {sets->least, sets->least + 2 * (sets->size - 1)};
    if (!wn_part_open_ruled(run, part, all->portfolio.question, &region, room)) return false;
    all->portfolio.count++;
    part->is_open_ended = wn_is_open_ended(&prepared->task);
    wn_part_cap(part, survey.at_most, WN_BY_COLOURS);
    want(all, part, wanted);
    return find_first_routes(prepared, part, survey.ends);
}

/* With two free ends and nothing that tells a route from its reverse, light to dark is as good as
 * dark to light. */
static bool is_symmetric(const wn_prepared *prepared) {
    const wend_query *query = prepared->task.query;
    return query->free_start && query->free_goal && !query->via.count && !query->one_way &&
           !query->max_breaks;
}

static bool open_sets(wn_alternatives *all) {
    const wn_prepared *prepared = all->prepared;
    const int32_t fewest = prepared->region.fills ? prepared->window.least : prepared->fewest;
    for (int odd = 0; odd < 2; odd++) {
        const int32_t least = fewest + ((fewest ^ odd) & 1);
        const int32_t most = (int32_t)wn_max(least, prepared->region.count - 1);
        if (!wn_set_open(prepared->task.run, least, most, &all->found[odd]) ||
            !wn_set_open(prepared->task.run, least, most, &all->undecided[odd]))
            return false;
    }
    return true;
}

bool wn_alternatives_open(wn_alternatives *all, const wn_prepared *prepared,
                          wend_question question) {
    *all = (wn_alternatives){.prepared = prepared};
    all->portfolio =
        (wn_portfolio){.run = prepared->task.run, .question = question, .parts = all->parts};
    if (!open_sets(all)) return false;
    wn_window wanted = prepared->window;
    for (int colours = 0; colours < 4; colours++) {
        if (colours == 2 && is_symmetric(prepared)) continue;
        if (!add_part(all, colours / 2, colours % 2, wanted)) return false;
        take_stock(all);
        const int32_t best = wn_highest_in(all->found, prepared->window);
        if (question == WEND_LONGEST || wanted.least == wanted.most)
            wanted.least = (int32_t)wn_max(wanted.least, best + 1);
        if (question == WEND_LONGEST && best >= prepared->asked.most) break;
    }
    return true;
}

bool wn_alternatives_step(wn_alternatives *all, wn_window wanted) {
    for (int32_t i = 0; i < all->portfolio.count; i++) want(all, &all->parts[i], wanted);
    const bool goes_on = wn_portfolio_step(&all->portfolio);
    take_stock(all);
    return goes_on;
}

void wn_alternatives_show_progress(const wn_alternatives *all) {
    const wn_window window = all->prepared->window;
    wend_progress *progress = &all->portfolio.run->progress;
    progress->best = wn_highest_in(all->found, window);
    progress->at_most = wn_max(progress->best, wn_highest_in(all->undecided, window));
}

const wn_part *wn_alternatives_best(const wn_alternatives *all) {
    const wn_part *best = NULL;
    for (int32_t i = 0; i < all->portfolio.count; i++)
        if (all->parts[i].longest.moves > (best ? best->longest.moves : 0)) best = &all->parts[i];
    return best;
}

const wn_part *wn_alternatives_route(wn_alternatives *all, int32_t moves, wn_path *path) {
    const wn_part *part = all->parts;
    while (!wn_set_has(&part->found, moves)) part++;
    wn_portfolio_rest(&all->portfolio);
    return wn_part_route(all->portfolio.run, part, moves, path) ? part : NULL;
}
