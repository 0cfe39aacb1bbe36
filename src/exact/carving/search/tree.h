/* A decomposition while it is searched for. Unlike a wn_carving, it lists each cluster's ports and
 * can be changed. The clusters are numbered in the same way. */
#pragma once

#include "exact/carving/cost.h"

typedef struct wn_tree_node {
    int32_t halves[2];
    int32_t parent; /* WEND_NONE for a cluster that is in no other */
    uint8_t port_count;
    uint8_t port_room;
    size_t first_port; /* in the tree's list */
    wn_cluster_extent extent;
    wn_table_load load;
} wn_tree_node;

typedef struct wn_tree {
    wn_run *run;
    const wn_reduced_graph *graph;
    const wn_coding *coding;
    wn_measure measure;
    wn_tree_node *nodes;
    int32_t count;
    WN_LIST(int32_t) ports; /* corridors */
    bool *marks;            /* scratch, with one for each corridor; all false between calls */
} wn_tree;

/* Each junction is a cluster of its own. */
bool wn_tree_open(wn_tree *tree, wn_run *run, const wn_carving *carving, wn_measure measure);

WN_INLINE const int32_t *wn_ports_of(const wn_tree *tree, int32_t cluster) {
    return tree->ports.items + tree->nodes[cluster].first_port;
}

/* The corridors between two clusters that have no junction in common. */
int32_t wn_ports_between(const wn_tree *tree, int32_t first, int32_t second);

/* The first adds their union as a new cluster. The second puts it in the place of an old one. */
bool wn_tree_add(wn_tree *tree, int32_t first, int32_t second);
bool wn_tree_unite(wn_tree *tree, int32_t cluster, int32_t first, int32_t second);

/* These unite the clusters of a tree that was just opened until one is left. False if the run
 * stops, or if that takes a cluster wider than WN_WIDEST_CLUSTER. */
bool wn_tree_build_straight(wn_tree *tree);
bool wn_tree_build_greedily(wn_tree *tree);

/* Improves a built tree, in so many passes that each try a rotation at every union. */
enum { WN_WORK_PER_ROTATION = 16 };
bool wn_tree_anneal(wn_tree *tree, int32_t passes);

/* Gives a tree that was just opened the unions of a carving. */
bool wn_tree_copy_in(wn_tree *tree, const wn_cluster *clusters);

/* The other way, into arrays of zeros. Returns whether there are slots enough for every join. */
bool wn_tree_copy_out(const wn_tree *tree, wn_cluster *clusters, uint8_t *slots);
