/* Routes through a region. */
#include <string.h>

#include "exact/shared/region.h"

static int side_of_move(const wn_region *region, wn_path path, int32_t move) {
    return wn_side_between(region->cells[path.nodes[move]], region->cells[path.nodes[move + 1]]);
}

bool wn_path_is_valid(const wn_region *region, wn_path path) {
    int32_t passed = 0;
    for (int32_t i = 0; i <= path.moves; i++) {
        int32_t node = path.nodes[i], checkpoint = wn_checkpoint_at(region, node);
        if (checkpoint != WEND_NONE && checkpoint != passed++) return false;
        if (i < path.moves &&
            wn_next_node(region, node, side_of_move(region, path, i)) != path.nodes[i + 1])
            return false;
    }
    return path.moves > 0 && wn_may_start(region, path.nodes[0]) &&
           wn_may_end(region, path.nodes[path.moves]) && passed == region->checkpoint_count &&
           wn_path_breaks(region, path) <= region->max_breaks;
}

bool wn_path_of_cells(wn_run *run, const wn_region *region, const wend_cell *cells, int32_t moves,
                      wn_path *path) {
    int32_t *nodes = wn_take(run, (size_t)moves + 1, sizeof *nodes);
    if (!nodes) return false;
    nodes[0] = wn_node_at(region, cells[0]);
    for (int32_t i = 0; i < moves && wn_spend(run, 1); i++)
        nodes[i + 1] = region->links[nodes[i]][wn_side_between(cells[i], cells[i + 1])];
    *path = (wn_path){nodes, moves};
    return !wn_stopped(run);
}

void wn_path_to_cells(const wn_region *region, wn_path path, wend_cell *cells) {
    for (int32_t i = 0; i <= path.moves; i++) cells[i] = region->cells[path.nodes[i]];
}

bool wn_path_carry(wn_run *run, const wn_region *from, wn_path path, const wn_region *to,
                   wn_path *carried) {
    int32_t *nodes = wn_take(run, (size_t)path.moves + 1, sizeof *nodes);
    int32_t node = wn_node_at(to, from->cells[path.nodes[0]]);
    for (int32_t i = 0; node != WN_NO_NODE && wn_spend(run, 2); i++) {
        nodes[i] = node;
        *carried = (wn_path){nodes, i};
        if (i == path.moves) return true;
        node = to->links[node][side_of_move(from, path, i)];
    }
    wn_release(run, nodes);
    return false;
}

bool wn_path_copy(wn_run *run, wn_path path, wn_path *copy) {
    int32_t *nodes = wn_take(run, (size_t)path.moves + 1, sizeof *nodes);
    if (!nodes) return false;
    memcpy(nodes, path.nodes, ((size_t)path.moves + 1) * sizeof *nodes);
    *copy = (wn_path){nodes, path.moves};
    return true;
}

int32_t wn_path_breaks(const wn_region *region, wn_path path) {
    int32_t breaks = 0;
    for (int32_t i = 0; region->is_wall && i < path.moves; i++)
        breaks += region->rules
                      ? wn_move_breaks(region, path.nodes[i], side_of_move(region, path, i))
                      : region->is_wall[path.nodes[i + 1]];
    return breaks;
}
