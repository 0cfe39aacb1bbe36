/* Lists routes by the search of search.h, the short ones first.
 *
 * Pruning takes time linear in the map, and is wasted where routes are plenty. So while it keeps
 * finding them, the search only heads for the next stop. After a dead end it prunes each choice
 * again, until the next route. */
#include "exact/search/lister.h"

#include "exact/search/search.h"

/* Each pass takes the lengths up to this many times as far above the first as the pass before. With
 * a free goal, routes are so many that a least length only gets in the way, and the passes are few.
 */
enum { WIDENING = 16, MOST_SLACK_WHEN_FREE = 64 };

typedef struct lister {
    wn_depth_search search; /* its window is that of the pass */
    wn_window whole;
    int32_t first_length; /* the passes go up from this, and a last one takes those below it */
    bool trusts; /* it has met no dead end since a route, or since a pruning saw a straight way */
} lister;

static void *open_lister(wn_run *run, const wn_region *region, wn_window window) {
    lister *l = wn_take(run, 1, sizeof *l);
    if (!l) return NULL;
    *l = (lister){.whole = window, .first_length = window.least};
    if (!wn_search_open(run, region, &l->search)) return NULL;
    l->search.window = (wn_window){window.least, window.least};
    return l;
}

static bool begin_next_pass(lister *l) {
    wn_window *pass = &l->search.window;
    int64_t slack = (int64_t)WIDENING * (pass->most - l->first_length) + 2;
    if (l->search.region->goal == WN_NO_NODE && slack > MOST_SLACK_WHEN_FREE) slack = INT32_MAX;
    if (pass->most < l->first_length) return false;
    if (pass->most == l->whole.most) *pass = (wn_window){l->whole.least, l->first_length - 1};
    else
        *pass =
            (wn_window){pass->most + 1, (int32_t)wn_min(l->first_length + slack, l->whole.most)};
    l->search.starts_tried = 0;
    return pass->least <= pass->most;
}

static bool is_too_far(const wn_depth_search *s) {
    const wend_cell *cells = s->region->cells;
    const int32_t stop = wn_next_stop(s);
    const int64_t leg = stop == WN_NO_NODE ? 1 : wn_manhattan(cells[wn_head_of(s)], cells[stop]);
    return s->route.moves + leg + s->moves_after[s->passed + 1] > s->window.most;
}

/* Returns whether the route is then one to list. */
static bool advance(lister *l) {
    wn_depth_search *s = &l->search;
    const int32_t passed = s->passed;
    wn_search_advance(s);
    const bool is_wanted = wn_search_has_route(s) && s->route.moves >= s->window.least;
    wn_choices *onward = &s->untried[s->route.moves];
    if (is_too_far(s)) onward->count = 0;
    l->trusts = is_wanted || (l->trusts && onward->count && s->passed == passed);
    if (l->trusts) wn_search_hurry(s);
    return is_wanted;
}

static wn_listed list_next(void *state, uint64_t until, wn_path *route) {
    lister *l = state;
    wn_depth_search *s = &l->search;
    while (wn_spend_until(s->run, 8, until)) {
        if (s->route.moves < 0) {
            l->trusts = false;
            if (!wn_search_start(s) && !begin_next_pass(l)) return WN_LISTED_ALL;
            continue;
        }
        const wn_choices *untried = &s->untried[s->route.moves];
        if (!untried->count) {
            wn_search_retreat(s);
        } else if (!l->trusts && !untried->is_pruned && untried->count > 1) {
            l->trusts = wn_search_prune(s) && untried->count;
        } else if (advance(l)) {
            *route = s->route;
            return WN_LISTED_ROUTE;
        }
    }
    return WN_LISTED_NOTHING_YET;
}

const wn_lister wn_search_lister = {open_lister, list_next};

/* Makes a move the last of the head's untried ones. */
static void prefer(wn_depth_search *s, int32_t next) {
    wn_choices *untried = &s->untried[s->route.moves];
    uint8_t *side = untried->sides, *last = side + untried->count - 1;
    while (s->region->links[wn_head_of(s)][*side] != next) side++;
    const uint8_t preferred = *side;
    *side = *last;
    *last = preferred;
}

void wn_search_lister_follow(void *state, wn_path guide) {
    lister *l = state;
    wn_depth_search *s = &l->search;
    while (s->route.moves >= 0) wn_search_retreat(s);
    s->window = (wn_window){guide.moves, guide.moves};
    l->first_length = guide.moves;
    s->starts_tried = 0;
    s->first_start = guide.nodes[0];
    wn_search_start(s);
    l->trusts = true;
    prefer(s, guide.nodes[1]);
    while (s->route.moves + 1 < guide.moves) {
        wn_search_advance(s);
        prefer(s, guide.nodes[s->route.moves + 1]);
    }
}
