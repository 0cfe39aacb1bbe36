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
    cover->joins[cover->region->start] = cover->joins[cover->region->goal] = WN_OUTSIDE;
    cover->moves = 0;
    cover->breaks = wn_toll(cover->region, cover->region->goal);
    cover->change_count = 0;
}

void wn_cover_set_route(wn_cover *cover, wn_path path) {
    const wend_cell *cells = cover->region->cells;
    wn_cover_clear(cover);
    for (int32_t i = 0; i < path.moves && wn_spend(cover->run, 2); i++)
        wn_cover_flip(cover, path.nodes[i],
                      wn_way_between(cells[path.nodes[i]], cells[path.nodes[i + 1]]));
}

wn_path wn_cover_route(wn_cover *cover) {
    wn_path path = {cover->queue, 0};
    int32_t node = path.nodes[0] = cover->region->start;
    for (unsigned back = WN_OUTSIDE; node != cover->region->goal && wn_spend(cover->run, 1);) {
        int way = wn_lowest_bit(cover->joins[node] & ~back);
        node = path.nodes[++path.moves] = cover->region->links[node][way];
        back = 1U << wn_opposite(way);
    }
    return path;
}

void wn_cover_reserve_stamps(wn_cover *cover, size_t count) {
    if (UINT32_MAX - cover->stamp > count) return;
    memset(cover->stamps, 0, cover->region->count * sizeof *cover->stamps);
    cover->stamp = 0;
}

static void flip_end(wn_cover *cover, int32_t node, int way) {
    uint8_t before = cover->joins[node];
    cover->joins[node] ^= (uint8_t)(1 << way);
    if (wn_toll(cover->region, node)) cover->breaks += !before - !cover->joins[node];
}

void wn_cover_flip(wn_cover *cover, int32_t node, int way) {
    cover->moves += wn_is_joined(cover, node, way) ? -1 : 1;
    flip_end(cover, node, way);
    flip_end(cover, cover->region->links[node][way], wn_opposite(way));
}

void wn_cover_change(wn_cover *cover, int32_t node, int way) {
    wn_cover_flip(cover, node, way);
    if (cover->change_count == cover->change_capacity) {
        wn_link *grown = wn_grow(cover->run, cover->changes, &cover->change_capacity,
                                 cover->change_count + 1, sizeof *grown);
        if (!grown) return;
        cover->changes = grown;
    }
    cover->changes[cover->change_count++] = (wn_link)node * WN_WAYS + way;
}

void wn_cover_flip_changes(wn_cover *cover) {
    for (size_t i = 0; i < cover->change_count; i++)
        wn_cover_flip(cover, (int32_t)(cover->changes[i] / WN_WAYS), cover->changes[i] % WN_WAYS);
    wn_spend(cover->run, 2 * cover->change_count);
}
