#include "exact/shared/region.h"

#include <string.h>

static bool links_are_valid(const wn_region *region, int32_t node) {
    bool valid = true;
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t next = region->links[node][side];
        if (next == WN_NO_NODE) continue;
        int back = wn_opposite_side(side);
        valid &= region->links[next][back] == node && (next > node) == (side < 2) &&
                 wn_same_cell(region->cells[next], wn_toward(region->cells[node], 2 * side, 1)) &&
                 (wn_may_leave(region, node, side) || wn_may_leave(region, next, back)) &&
                 wn_thin_walls_at(region, node, side) == wn_thin_walls_at(region, next, back);
    }
    return valid;
}

bool wn_region_is_valid(const wn_region *region) {
    bool valid = !region->is_wall == !region->max_breaks;
    for (int32_t node = 0; node < region->count; node++)
        valid &= links_are_valid(region, node) &&
                 !(wn_may_start(region, node) && wn_walls_at(region, node));
    for (int32_t i = 0; i < region->checkpoint_count; i++)
        valid &= wn_checkpoint_at(region, region->checkpoints[i]) == i;
    return valid;
}

int32_t wn_node_at(const wn_region *region, wend_cell cell) {
    int32_t first = 0;
    for (int32_t end = region->count; first < end;) {
        const int32_t middle = first + (end - first) / 2;
        const wend_cell at = region->cells[middle];
        if (at.row < cell.row || (at.row == cell.row && at.col < cell.col)) first = middle + 1;
        else end = middle;
    }
    return first < region->count && wn_same_cell(region->cells[first], cell) ? first : WN_NO_NODE;
}

/* Links a node to the earlier one on this side. Returns the thin walls between them. */
WN_INLINE int32_t link_back(wn_region *region, int32_t node, int side, int32_t earlier) {
    const int back = wn_opposite_side(side);
    if (!wn_may_leave(region, node, side) && !wn_may_leave(region, earlier, back)) return 0;
    region->links[node][side] = earlier;
    region->links[earlier][back] = node;
    return wn_thin_walls_at(region, node, side);
}

static void forget_walls(wn_run *run, wn_region *region) {
    wn_release(run, region->is_wall);
    region->is_wall = NULL;
    region->max_breaks = 0;
    for (int32_t node = 0; region->rules && node < region->count; node++)
        region->rules[node].thin_walls = 0;
}

/* `above` follows one row behind `node`. */
bool wn_region_link(wn_run *run, wn_region *region) {
    const wend_cell *cells = region->cells;
    int64_t walls = 0;
    for (int32_t node = 0, above = 0; node < region->count; node++) {
        if (!wn_spend(run, 3)) return false;
        wend_cell cell = cells[node];
        int32_t *links = region->links[node];
        links[0] = links[1] = links[2] = links[3] = WN_NO_NODE;
        walls += wn_walls_at(region, node);
        if (node > 0 && wn_same_cell(cells[node - 1], (wend_cell){cell.row, cell.col - 1}))
            walls += link_back(region, node, 2, node - 1);
        while (cells[above].row < cell.row - 1 ||
               (cells[above].row == cell.row - 1 && cells[above].col < cell.col))
            above++;
        if (cells[above].row == cell.row - 1 && cells[above].col == cell.col)
            walls += link_back(region, node, 3, above);
    }
    if (region->is_wall && walls <= region->max_breaks) forget_walls(run, region);
    return true;
}

bool wn_region_of_cells(wn_run *run, wend_cell *cells, int32_t count, wend_cell start,
                        wend_cell goal, wn_region *region) {
    *region = (wn_region){.count = count, .cells = cells};
    region->start = wn_node_at(region, start);
    region->goal = wn_node_at(region, goal);
    WN_ASSERT(region->start != WN_NO_NODE && region->goal != WN_NO_NODE);
    region->links = wn_take(run, count, sizeof *region->links);
    return region->links && wn_region_link(run, region);
}

static void move_node(wn_region *region, int32_t from, int32_t to) {
    region->cells[to] = region->cells[from];
    if (region->start == from) region->start = to;
    if (region->goal == from) region->goal = to;
    if (region->is_wall) region->is_wall[to] = region->is_wall[from];
    if (!region->rules) return;
    region->rules[to] = region->rules[from];
    if (region->rules[to].checkpoint != WEND_NONE)
        region->checkpoints[region->rules[to].checkpoint] = to;
}

