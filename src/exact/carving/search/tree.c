#include "exact/carving/search/tree.h"

#include <string.h>

#include "exact/carving/table.h"

/* A list that outgrows its room moves to the end, with a little to spare. */
static bool set_ports(wn_tree *tree, wn_tree_node *node, const int32_t *ports, int32_t count) {
    if (count > node->port_room) {
        node->port_room = (uint8_t)((count + 3) & ~3);
        if (!WN_RESERVE(tree->run, &tree->ports, node->port_room)) return false;
        node->first_port = tree->ports.count;
        tree->ports.count += node->port_room;
    }
    node->port_count = (uint8_t)count;
    memcpy(tree->ports.items + node->first_port, ports, (size_t)count * sizeof *ports);
    node->load = wn_load_of(node->extent, tree->measure, tree->coding);
    return true;
}

bool wn_tree_open(wn_tree *tree, wn_run *run, const wn_carving *carving, wn_measure measure) {
    const wn_reduced_graph *graph = &carving->graph;
    *tree = (wn_tree){run, graph, &carving->coding, measure, .count = graph->junction_count};
    tree->nodes = wn_take_zeroed(run, 2 * (size_t)tree->count, sizeof *tree->nodes);
    tree->marks = wn_take_zeroed(run, graph->corridor_count, sizeof *tree->marks);
    if (wn_stopped(run) || !WN_RESERVE(run, &tree->ports, (size_t)tree->count * 12)) return false;
    for (int32_t i = 0; i < tree->count; i++) {
        const wn_junction *junction = &graph->junctions[i];
        wn_tree_node *node = &tree->nodes[i];
        node->parent = WEND_NONE;
        node->extent = wn_junction_extent(carving, i);
        if (!wn_spend(run, 16) || !set_ports(tree, node, junction->corridors, junction->degree))
            return false;
    }
    return true;
}

static void flip_marks(const wn_tree *tree, int32_t cluster) {
    const int32_t *ports = wn_ports_of(tree, cluster);
    bool *marks = tree->marks;
    for (int32_t i = tree->nodes[cluster].port_count; i--;) marks[ports[i]] ^= true;
}

int32_t wn_ports_between(const wn_tree *tree, int32_t first, int32_t second) {
    const int32_t *ports = wn_ports_of(tree, second);
    int32_t between = 0;
    flip_marks(tree, first);
    for (int32_t i = tree->nodes[second].port_count; i--;) between += tree->marks[ports[i]];
    flip_marks(tree, first);
    return between;
}

/* A corridor between the halves is flipped twice, so only the union's ports stay marked. */
bool wn_tree_unite(wn_tree *tree, int32_t cluster, int32_t first, int32_t second) {
    wn_tree_node *nodes = tree->nodes, *whole = &nodes[cluster];
    int32_t kept[2 * WN_WIDEST_CLUSTER], count = 0;
    flip_marks(tree, first);
    flip_marks(tree, second);
    whole->halves[0] = first;
    whole->halves[1] = second;
    for (int side = 0; side < 2; side++) {
        const int32_t *ports = wn_ports_of(tree, whole->halves[side]);
        for (int32_t i = 0, end = nodes[whole->halves[side]].port_count; i < end; i++) {
            kept[count] = ports[i];
            count += tree->marks[ports[i]];
            tree->marks[ports[i]] = false;
        }
        nodes[whole->halves[side]].parent = cluster;
    }
    int32_t between = (nodes[first].port_count + nodes[second].port_count - count) / 2;
    whole->extent = wn_extent_of_both(nodes[first].extent, nodes[second].extent, between);
    return set_ports(tree, whole, kept, count);
}

bool wn_tree_add(wn_tree *tree, int32_t first, int32_t second) {
    tree->nodes[tree->count].parent = WEND_NONE;
    return wn_spend(tree->run, 20) && wn_tree_unite(tree, tree->count++, first, second);
}
