#include "exact/cover/cover.h"

#include <string.h>

bool wn_cover_open(wn_cover *cover, wn_run *run, const wn_region *region) {
    *cover = (wn_cover){.run = run, .region = region};
    cover->joins = wn_take(run, region->count, 1);
    cover->stamps = wn_take_zeroed(run, region->count, sizeof *cover->stamps);
    cover->bars = wn_take_zeroed(run, region->count, sizeof *cover->bars);
    cover->gains = wn_take(run, region->count, sizeof *cover->gains);
    cover->came_by = wn_take(run, region->count, 1);
    cover->queue = wn_take(run, region->count, sizeof *cover->queue);
    if (wn_stopped(run)) return false;
    wn_cover_clear(cover);
    return true;
}

void wn_cover_clear(wn_cover *cover) {
    memset(cover->joins, 0, cover->region->count);
    cover->moves = cover->breaks = 0;
    cover->changes.count = 0;
    for (int end = WN_START; end <= WN_GOAL; end++) {
        int32_t node = end == WN_START ? cover->region->start : cover->region->goal;
        cover->ends[end] = WN_NO_NODE;
        if (node != WN_NO_NODE) wn_cover_flip(cover, node, WN_SIDES + end);
    }
}

bool wn_cover_is_valid(const wn_cover *cover, bool whole) {
    int64_t ends = 0;
    for (int end = WN_START; end <= WN_GOAL; end++)
        if (cover->ends[end] == WN_NO_NODE ? whole
                                           : !wn_is_joined(cover, cover->ends[end], WN_SIDES + end))
            return false;
    for (int32_t node = 0; node < cover->region->count; node++) {
        uint8_t joins = cover->joins[node];
        if (wn_popcount(joins) > 2 || (whole && wn_is_loose(joins))) return false;
        for (int side = 0; side < WN_SIDES; side++)
            if (wn_is_joined(cover, node, side))
                ends +=
                    wn_is_joined(cover, cover->region->links[node][side], wn_opposite_side(side));
    }
    return ends == 2 * (int64_t)cover->moves;
}

void wn_cover_set_route(wn_cover *cover, wn_path path) {
    const wend_cell *cells = cover->region->cells;
    wn_cover_clear(cover);
    for (int end = WN_START; end <= WN_GOAL; end++)
        if (cover->ends[end] == WN_NO_NODE)
            wn_cover_flip(cover, path.nodes[end == WN_START ? 0 : path.moves], WN_SIDES + end);
    for (int32_t i = 0; i < path.moves && wn_spend(cover->run, 2); i++)
        wn_cover_flip(cover, path.nodes[i],
                      wn_side_between(cells[path.nodes[i]], cells[path.nodes[i + 1]]));
}

wn_path wn_cover_route(wn_cover *cover) {
    WN_ASSERT(wn_cover_is_valid(cover, true));
    wn_path path = {cover->queue, 0};
    int32_t node = path.nodes[0] = cover->ends[WN_START];
    for (unsigned back = WN_OUTSIDE; node != cover->ends[WN_GOAL] && wn_spend(cover->run, 1);) {
        int side = wn_lowest_bit(cover->joins[node] & ~back);
        node = path.nodes[++path.moves] = cover->region->links[node][side];
        back = 1U << wn_opposite_side(side);
    }
    return path;
}

void wn_cover_reserve_stamps(wn_cover *cover, size_t count) {
    if (UINT32_MAX - cover->stamp > count) return;
    memset(cover->stamps, 0, cover->region->count * sizeof *cover->stamps);
    cover->stamp = 0;
}

static void flip_end(wn_cover *cover, int32_t node, int side) {
    uint8_t before = cover->joins[node];
    cover->joins[node] ^= (uint8_t)(1 << side);
    if (wn_walls_at(cover->region, node)) cover->breaks += !before - !cover->joins[node];
}

void wn_cover_flip(wn_cover *cover, int32_t node, int side) {
    int32_t added = wn_is_joined(cover, node, side) ? -1 : 1;
    flip_end(cover, node, side);
    if (side >= WN_SIDES) {
        /* This turns WN_NO_NODE into the node and back, in whatever order the flips come. */
        cover->ends[side - WN_SIDES] ^= node ^ WN_NO_NODE;
        return;
    }
    cover->moves += added;
    cover->breaks += added * wn_thin_walls_at(cover->region, node, side);
    flip_end(cover, cover->region->links[node][side], wn_opposite_side(side));
}

void wn_cover_change(wn_cover *cover, int32_t node, int side) {
    wn_cover_flip(cover, node, side);
    (void)WN_APPEND(cover->run, &cover->changes, (wn_link){node, side});
}

void wn_cover_flip_changes(wn_cover *cover) {
    for (size_t i = 0; i < cover->changes.count; i++)
        wn_cover_flip(cover, cover->changes.items[i].node, cover->changes.items[i].side);
    wn_spend(cover->run, 2 * cover->changes.count);
}
