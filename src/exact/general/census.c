/* Lists routes. The first few are remembered, so that any engine may add to them. After that, the
 * engine that found the last of those goes on alone, and never repeats itself.
 *
 * Until there is a route, the portfolio takes turns too. It cannot list, but it is far better at
 * finding one route on a large map, which then guides the search, and at proving that there is
 * none.
 */
#include "exact/general/census.h"

#include <string.h>

#include "exact/count/counter.h"
#include "exact/general/parts.h"
#include "exact/general/sources.h"
#include "exact/search/lister.h"

enum {
    MOST_REMEMBERED = 256,
    MOST_REMEMBERED_NODES = 1 << 22,
    COUNTER_SHARE = 2,
    PORTFOLIO_DELAY = 128
};

/* For a sample: the most that its list holds, and how much more work the counter gets than that. */
enum { MOST_KEPT_NODES = 1 << 23, DRAWING_SHARE = 8 };

/* The turns of a round, after those of the listers. */
enum { COUNTER = WN_SOURCE_COUNT, PORTFOLIO, TURNS };

typedef struct remembered {
    uint64_t hash;
    size_t first; /* of its nodes */
    int32_t moves;
} remembered;

struct wn_census {
    const wn_prepared *prepared;
    wn_run *run;
    int whose_turn;
    uint64_t slice;
    bool is_alone; /* that one keeps the turn */
    bool is_done;

    wn_turn turns[TURNS];
    wn_counter *counter;
    wn_counting counting;
    wn_alternatives *finder;

    WN_LIST(remembered) routes;
    size_t shared;  /* how many of them were found before one engine was alone */
    bool keeps_all; /* for drawing from them */
    WN_LIST(int32_t) nodes;
};

wn_census *wn_census_open(const wn_prepared *prepared) {
    wn_census *census = wn_take(prepared->task.run, 1, sizeof *census);
    if (!census) return NULL;
    *census = (wn_census){prepared, prepared->task.run, .whose_turn = TURNS,
                          .slice = WN_FIRST_CENSUS_SLICE / 2, .counting = WN_NOT_COUNTED_YET};
    /* The portfolio is slow to start, and most censuses end before it would have. */
    census->turns[PORTFOLIO].credit = -(int64_t)PORTFOLIO_DELAY * (prepared->region.count + 512);
    return census;
}

static wn_path recall(const wn_census *census, size_t index) {
    const remembered *route = &census->routes.items[index];
    return (wn_path){census->nodes.items + route->first, route->moves};
}

static bool is_new(wn_census *census, wn_path route) {
    const size_t count = (size_t)route.moves + 1, size = count * sizeof *route.nodes;
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) hash = hash * 1000003 + (uint64_t)route.nodes[i];
    wn_spend(census->run, (count + census->shared) / 2);
    for (size_t i = 0; i < census->shared; i++)
        if (census->routes.items[i].hash == hash && census->routes.items[i].moves == route.moves &&
            memcmp(recall(census, i).nodes, route.nodes, size) == 0)
            return false;
    if (census->is_alone && !census->keeps_all) return true;
    if (!WN_RESERVE(census->run, &census->nodes, count) ||
        !WN_APPEND(census->run, &census->routes,
                   (remembered){hash, census->nodes.count, route.moves}))
        return false;
    memcpy(census->nodes.items + census->nodes.count, route.nodes, size);
    census->nodes.count += count;
    if (census->is_alone) return true;
    census->shared++;
    census->is_alone =
        census->whose_turn != PORTFOLIO &&
        (census->routes.count >= MOST_REMEMBERED || census->nodes.count >= MOST_REMEMBERED_NODES);
    return true;
}

static bool count_within(wn_census *census, uint64_t work) {
    const wn_prepared *prepared = census->prepared;
    if (!census->counter)
        census->counter =
            wn_counter_open(census->run, &prepared->region, prepared->window,
                            (wn_window){prepared->fewest, prepared->at_most}, WN_WANTS_ROUTES);
    if (census->counter && census->counting == WN_NOT_COUNTED_YET)
        census->counting = wn_counter_work(census->counter, work);
    return census->counting == WN_COUNTED;
}

/* Once it has counted, nothing is left to search for. */
static wn_listed ask_counter(wn_census *census, wn_path *route) {
    if (!count_within(census, census->slice * COUNTER_SHARE)) return WN_LISTED_NOTHING_YET;
    if (wn_counter_next(census->counter, route)) return WN_LISTED_ROUTE;
    return wn_stopped(census->run) ? WN_LISTED_NOTHING_YET : WN_LISTED_ALL;
}

