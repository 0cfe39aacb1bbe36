/* Improves a decomposition by simulated annealing, as Kalachev, Panteleev and Yung (2021) do for
 * tensor networks. A move rotates the tree at one cluster, and changes the work of two joins only:
 *
 *           top                top
 *          /   \              /   \
 *     cluster  uncle  ->  cluster  leaver
 *      /   \               /   \
 *   stayer leaver       stayer  uncle
 *
 * A move is judged by the ratio of that work, not by the difference. So narrow places improve as
 * readily as the widest, and make way for it. A fixed seed gives the same tree on every run. */
#include <string.h>

#include "base/random.h"
#include "exact/carving/search/tree.h"

/* At temperature t, a move that multiplies the work by r is taken with a chance of r^(-1/t). A long
 * run starts hotter, to get away from the tree that it was given. */
static double first_temperature(int32_t passes) { return passes < 64 ? 0.5 : 0.8; }

/* The bits of a positive double are a piecewise linear logarithm, the same on every machine. */
static double rough_log(double number) {
    int64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return (double)bits;
}

static bool try_rotation(wn_tree *tree, int32_t cluster, double temperature, uint64_t random) {
    wn_tree_node *nodes = tree->nodes, *top = &nodes[nodes[cluster].parent];
    const int uncle_side = top->halves[0] == cluster;
    const int32_t uncle = top->halves[uncle_side], stayer = nodes[cluster].halves[random & 1],
                  leaver = nodes[cluster].halves[~random & 1];
    const int32_t between = wn_ports_between(tree, stayer, uncle);
    const wn_cluster_extent extent =
        wn_extent_of_both(nodes[stayer].extent, nodes[uncle].extent, between);
    if (!between || extent.width > WN_WIDEST_CLUSTER) return true;

    const wn_table_load load = wn_load_of(extent, tree->measure, tree->coding);
    double before = wn_join_work(&nodes[stayer].load, &nodes[leaver].load, &nodes[cluster].load) +
                    wn_join_work(&nodes[cluster].load, &nodes[uncle].load, &top->load);
    double after = wn_join_work(&nodes[stayer].load, &nodes[uncle].load, &load) +
                   wn_join_work(&load, &nodes[leaver].load, &top->load);
    double chance = (double)(int64_t)((random >> 48) + 1) / 65536;
    if (rough_log(after) - rough_log(before) > temperature * (rough_log(1) - rough_log(chance)))
        return true;
    top->halves[uncle_side] = leaver;
    nodes[leaver].parent = nodes[cluster].parent;
    return wn_tree_unite(tree, cluster, stayer, uncle);
}

bool wn_tree_anneal(wn_tree *tree, int32_t passes) {
    wn_random random = {(uint64_t)passes};
    for (int32_t left = passes; left--;) {
        double temperature = first_temperature(passes) * left / passes;
        for (int32_t cluster = tree->graph->junction_count; cluster < tree->count - 1; cluster++)
            if (!wn_spend(tree->run, WN_WORK_PER_ROTATION) ||
                !try_rotation(tree, cluster, temperature, wn_random_next(&random)))
                return false;
    }
    return true;
}