bool wn_region_keep(wn_run *run, wn_region *region, const bool *keep) {
    int32_t kept = 0;
    for (int32_t node = 0; node < region->count; node++) {
        if (!wn_spend(run, 1)) return false;
        WN_ASSERT(keep[node] || !wn_is_fixed_stop(region, node));
        if (keep[node]) move_node(region, node, kept++);
    }
    if (kept == region->count) return true;
    region->count = kept;
    return wn_region_link(run, region);
}

static void *copy_of(wn_run *run, const void *items, int32_t count, size_t size) {
    void *copy = items && wn_spend(run, count) ? wn_take(run, count, size) : NULL;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

bool wn_region_copy(wn_run *run, const wn_region *region, wn_region *copy) {
    *copy = *region;
    copy->cells = copy_of(run, region->cells, region->count, sizeof *copy->cells);
    copy->links = copy_of(run, region->links, region->count, sizeof *copy->links);
    copy->is_wall = copy_of(run, region->is_wall, region->count, sizeof *copy->is_wall);
    copy->rules = copy_of(run, region->rules, region->count, sizeof *copy->rules);
    copy->checkpoints =
        copy_of(run, region->checkpoints, region->checkpoint_count, sizeof *copy->checkpoints);
    return !wn_stopped(run);
}

void wn_region_reverse(wn_region *region) {
    WN_ASSERT(region->rules && region->goal != WN_NO_NODE && !wn_walls_at(region, region->goal));
    const wn_region before = *region;
    region->start = before.goal;
    region->goal = before.start;
    region->end_colours[WN_START] = before.end_colours[WN_GOAL];
    region->end_colours[WN_GOAL] = before.end_colours[WN_START];
    for (int32_t node = 0; node < region->count; node++) {
        wn_node_rules *own = &region->rules[node];
        const bool might_start = own->may_start;
        own->may_start = own->may_end;
        own->may_end = might_start;
        if (own->checkpoint != WEND_NONE) {
            own->checkpoint = region->checkpoint_count - 1 - own->checkpoint;
            region->checkpoints[own->checkpoint] = node;
        }
        for (int side = 0; side < WN_SIDES; side++) {
            const int32_t next = region->links[node][side];
            const int back = wn_opposite_side(side);
            if (next == WN_NO_NODE) own->exits &= (uint8_t) ~(1 << side);
            if (next < node || wn_may_leave(region, node, side) == wn_may_leave(region, next, back))
                continue;
            own->exits ^= (uint8_t)(1 << side);
            region->rules[next].exits ^= (uint8_t)(1 << back);
        }
    }
}

bool wn_region_colour_end(wn_region *region, int end, int colour) {
    if (wn_end_colour(region, end) != WEND_NONE) return wn_end_colour(region, end) == colour;
    bool has_any = false;
    region->end_colours[end] = (int8_t)colour;
    for (int32_t node = 0; node < region->count; node++) {
        bool *may = end == WN_START ? &region->rules[node].may_start : &region->rules[node].may_end;
        has_any |= *may &= wn_node_colour(region, node) == colour;
    }
    return has_any;
}

void wn_region_release(wn_run *run, wn_region *region) {
    wn_release(run, region->cells);
    wn_release(run, region->links);
    wn_release(run, region->is_wall);
    wn_release(run, region->rules);
    wn_release(run, region->checkpoints);
    *region = (wn_region){0};
}

int32_t wn_junction_count(wn_run *run, const wn_region *region) {
    int32_t count = 0;
    for (int32_t node = 0; node < region->count && wn_spend(run, 2); node++)
        count += wn_is_junction(region, node);
    return count;
}

wn_passage wn_follow_corridor(wn_run *run, const wn_region *region, int32_t junction, int side) {
    WN_ASSERT(wn_is_junction(region, junction) && region->links[junction][side] != WN_NO_NODE);
    wn_passage passage = {.end = junction, .passes = {true, true}};
    for (;;) {
        passage.walls += wn_thin_walls_at(region, passage.end, side);
        passage.passes[0] &= wn_may_leave(region, passage.end, side);
        passage.end = region->links[passage.end][side];
        passage.passes[1] &= wn_may_leave(region, passage.end, wn_opposite_side(side));
        passage.moves++;
        if (wn_is_junction(region, passage.end) || !wn_spend(run, 3)) return passage;
        passage.walls += wn_walls_at(region, passage.end);
        side = wn_side_onward(region, passage.end, side);
    }
}
