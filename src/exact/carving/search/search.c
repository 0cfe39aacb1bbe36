/* Searches for a decomposition. The first two attempts build one, and each later one anneals the
 * best so far, for longer. It stops when the next would cost more than it is likely to save. */
#include <float.h>

#include "exact/carving/search/tree.h"

enum { BUILDS = 2, LONG_PASSES = 512, WORK_TO_BUILD = 150 /* for each junction */ };

static const int32_t PASSES[] = {0, 0, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096};

/* Weeks of work, on tables that no machine holds. */
#define HOPELESS_WORK 1e15

/* A square of open cells takes as many ports as its side, however it is carved. */
static bool has_wide_square(wn_run *run, const wn_region *region) {
    enum { LEFT = 2, UP = 3 };
    uint8_t *sides = wn_take(run, region->count, sizeof *sides); /* of the square ending at each */
    bool is_wide = false;
    for (int32_t node = 0; node < region->count && !is_wide && wn_spend(run, 1); node++) {
        const int32_t left = region->links[node][LEFT], up = region->links[node][UP];
        const int32_t corner = left == WN_NO_NODE ? WN_NO_NODE : region->links[left][UP];
        sides[node] = 1;
        if (up != WN_NO_NODE && corner != WN_NO_NODE && region->links[up][LEFT] == corner)
            sides[node] += (uint8_t)wn_min(sides[corner], wn_min(sides[left], sides[up]));
        is_wide = sides[node] > WN_SLOTS;
    }
    wn_release(run, sides);
    return is_wide;
}

bool wn_carving_open(wn_run *run, const wn_region *region, wn_carving *carving) {
    *carving = (wn_carving){0};
    carving->is_final = has_wide_square(run, region) || wn_stopped(run) ||
                        !wn_graph_of_region(run, region, &carving->graph) ||
                        !wn_coding_of(run, &carving->graph, &carving->coding) ||
                        !carving->coding.slots || carving->graph.junction_count < 2;
    return !wn_stopped(run);
}

static double work_of(const wn_tree *tree) {
    const wn_tree_node *nodes = tree->nodes;
    double work = 0;
    for (int32_t i = tree->graph->junction_count; i < tree->count && wn_spend(tree->run, 4); i++)
        work += wn_join_work(&nodes[nodes[i].halves[0]].load, &nodes[nodes[i].halves[1]].load,
                             &nodes[i].load);
    return work;
}

static bool build(wn_tree *tree, const wn_carving *carving) {
    if (carving->attempts == 0) return wn_tree_build_straight(tree);
    if (carving->attempts == 1) return wn_tree_build_greedily(tree);
    return wn_tree_copy_in(tree, carving->clusters) &&
           wn_tree_anneal(tree, PASSES[carving->attempts]);
}

/* Takes the new decomposition if it is less work than the one before, which was `*work`. */
static bool attempt(wn_run *run, wn_carving *carving, wn_measure measure, double *work) {
    wn_cluster *clusters = wn_take_zeroed(run, (size_t)wn_root_of(carving) + 1, sizeof *clusters);
    uint8_t *slots = wn_take_zeroed(run, carving->graph.corridor_count, sizeof *slots);
    const uint64_t mark = wn_heap_mark(&run->scratch);
    wn_tree tree;
    bool is_built = wn_tree_open(&tree, run, carving, measure) && build(&tree, carving);
    const double found = is_built ? work_of(&tree) : *work;
    const bool fits = found < *work && wn_tree_copy_out(&tree, clusters, slots);
    wn_heap_rewind(&run->scratch, mark);
    carving->gain = 1;
    if (found < *work && (fits || !carving->slots) && !wn_stopped(run)) {
        wn_release(run, carving->clusters);
        wn_release(run, carving->slots);
        carving->clusters = clusters, clusters = NULL;
        if (fits) carving->slots = slots, slots = NULL;
        carving->gain = *work / found;
        *work = found;
    }
    wn_release(run, clusters);
    wn_release(run, slots);
    return !wn_stopped(run);
}

/* The first annealing is taken to halve the work. A later one gains about what the last one did. */
static double likely_saving(const wn_carving *carving, double work) {
    if (carving->attempts <= BUILDS || !carving->slots || carving->gain > 1.5) return work / 2;
    return work * (1.05 - 1 / carving->gain);
}

/* Whether no more attempts could help: nothing was built, two long ones in a row have gained
 * nothing, or three more gains like the last would still leave far too much work. */
static bool is_over(const wn_carving *carving, double gain_before, double work) {
    const double gain = carving->gain;
    const int32_t passes = PASSES[carving->attempts - 1];
    return carving->attempts == WN_COUNT_OF(PASSES) ||
           (carving->attempts == BUILDS && !carving->clusters) ||
           (passes >= LONG_PASSES && gain * gain_before < 1.05) ||
           (passes > PASSES[BUILDS] && work / (gain * gain * gain) > HOPELESS_WORK);
}

bool wn_carving_improve(wn_run *run, wn_carving *carving, wn_measure measure, uint64_t most_spent) {
    double work = carving->clusters ? wn_total_work(run, carving, measure) : DBL_MAX;
    while (!carving->is_final) {
        uint64_t cost =
            (uint64_t)carving->graph.junction_count *
            (WORK_TO_BUILD + (uint64_t)PASSES[carving->attempts] * WN_WORK_PER_ROTATION);
        if (carving->spent + cost > most_spent || (double)cost > likely_saving(carving, work))
            break;
        const double gain_before = carving->gain;
        if (!attempt(run, carving, measure, &work)) return false;
        carving->spent += cost;
        carving->attempts++;
        carving->is_final = is_over(carving, gain_before, work);
    }
    return !wn_stopped(run);
}
