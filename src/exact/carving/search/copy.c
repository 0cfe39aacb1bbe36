/* Copies a decomposition between its two forms: the tree that the search changes, and the carving
 * that the dynamic program follows. */
#include "exact/carving/search/tree.h"

bool wn_tree_copy_in(wn_tree *tree, const wn_cluster *clusters) {
    while (tree->count < 2 * tree->graph->junction_count - 1)
        if (!wn_tree_add(tree, clusters[tree->count].halves[0], clusters[tree->count].halves[1]))
            return false;
    return true;
}

/* The ports of a half that have no slot yet are those between the halves. They get slots that the
 * union does not use. False if there are too few. */
static bool assign_slots(const wn_tree *tree, int32_t half, uint32_t *free_slots, uint8_t *slots,
                         uint32_t *taken) {
    const int32_t *ports = wn_ports_of(tree, half);
    for (int32_t i = 0; i < tree->nodes[half].port_count; i++) {
        if (!slots[ports[i]]) {
            if (!*free_slots) return false;
            slots[ports[i]] = (uint8_t)wn_lowest_bit(*free_slots);
            *free_slots &= *free_slots - 1;
        }
        *taken |= 1U << slots[ports[i]];
    }
    return true;
}

/* It goes from the top down, and numbers the unions afresh: those inside a union come just before
 * it, its first half's and then its second half's. Work in that order stays in one place. */
bool wn_tree_copy_out(const wn_tree *tree, wn_cluster *clusters, uint8_t *slots) {
    const wn_tree_node *nodes = tree->nodes;
    const int32_t junctions = tree->graph->junction_count, root = tree->count - 1;
    int32_t *source = wn_take(tree->run, tree->count, sizeof *source);
    if (!source) return false;
    source[root] = root;
    clusters[root].extent = nodes[root].extent;
    bool fits = true;
    for (int32_t at = root; at >= junctions && wn_spend(tree->run, 20); at--) {
        const int32_t *halves = nodes[source[at]].halves;
        const int larger = nodes[halves[1]].extent.junctions > nodes[halves[0]].extent.junctions;
        uint32_t free_slots =
            (uint32_t)(wn_low_bits(tree->coding->slots) << 1) & ~clusters[at].slots;
        for (int32_t side = 1, last = at - 1; side >= 0; side--) {
            const int32_t half = halves[side ^ larger], number = half < junctions ? half : last;
            last -= nodes[half].extent.junctions - 1;
            source[number] = half;
            clusters[at].halves[side] = number;
            clusters[number].extent = nodes[half].extent;
            fits = fits && assign_slots(tree, half, &free_slots, slots, &clusters[number].slots);
        }
    }
    return fits;
}
