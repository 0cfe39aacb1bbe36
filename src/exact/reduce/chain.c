/* Hopcroft and Tarjan's depth-first search for blocks, without recursion. Its arrays are indexed by
 * the order of discovery, so that the passes after it read them in sequence. */
#include "exact/reduce/chain.h"

bool wn_chain_finder_open(wn_run *run, const wn_region *region, wn_chain_finder *finder) {
    WN_ASSERT(wn_region_is_valid(region));
    size_t count = region->count;
    *finder = (wn_chain_finder){.region = region};
    finder->gates = wn_take(run, count, sizeof(int32_t));
    finder->reached = wn_take(run, count, sizeof(int32_t));
    finder->block = wn_take(run, count, sizeof(int32_t));
    finder->rank = wn_take_zeroed(run, count, sizeof(int32_t));
    finder->parent = wn_take(run, count, sizeof(int32_t));
    finder->next_side = wn_take(run, count, 1);
    return !wn_stopped(run);
}

static int32_t discover(wn_chain_finder *finder, int32_t node, int32_t parent) {
    int32_t at = finder->reached_count++;
    finder->reached[at] = node;
    finder->rank[node] = at + 1;
    finder->block[at] = at;
    finder->parent[at] = parent;
    finder->next_side[at] = 0;
    return at;
}

void wn_chain_forget(wn_chain_finder *finder) {
    for (int32_t at = 0; at < finder->reached_count; at++) finder->rank[finder->reached[at]] = 0;
    finder->reached_count = finder->block_count = 0;
}

bool wn_chain_explore(wn_run *run, wn_chain_finder *finder, int32_t from, const bool *usable) {
    int32_t *low = finder->block;
    int32_t at = discover(finder, from, WN_NO_NODE);
    while (at != WN_NO_NODE) {
        if (!wn_spend(run, 4)) return false;
        const int32_t *links = finder->region->links[finder->reached[at]];
        int32_t fresh = WN_NO_NODE;
        while (fresh == WN_NO_NODE && finder->next_side[at] < WN_SIDES) {
            int32_t next = links[finder->next_side[at]++];
            if (next == WN_NO_NODE) continue;
            if (finder->rank[next]) low[at] = (int32_t)wn_min(low[at], finder->rank[next] - 1);
            else if (!usable || usable[next]) fresh = next;
        }
        if (fresh != WN_NO_NODE) {
            at = discover(finder, fresh, at);
            continue;
        }
        int32_t parent = finder->parent[at];
        if (parent != WN_NO_NODE && low[at] < low[parent]) low[parent] = low[at];
        at = parent;
    }
    return true;
}

/* Each block must end at the gate at which the next begins. */
static bool wn_chain_is_valid(const wn_chain_finder *finder) {
    for (int32_t i = 0; i < finder->block_count; i++)
        if (wn_block_of(finder, finder->gates[i + 1]) != i) return false;
    return !finder->block_count || finder->gates[0] == finder->reached[0];
}

bool wn_chain_find(wn_run *run, wn_chain_finder *finder, int32_t from, const bool *usable) {
    wn_chain_forget(finder);
    if (!wn_chain_explore(run, finder, from, usable)) return false;

    enum { LEADS_TO_GOAL = WN_SIDES + 1 };
    for (int32_t at = finder->rank[finder->region->goal] - 1; at > 0; at = finder->parent[at]) {
        if (!wn_spend(run, 1)) return false;
        finder->next_side[at] = LEADS_TO_GOAL;
    }
    finder->block[0] = WN_NO_NODE;
    for (int32_t at = 1; at < finder->reached_count; at++) {
        if (!wn_spend(run, 1)) return false;
        int32_t parent = finder->parent[at];
        if (finder->block[at] < parent) {
            finder->block[at] = finder->block[parent];
        } else if (finder->next_side[at] == LEADS_TO_GOAL) {
            finder->gates[finder->block_count] = finder->reached[parent];
            finder->block[at] = finder->block_count++;
        } else {
            finder->block[at] = WN_NO_NODE;
        }
    }
    finder->gates[finder->block_count] = finder->region->goal;
    WN_ASSERT(wn_chain_is_valid(finder));
    return true;
}

/* Gives each block its ends, and its share of one array of cells. */
static bool lay_out(wn_run *run, const wn_chain_finder *finder, wn_chain *chain) {
    chain->count = finder->block_count;
    chain->blocks = wn_take_zeroed(run, chain->count, sizeof *chain->blocks);
    wend_cell *cells = wn_take(run, (size_t)finder->reached_count + chain->count, sizeof *cells);
    if (wn_stopped(run)) return false;
    for (int32_t at = 1; at < finder->reached_count && wn_spend(run, 1); at++)
        if (finder->block[at] != WN_NO_NODE) chain->blocks[finder->block[at]].count++;
    for (int32_t i = 0; i < chain->count && wn_spend(run, 4); i++) {
        int32_t count = chain->blocks[i].count + 1;
        chain->blocks[i] = (wn_chain_block){.cells = cells,
                                            .entry = finder->region->cells[finder->gates[i]],
                                            .exit = finder->region->cells[finder->gates[i + 1]]};
        cells += count;
    }
    return !wn_stopped(run);
}

static void append(wn_chain_block *block, wend_cell cell) { block->cells[block->count++] = cell; }

bool wn_chain_of_region(wn_run *run, wn_region *region, wn_chain *chain) {
    wn_chain_finder finder;
    if (!wn_chain_finder_open(run, region, &finder) ||
        !wn_chain_find(run, &finder, region->start, NULL) || !lay_out(run, &finder, chain))
        return false;
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(run, 2)) return false;
        int32_t block = wn_block_of(&finder, node);
        if (block != WN_NO_NODE) append(&chain->blocks[block], region->cells[node]);
        if (block + 1 < chain->count && finder.gates[block + 1] == node)
            append(&chain->blocks[block + 1], region->cells[node]);
    }
    void *arrays[] = {finder.gates, finder.reached, finder.block,
                      finder.rank,  finder.parent,  finder.next_side};
    for (size_t i = 0; i < WN_COUNT_OF(arrays); i++) wn_release(run, arrays[i]);
    wn_region_release(run, region);
    return true;
}
