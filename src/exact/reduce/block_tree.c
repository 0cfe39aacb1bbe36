/* An arm is a path of the tree from some node to where a route may start, or to where it may end.
 * Each block keeps its members' best arms that lead away from it. One pass from the leaves fills in
 * all members but the block's top, which is the one nearest the root, and one pass back adds those.
 */
#include "exact/reduce/block_tree.h"

/* What a checkpoint adds to the worth of an arm, whose low bits are its moves. */
enum { CHECKPOINT_SHIFT = 31 };

#define NO_ARM (INT64_MIN / 4)

typedef struct arm {
    int64_t worth; /* its first node is not counted */
    int32_t from;
    int32_t tip;
} arm;

typedef struct wn_tree_block {
    int32_t top;
    int32_t checkpoints;
    wn_colour_count tally; /* of all its members */
    arm best[2][2][2];     /* by end and by the colour of the member: the best and the next best */
} block;

bool wn_block_tree_open(wn_run *run, const wn_region *region, wn_block_tree *tree) {
    *tree = (wn_block_tree){0};
    return wn_chain_finder_open(run, region, &tree->finder);
}

static int32_t checkpoints_at(const wn_region *region, int32_t node) {
    return wn_checkpoint_at(region, node) != WEND_NONE;
}

/* The first node is taken to be open. If it is a wall it has cost a break, which is not counted. */
static int64_t crossing(const wn_block_tree *tree, const block *inside, int first, int last) {
    wn_colour_count others = inside->tally;
    others.open[first]--;
    return wn_colour_bound(&others, first, last, tree->breaks);
}

/* The best arm from a member of a block that begins by crossing it. */
static arm arm_across(const wn_block_tree *tree, const block *inside, int32_t member, int end) {
    const wn_region *region = tree->finder.region;
    const int64_t passed = inside->checkpoints - checkpoints_at(region, member);
    arm best = {NO_ARM, member, WN_NO_NODE};
    for (int colour = 0; colour < 2; colour++) {
        const arm *beyond = inside->best[end][colour];
        beyond += beyond->from == member;
        if (beyond->worth < 0) continue;
        const int64_t worth = beyond->worth + (passed << CHECKPOINT_SHIFT) +
                              crossing(tree, inside, wn_node_colour(region, member), colour);
        if (worth > best.worth) best = (arm){worth, member, beyond->tip};
    }
    return best;
}

/* The block of the link between two nodes that were both reached. */
static block *block_between(const wn_block_tree *tree, int32_t node, int32_t next) {
    const int32_t *rank = tree->finder.rank;
    return &tree->blocks.items[tree->finder.block[wn_max(rank[node], rank[next]) - 1]];
}

static void keep_if_good(arm *best, arm found) {
    if (found.worth > best[1].worth) best[1] = found;
    if (found.worth > best[0].worth) best[1] = best[0], best[0] = found;
}

/* Tells a block of a member's arms: those that stop at it, and those across its other blocks. */
static void add_arms(const wn_block_tree *tree, block *own, int32_t member, int first_end) {
    const wn_region *region = tree->finder.region;
    const bool may_stop[] = {wn_may_start(region, member), wn_may_end(region, member)};
    arm best[2];
    for (int end = first_end; end <= WN_GOAL; end++)
        best[end] = (arm){may_stop[end] ? 0 : NO_ARM, member, member};
    for (int side = 0; side < WN_SIDES && !wn_is_end(region, member); side++) {
        const int32_t next = region->links[member][side];
        if (next == WN_NO_NODE || !tree->finder.rank[next]) continue;
        const block *other = block_between(tree, member, next);
        for (int end = first_end; end <= WN_GOAL && other != own; end++) {
            const arm across = arm_across(tree, other, member, end);
            if (across.worth > best[end].worth) best[end] = across;
        }
    }
    for (int end = first_end; end <= WN_GOAL; end++)
        keep_if_good(own->best[end][wn_node_colour(region, member)], best[end]);
}

/* The root is counted as open, since a search may stand on a wall that it has paid for. */
static void add_member(const wn_block_tree *tree, block *to, int32_t node) {
    const wn_region *region = tree->finder.region;
    if (node == tree->finder.reached[0]) to->tally.open[wn_node_colour(region, node)]++;
    else wn_count_node(&to->tally, region, node);
    to->checkpoints += checkpoints_at(region, node);
}

static bool add_block(wn_run *run, wn_block_tree *tree, int32_t top) {
    if (!WN_MAKE_ROOM(run, &tree->blocks)) return false;
    block *added = &tree->blocks.items[tree->blocks.count++];
    *added = (block){.top = top};
    for (int i = 0; i < 8; i++) added->best[i / 4][i / 2 % 2][i % 2] = (arm){NO_ARM, WN_NO_NODE, 0};
    add_member(tree, added, top);
    return true;
}

/* Turns the low points of the search into blocks, and makes the pass from the leaves. */
static bool find_arms(wn_run *run, wn_block_tree *tree, int first_end) {
    wn_chain_finder *finder = &tree->finder;
    tree->blocks.count = 0;
    for (int32_t at = 0; at < finder->reached_count && wn_spend(run, 4); at++) {
        const int32_t parent = finder->parent[at];
        if (parent == WN_NO_NODE) continue;
        const bool is_new = finder->block[at] >= parent;
        if (is_new && !add_block(run, tree, finder->reached[parent])) return false;
        finder->block[at] = is_new ? (int32_t)tree->blocks.count - 1 : finder->block[parent];
        add_member(tree, &tree->blocks.items[finder->block[at]], finder->reached[at]);
    }
    for (int32_t at = finder->reached_count - 1; at > 0 && wn_spend(run, 8); at--)
        if (finder->parent[at] != WN_NO_NODE)
            add_arms(tree, &tree->blocks.items[finder->block[at]], finder->reached[at], first_end);
    return !wn_stopped(run);
}