static wn_listed guide_search(wn_census *census, int32_t moves, wn_path *route) {
    const wn_prepared *prepared = census->prepared;
    wn_path found;
    const wn_part *part = wn_alternatives_route(census->finder, moves, &found);
    if (!part || !wn_path_carry(census->run, &part->region, found, &prepared->region, route))
        return WN_LISTED_NOTHING_YET;
    for (int i = 0; i < WN_SOURCE_COUNT; i++)
        if (WN_SOURCES[i].lister == &wn_search_lister && census->turns[i].state)
            wn_search_lister_follow(census->turns[i].state, *route);
    return WN_LISTED_ROUTE;
}

/* Its first step opens it. */
static bool step_portfolio(wn_census *census) {
    if (census->finder) return wn_alternatives_step(census->finder, census->prepared->window);
    census->finder = wn_take(census->run, 1, sizeof *census->finder);
    return census->finder && wn_alternatives_open(census->finder, census->prepared, WEND_EXACT);
}

static wn_listed ask_portfolio(wn_census *census, wn_path *route) {
    const wn_window window = census->prepared->window;
    wn_turn *turn = &census->turns[PORTFOLIO];
    while (!census->routes.count && turn->credit > 0) {
        const uint64_t before = census->run->progress.work;
        if (!step_portfolio(census)) break;
        const wn_alternatives *all = census->finder;
        turn->credit -= (int64_t)(census->run->progress.work - before);
        const int32_t moves = wn_lowest_in(all->found, window);
        if (moves != WEND_NONE) return guide_search(census, moves, route);
        if (wn_lowest_in(all->undecided, window) == WEND_NONE) return WN_LISTED_ALL;
    }
    if (census->routes.count && census->finder) wn_portfolio_rest(&census->finder->portfolio);
    return WN_LISTED_NOTHING_YET;
}

static void grant(wn_census *census) {
    const int own = census->whose_turn;
    const uint64_t share =
        own < WN_SOURCE_COUNT ? wn_share_of(&WN_SOURCES[own], census->prepared) : COUNTER_SHARE;
    wn_turn *turn = &census->turns[own];
    turn->credit = wn_min(turn->credit, 0) + (int64_t)(share * census->slice);
}

bool wn_census_next(wn_census *census, wn_path *route) {
    while (!census->is_done && wn_spend(census->run, 4)) {
        const int own = census->whose_turn;
        wn_listed listed = WN_LISTED_NOTHING_YET;
        if (own == COUNTER) listed = ask_counter(census, route);
        else if (own == PORTFOLIO) listed = ask_portfolio(census, route);
        else if (own < WN_SOURCE_COUNT)
            listed = wn_take_turn(&WN_SOURCES[own], &census->turns[own], census->prepared, route);
        if (listed == WN_LISTED_ROUTE && is_new(census, *route)) return true;
        census->is_done = listed == WN_LISTED_ALL;
        if (listed != WN_LISTED_NOTHING_YET) continue;
        if (!census->is_alone && ++census->whose_turn >= TURNS) {
            census->whose_turn = 0;
            census->slice = (uint64_t)wn_min(2 * (int64_t)census->slice, WN_LAST_CENSUS_SLICE);
        }
        grant(census);
    }
    return false;
}

/* Routes are drawn from the counter's tables, or from their list, which a search may finish where
 * no table fits. The two race, until the list is too long to keep. */
bool wn_census_draw(wn_census *census, wn_random *random, int64_t still_wanted, wn_path *route) {
    census->keeps_all = true;
    while (census->counting != WN_COUNTED && census->nodes.count < MOST_KEPT_NODES) {
        const uint64_t before = census->run->progress.work;
        if (!wn_census_next(census, route)) break;
        if (census->is_alone)
            count_within(census, (census->run->progress.work - before) * DRAWING_SHARE);
    }
    if (wn_stopped(census->run) || !census->routes.count) return false;
    if (census->is_done) {
        *route = recall(census, (size_t)wn_random_evenly(random, census->routes.count));
        return true;
    }
    if (count_within(census, UINT64_MAX))
        return wn_counter_draw(census->counter, random, still_wanted, route);
    wn_give_up_counting(census->run);
    return false;
}
