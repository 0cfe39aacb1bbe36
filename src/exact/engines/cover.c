/* Builds long routes from the top down. A matching gives the most joins that fit, and so a bound;
 * mending its loose ends gives a cover; merging the cycles gives a route, which local search then
 * improves for as long as it is asked to. Each stage is near linear, and every route is legal. */
#include "exact/cover/matching.h"
#include "exact/cover/mend.h"
#include "exact/cover/polish.h"
#include "exact/engines/hunt.h"

enum { MOST_PATIENCE = 16, WORK_PER_NODE_TO_HARVEST = 200, TRIALS_PER_SLIP = 1000 };

typedef struct builder {
    wn_polisher polisher;
    uint64_t last_harvest; /* in work; 0 before the first */
    int32_t price;         /* of a cycle, until then */
    int32_t patience;      /* with cycles. It starts low, for a quick first route */
} builder;

/* A matching cannot count breaks, so it may use only the walls of a known route. */
static bool match(wn_cover *cover, wn_hunt *hunt) {
    const wn_region *region = hunt->region;
    if (!region->is_wall) {
        if (!wn_cover_match(cover, NULL)) return false;
        wn_hunt_cap(hunt, cover->moves, WN_BY_MATCHING);
        return true;
    }
    bool *usable = wn_take(hunt->run, region->count, sizeof *usable);
    if (!usable) return false;
    for (int32_t node = 0; node < region->count; node++) usable[node] = !region->is_wall[node];
    for (int32_t i = 0; i <= hunt->longest.moves; i++) usable[hunt->longest.nodes[i]] = true;
    bool matched = wn_cover_match(cover, usable);
    wn_release(hunt->run, usable);
    return matched;
}

static void *open_builder(wn_hunt *hunt) {
    builder *b = wn_take_zeroed(hunt->run, 1, sizeof *b);
    if (!b || !wn_polisher_open(&b->polisher, hunt->run, hunt->region)) return NULL;
    wn_cover *cover = &b->polisher.cover;
    if (!match(cover, hunt)) return NULL;
    if (!wn_cover_mend(cover)) wn_cover_set_route(cover, hunt->longest);
    return wn_stopped(hunt->run) ? NULL : b;
}

static void harvest(builder *b, wn_hunt *hunt) {
    wn_cover *cover = &b->polisher.cover;
    b->patience = (int32_t)wn_min(2 * b->patience + 2, MOST_PATIENCE);
    wn_polish_to_route(&b->polisher, b->patience);
    if (wn_stopped(hunt->run)) return;
    if (cover->moves > hunt->best) {
        wn_path route = wn_cover_route(cover);
        if (!wn_stopped(hunt->run)) wn_hunt_offer(hunt, route);
    }
    /* Another engine may be far ahead. */
    if (cover->moves + 8 * b->polisher.corridor < hunt->longest.moves) {
        wn_cover_set_route(cover, hunt->longest);
        wn_polisher_survey(&b->polisher);
    }
    /* Half of the time it may buy moves with cycles, for the next harvest to pay off. */
    b->price = wn_random_percent(&cover->random, 50) ? 1 : INT32_MAX;
    b->last_harvest = hunt->run->progress.work;
}

/* A harvest takes linear time, so they are spaced out, but less so once the cover is long enough.
 */
static bool is_ripe(const builder *b, const wn_hunt *hunt, int32_t enough) {
    uint64_t wait = (uint64_t)hunt->region->count * WORK_PER_NODE_TO_HARVEST;
    if (b->polisher.cover.moves >= enough) wait /= 16;
    return b->last_harvest == 0 || hunt->run->progress.work >= b->last_harvest + wait;
}

static void run_builder(void *state, wn_hunt *hunt) {
    builder *b = state;
    wn_cover *cover = &b->polisher.cover;
    int32_t record = wn_hunt_next_record(hunt);
    int32_t enough = wn_set_highest(&hunt->wanted);
    while (record != WEND_NONE && hunt->run->progress.work < hunt->until &&
           !wn_stopped(hunt->run)) {
        if (is_ripe(b, hunt, enough)) {
            harvest(b, hunt);
            record = wn_hunt_next_record(hunt);
        }
        if (wn_stopped(hunt->run)) return;
        /* A rare step down gets it out of a local optimum. */
        bool slip =
            cover->moves >= hunt->best && wn_random_below(&cover->random, TRIALS_PER_SLIP) == 0;
        wn_polish_hole(&b->polisher, b->price, slip ? 2 : 0);
    }
}

const wn_engine wn_cover_engine = {open_builder, run_builder};