bool wn_block_tree_grow(wn_run *run, wn_block_tree *tree, int32_t from, const bool *usable,
                        int32_t breaks) {
    tree->breaks = breaks;
    wn_chain_forget(&tree->finder);
    return wn_chain_explore(run, &tree->finder, from, usable) && find_arms(run, tree, WN_GOAL);
}

static int32_t moves_of(int64_t worth, int32_t checkpoints) {
    if (worth < 0 || worth >> CHECKPOINT_SHIFT < checkpoints) return WEND_NONE;
    return (int32_t)(worth & INT32_MAX);
}

int32_t wn_block_tree_onward(const wn_block_tree *tree, int32_t next, int32_t checkpoints) {
    const int32_t from = tree->finder.reached[0];
    return moves_of(arm_across(tree, block_between(tree, from, next), from, WN_GOAL).worth,
                    checkpoints);
}

/* The best path through a block: an arm to a start from one member, and from there across it. */
static wn_survey survey_block(const wn_block_tree *tree, const block *inside) {
    const wn_region *region = tree->finder.region;
    wn_survey best = {.at_most = WEND_NONE};
    for (int i = 0; i < 4; i++) {
        const arm back = inside->best[WN_START][i / 2][i % 2];
        if (back.worth < 0) continue;
        const arm on = arm_across(tree, inside, back.from, WN_GOAL);
        const int32_t moves =
            moves_of(back.worth + on.worth +
                         ((int64_t)checkpoints_at(region, back.from) << CHECKPOINT_SHIFT),
                     region->checkpoint_count);
        if (moves > best.at_most) best = (wn_survey){moves, {back.tip, on.tip}};
    }
    return best;
}

/* The blocks share the breaks, so their sum may be above the colour bound of all nodes as one. */
static int32_t whole_bound(const wn_block_tree *tree) {
    const wn_region *region = tree->finder.region;
    block whole = {0};
    for (int32_t node = 0; node < region->count; node++) add_member(tree, &whole, node);
    int64_t most = 0;
    for (int first = 0; first < 2; first++)
        for (int last = 0; last < 2; last++)
            if (wn_end_colour(region, WN_START) != !first &&
                wn_end_colour(region, WN_GOAL) != !last)
                most = wn_max(most, crossing(tree, &whole, first, last));
    return (int32_t)most;
}

/* A fixed node lies on every route, so only its component matters. */
static bool explore_components(wn_run *run, wn_chain_finder *finder) {
    const wn_region *region = finder->region;
    int32_t anchor = region->start != WN_NO_NODE ? region->start : region->goal;
    if (region->checkpoint_count) anchor = region->checkpoints[0];
    if (anchor != WN_NO_NODE) return wn_chain_explore(run, finder, anchor, NULL);
    for (int32_t node = 0; node < region->count && wn_spend(run, 1); node++)
        if (!finder->rank[node]) wn_chain_explore(run, finder, node, NULL);
    return !wn_stopped(run);
}

/* The pass back. It marks the top of each block that stays, and leaves the others without one. */
static void survey_blocks(wn_run *run, wn_block_tree *tree, int32_t least_moves, bool *keep,
                          wn_survey *survey) {
    for (size_t i = 0; i < tree->blocks.count && wn_spend(run, 24); i++) {
        block *inside = &tree->blocks.items[i];
        add_arms(tree, inside, inside->top, WN_START);
        const wn_survey own = survey_block(tree, inside);
        if (own.at_most > survey->at_most) *survey = own;
        if (own.at_most >= least_moves) keep[inside->top] = true;
        else inside->top = WN_NO_NODE;
    }
}

bool wn_trim_to_blocks(wn_run *run, wn_region *region, int32_t least_moves, wn_survey *survey) {
    WN_ASSERT(least_moves > 0);
    const uint64_t mark = wn_heap_mark(&run->scratch);
    *survey = (wn_survey){.at_most = WEND_NONE};
    wn_block_tree tree;
    bool *keep = wn_take_zeroed(run, region->count, sizeof *keep);
    if (!wn_block_tree_open(run, region, &tree)) return false;
    tree.breaks = region->max_breaks;
    if (!explore_components(run, &tree.finder) || !find_arms(run, &tree, WN_START)) return false;
    survey_blocks(run, &tree, least_moves, keep, survey);
    if (region->is_wall && survey->at_most > 0)
        survey->at_most = (int32_t)wn_min(survey->at_most, whole_bound(&tree));
    if (survey->at_most >= least_moves && !wn_stopped(run)) {
        const wn_chain_finder *finder = &tree.finder;
        for (int32_t at = 0; at < finder->reached_count; at++)
            keep[finder->reached[at]] |= finder->parent[at] != WN_NO_NODE &&
                                         tree.blocks.items[finder->block[at]].top != WN_NO_NODE;
        const wend_cell ends[] = {region->cells[survey->ends[0]], region->cells[survey->ends[1]]};
        wn_region_keep(run, region, keep);
        for (int end = WN_START; end <= WN_GOAL; end++)
            survey->ends[end] = wn_node_at(region, ends[end]);
    }
    wn_heap_rewind(&run->scratch, mark);
    return !wn_stopped(run);
}
