/* For the tests of the ranked engine: a way to ask it alone, and an oracle for maps that are too
 * large for brute force. */
#pragma once

#include <gmp.h>
#include <string.h>

#include "exact/count/count.h"
#include "exact/reduce/reduce.h"
#include "routes.h"

/* False if the run has stopped. The goal must be in reach. */
static inline bool count_ranked(puzzle p, wn_run *run, mpz_t count) {
    wn_region region;
    wn_counts found;
    bool counted = wn_region_of_map(run, p.map, p.start, p.goal, 0, INT64_MAX, &region) &&
                   wn_count_ranked(&region, run, &found);
    if (counted)
        mpz_import(count, found.numbers.width, -1, sizeof(uint64_t), 0, 0, found.numbers.limbs);
    wn_heap_destroy(&run->scratch);
    return counted;
}

static inline puzzle open_square(int32_t side) {
    wn_random random = test_random(0);
    return (puzzle){.map = random_map(&random, side, side, 0, 0), .goal = {side - 1, side - 1}};
}

/* The oracle sweeps the rows and counts modulo a prime. A state has four bits for the edge down in
 * each column, and then for the edge along the row: 0 if it is unused, ENDED if its piece holds an
 * end, and otherwise a label that it shares with the other edge of its piece. */
enum { ORACLE_PRIME = 2147483647, ORACLE_COLS = 12, ENDED = 15, NEW_LABEL = 14 };

typedef struct tally {
    uint64_t state, ways;
} tally;

typedef struct tallies {
    tally *items;
    size_t count;
} tallies;

/* Labels are renumbered in order of appearance, so that equal states look alike. */
static inline void add_tally(tallies *to, const uint8_t *labels, uint64_t ways) {
    uint8_t renamed[16] = {[ENDED] = ENDED}, used = 0;
    uint64_t state = 0;
    for (int i = 0; i <= ORACLE_COLS; i++) {
        if (labels[i] && !renamed[labels[i]]) renamed[labels[i]] = ++used;
        state |= (uint64_t)renamed[labels[i]] << 4 * i;
    }
    to->items[to->count++] = (tally){state, ways};
}

/* Returns the ways that become whole routes. */
static inline uint64_t visit_tally(puzzle p, wend_cell cell, tally from, tallies *to) {
    uint8_t labels[ORACLE_COLS + 1], in[3];
    for (int i = 0; i <= ORACLE_COLS; i++) labels[i] = from.state >> 4 * i & 15;
    uint8_t *down = &labels[cell.col], *along = &labels[ORACLE_COLS];
    int edges = 0;
    if (*down) in[edges++] = *down;
    if (*along) in[edges++] = *along;
    if (!memcmp(&cell, &p.start, sizeof cell) || !memcmp(&cell, &p.goal, sizeof cell))
        in[edges++] = ENDED;
    *down = *along = 0;
    const bool may_go_along = cell.col + 1 < wend_map_cols(p.map);
    if (edges == 0) add_tally(to, labels, from.ways);
    if (wend_map_kind(p.map, cell) != WEND_OPEN || edges == 3) return 0;
    if (edges == 2 && in[0] == in[1]) {
        static const uint8_t unused[ORACLE_COLS + 1];
        return in[0] == ENDED && !memcmp(labels, unused, sizeof labels) ? from.ways : 0;
    }
    if (edges == 2) {
        for (int i = 0; i <= ORACLE_COLS; i++)
            if (labels[i] == wn_min(in[0], in[1])) labels[i] = (uint8_t)wn_max(in[0], in[1]);
        add_tally(to, labels, from.ways);
        return 0;
    }
    if (edges == 1) {
        *down = in[0];
        add_tally(to, labels, from.ways);
    }
    *down = edges ? 0 : NEW_LABEL;
    *along = edges ? in[0] : NEW_LABEL;
    if (may_go_along) add_tally(to, labels, from.ways);
    return 0;
}

static inline int by_state(const void *a, const void *b) {
    const tally *first = a, *second = b;
    return (first->state > second->state) - (first->state < second->state);
}

static inline uint64_t count_modulo_prime(puzzle p) {
    const int32_t cols = wend_map_cols(p.map);
    require(cols <= ORACLE_COLS);
    tallies now = {calloc(1, sizeof(tally)), 1};
    require(now.items);
    now.items[0].ways = 1;
    uint64_t whole = 0;
    for (int32_t at = 0; at < wend_map_rows(p.map) * cols; at++) {
        tallies next = {malloc((2 * now.count + 1) * sizeof(tally)), 0};
        require(next.items);
        for (size_t i = 0; i < now.count; i++)
            whole += visit_tally(p, (wend_cell){at / cols, at % cols}, now.items[i], &next);
        qsort(next.items, next.count, sizeof(tally), by_state);
        free(now.items);
        now = (tallies){next.items, 0};
        for (size_t i = 0; i < next.count; i++) {
            tally one = next.items[i];
            if (now.count && now.items[now.count - 1].state == one.state)
                one.ways = (one.ways + now.items[--now.count].ways) % ORACLE_PRIME;
            now.items[now.count++] = one;
        }
    }
    free(now.items);
    return whole % ORACLE_PRIME;
}
