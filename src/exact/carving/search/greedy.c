/* Builds a first decomposition. It unites neighbours into clusters of at most one port, then of at
 * most two, and so on. The first steps are the classic reductions of a graph: a dead end, parallel
 * corridors, and a piece behind two cut cells each become one small table.
 * A cluster grows for as long as it can before the next has a turn. */
#include "exact/carving/search/tree.h"

typedef struct builder {
    wn_tree *tree;
    int32_t *across; /* for each corridor, the exclusive or of the clusters at its two ends */
    uint8_t *shared; /* scratch, with a zero for each cluster */
    int32_t *loose;  /* the clusters that are in no other, and some that were */
    int32_t loose_count;
} builder;

/* The neighbour with which the union is narrowest, if it is within `widest`; or WEND_NONE. */
static int32_t best_neighbour(const builder *b, int32_t cluster, int32_t widest) {
    const wn_tree_node *nodes = b->tree->nodes;
    const int32_t *ports = wn_ports_of(b->tree, cluster), count = nodes[cluster].port_count;
    int32_t best = WEND_NONE;
    for (int32_t i = 0; i < count; i++) b->shared[b->across[ports[i]] ^ cluster]++;
    for (int32_t i = 0; i < count; i++) {
        int32_t other = b->across[ports[i]] ^ cluster;
        int32_t width =
            nodes[cluster].extent.width + nodes[other].extent.width - 2 * b->shared[other];
        b->shared[other] = 0;
        if (width > widest) continue;
        best = other;
        widest = width - 1;
    }
    return best;
}

/* Returns the new cluster, or WEND_NONE if the run stops. */
static int32_t unite(builder *b, int32_t first, int32_t second) {
    wn_tree *tree = b->tree;
    const int32_t cluster = tree->count;
    if (!wn_tree_add(tree, first, second)) return WEND_NONE;
    for (int side = 0; side < 2; side++) {
        const int32_t half = side ? second : first, *ports = wn_ports_of(tree, half);
        for (int32_t i = tree->nodes[half].port_count; i--;) b->across[ports[i]] ^= half ^ cluster;
    }
    return cluster;
}

static bool grow_clusters(builder *b, int32_t widest) {
    const wn_tree_node *nodes = b->tree->nodes;
    int32_t kept = 0;
    for (int32_t i = 0; i < b->loose_count; i++) {
        int32_t cluster = b->loose[i];
        if (nodes[cluster].parent != WEND_NONE) continue;
        while (wn_spend(b->tree->run, 2 + nodes[cluster].port_count)) {
            int32_t other = best_neighbour(b, cluster, widest);
            /* One without ports has no neighbours, and may go with any other such. */
            if (!nodes[cluster].port_count && kept && !nodes[b->loose[kept - 1]].port_count)
                other = b->loose[--kept];
            if (other == WEND_NONE) break;
            cluster = unite(b, cluster, other);
            if (cluster == WEND_NONE) return false;
        }
        if (wn_stopped(b->tree->run)) return false;
        b->loose[kept++] = cluster;
    }
    b->loose_count = kept;
    return true;
}

bool wn_tree_build_greedily(wn_tree *tree) {
    wn_run *run = tree->run;
    const wn_reduced_graph *graph = tree->graph;
    const int32_t all = 2 * graph->junction_count - 1;
    builder b = {tree, wn_take(run, graph->corridor_count, sizeof *b.across),
                 wn_take_zeroed(run, all, sizeof *b.shared),
                 wn_take(run, tree->count, sizeof *b.loose), tree->count};
    for (int32_t i = 0; i < graph->corridor_count && wn_spend(run, 1); i++)
        b.across[i] = graph->corridors[i].ends[0] ^ graph->corridors[i].ends[1];
    for (int32_t i = 0; i < tree->count && wn_spend(run, 1); i++) b.loose[i] = i;
    for (int32_t widest = 1; tree->count < all; widest++)
        if (widest > WN_WIDEST_CLUSTER || wn_stopped(run) || !grow_clusters(&b, widest))
            return false;
    return true;
}
