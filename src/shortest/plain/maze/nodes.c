#include "shortest/plain/maze/nodes.h"

#include <string.h>

/* Eight nodes, each with its members from the lowest byte up. */
typedef uint32_t eight_nodes __attribute__((vector_size(32)));

/* Two bits for each of the 32 nodes of a word, the first from `low` and the second from `high`. The
 * nodes are in every other column from `col`. */
WN_INLINE uint64_t pairs_of(uint64_t low, uint64_t high, int col) {
    const uint64_t even = wn_every_other_column(0);
    return (low >> col & even) | (high >> col & even) << 1;
}

/* Gives each of 32 nodes its pair, from bit `to` on. */
WN_INLINE void add_pairs(eight_nodes made[4], uint64_t pairs, int to) {
    const eight_nodes shifts = {0, 2, 4, 6, 8, 10, 12, 14};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        eight_nodes sixteen_pairs = (eight_nodes){0} + (uint32_t)(pairs >> i / 2 * 32);
        made[i] |= (sixteen_pairs >> (shifts + i % 2 * 16) & 3) << to;
    }
}

typedef struct filler {
    const wn_nodes *nodes;
    const wend_map *map;
    const uint64_t *pillars;
    uint32_t max_breaks;
} filler;

WN_INLINE void fill_row(const filler *self, int32_t row) {
    const int64_t stride = self->map->stride;
    const bool has_sites = (row & 1) == self->nodes->origin.row;
    const int col = self->nodes->origin.col ^ !has_sites;
    const uint32_t unseen = (self->max_breaks + 1) * 0x0101;
    const uint64_t *open = self->map->open + row * stride, *wall = self->map->wall + row * stride;
    const uint64_t *pillars = self->pillars + row * stride;
    wn_maze_node *nodes = self->nodes->items + wn_node_index(self->nodes, (wend_cell){row, col});
    for (int64_t w = 0; w < stride; w++) {
        uint64_t kept = has_sites ? open[w] | wall[w] : pillars[w];
        if (!kept) continue;
        uint64_t corners = wn_to_left(pillars + w - stride) | wn_to_right(pillars + w - stride) |
                           wn_to_left(pillars + w + stride) | wn_to_right(pillars + w + stride);
        uint64_t left_out = pairs_of(~kept, 0, col);
        uint64_t flags = pairs_of(kept & wall[w], has_sites ? corners : kept, col);
        eight_nodes made[4] = {{0}}, is_left_out[4] = {{0}};
        if (left_out | flags) {
            add_pairs(made, flags, 24);
            add_pairs(is_left_out, left_out, 0);
            for (int i = 0; i < 4; i++)
                made[i] |= (unseen - (-(made[i] >> 24 & 1) & 0x0101)) & (is_left_out[i] - 1);
        } else {
            for (int i = 0; i < 4; i++) made[i] |= unseen;
        }
        add_pairs(made, pairs_of(wn_to_right(open + w), wn_to_right(wall + w), col), 16);
        add_pairs(made, pairs_of(open[w + stride], wall[w + stride], col), 18);
        add_pairs(made, pairs_of(wn_to_left(open + w), wn_to_left(wall + w), col), 20);
        add_pairs(made, pairs_of(open[w - stride], wall[w - stride], col), 22);
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) memcpy(nodes + 32 * w + 8 * i, &made[i], sizeof made[i]);
    }
}

static void fill_row_portable(const filler *self, int32_t row) { fill_row(self, row); }
#if WN_X86
WN_AVX2 static void fill_row_avx2(const filler *self, int32_t row) { fill_row(self, row); }
WN_AVX512 static void fill_row_avx512(const filler *self, int32_t row) { fill_row(self, row); }
#endif

bool wn_nodes_make(wn_nodes *nodes, const wn_plain *search, wn_lattice lattice) {
    const wend_map *map = search->map;
    wn_run *run = search->run;
    /* The 16 keeps rows from lying a power of two apart, where they would share sets of a cache. */
    *nodes = (wn_nodes){.origin = lattice.origin, .stride = 32 * map->stride + 16};
    nodes->first_pillar = ((map->rows + 1) / 2 + 2) * nodes->stride;
    int64_t count = 2 * nodes->first_pillar;
    if (__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__ || count > INT32_MAX ||
        (uint64_t)count > search->most_bytes / sizeof(wn_maze_node))
        return false;
    const filler self = {nodes, map, wn_needed_pillars(search, lattice),
                         (uint32_t)search->max_breaks};
    nodes->items = wn_take_zeroed(run, (size_t)count, sizeof(wn_maze_node));
    if (wn_stopped(run)) return false;
    void (*fill)(const filler *, int32_t) = WN_BY_LEVEL(run->cpu, fill_row);
    for (int32_t row = 0; row < map->rows && wn_spend(run, 2 * (uint64_t)map->stride); row++)
        fill(&self, row);
    return !wn_stopped(run);
}
