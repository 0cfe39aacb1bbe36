#include "shortest/weighted/field.h"

#define UNREACHED (UINT64_MAX - WN_FIELD_FLAGS)

static uint32_t number_of(const wn_field *field, wend_cell cell) {
    return (uint32_t)cell.row * field->width + (uint32_t)cell.col;
}

/* The clear bit after a row of the planes gives the solid cell that parts it from the next. */
static bool lay_out_row(const wn_field *field, const wn_search *search, int32_t row) {
    const wend_map *map = search->map;
    uint64_t *states = field->states + (size_t)row * field->width;
    for (int64_t first = 0; first < field->width; first += 64) {
        int64_t count = wn_min(64, field->width - first);
        if (!wn_spend(search->run, 1 + (uint64_t)count / 2)) return false;
        uint64_t open = map->open[row * map->stride + first / 64];
        uint64_t passable = open | map->wall[row * map->stride + first / 64];
        for (int64_t bit = 0; bit < count; bit++)
            states[first + bit] = (-(passable >> bit & 1) & UNREACHED) | (~open >> bit & 1);
        if (!field->costs) continue;
        for (wend_cell at = {row, (int32_t)first}; at.col < wn_min(first + 64, map->cols); at.col++)
            field->costs[number_of(field, at)] = (uint8_t)wn_cost(map, at);
    }
    return true;
}

bool wn_field_begin(wn_field *field, const wn_search *search, wn_arrival *start) {
    const wend_map *map = search->map;
    const wend_query *query = &search->answer->query;
    *field = (wn_field){.width = (uint32_t)map->cols + 1,
                        .diagonal = query->diagonal,
                        .least = query->goals.items[0],
                        .most = query->goals.items[0]};
    size_t margin = (size_t)field->width + 1;
    size_t size = (size_t)map->rows * field->width + 2 * margin;
    uint64_t *states = wn_take_zeroed(search->run, size, sizeof *states);
    if (!states) return false;
    field->states = states + margin;
    if (map->costly_cells) {
        uint8_t *costs = wn_take_zeroed(search->run, size, 1);
        if (!costs) return false;
        field->costs = costs + margin;
    }
    for (int32_t row = 0; row < map->rows; row++)
        if (!lay_out_row(field, search, row)) return false;
    for (size_t i = 0; i < query->goals.count; i++) {
        field->states[number_of(field, query->goals.items[i])] |= WN_FIELD_GOAL;
        wn_widen_box(&field->least, &field->most, query->goals.items[i]);
    }
    uint32_t cell = number_of(field, query->start);
    field->states[cell] &= WN_FIELD_FLAGS;
    *start = (wn_arrival){field->states[cell], cell, 0};
    return true;
}

/* Which steps improve cannot be predicted, so each is written down, and only those that do are
 * counted. `barred` is all ones for a step that is not allowed. Returns the state that it met. */
WN_INLINE uint64_t step(const wn_field *field, wn_arrival from, int64_t offset, uint64_t length,
                        uint64_t barred, bool terrain, wn_arrival **improved) {
    int64_t cell = from.cell + offset;
    uint64_t old = field->states[cell];
    uint64_t cost = from.state + (terrain ? length * field->costs[cell] : length);
    uint64_t state = cost | (old & WN_FIELD_FLAGS) | barred;
    field->states[cell] = state < old ? state : old;
    **improved = (wn_arrival){state, (uint32_t)cell, from.before};
    *improved += state < old;
    return old;
}

WN_INLINE size_t spread(const wn_field *shared, const wn_arrival *from, size_t count,
                        wn_arrival *improved, bool diagonals, bool terrain) {
    const wn_field field = *shared; /* a copy, which no store can change */
    const int64_t width = field.width;
    const uint64_t barring = field.diagonal == WEND_DIAGONAL_CLEAR ? WN_FIELD_WALL : 0;
    wn_arrival *next = improved;
    for (size_t i = 0; i < count; i++) {
        wn_arrival at = from[i];
        at.state = wn_cost_in(at.state);
        uint64_t up = step(&field, at, -width, WN_FIELD_STRAIGHT, 0, terrain, &next);
        uint64_t left = step(&field, at, -1, WN_FIELD_STRAIGHT, 0, terrain, &next);
        uint64_t right = step(&field, at, 1, WN_FIELD_STRAIGHT, 0, terrain, &next);
        uint64_t down = step(&field, at, width, WN_FIELD_STRAIGHT, 0, terrain, &next);
        if (!diagonals) continue;
        step(&field, at, -width - 1, WN_FIELD_DIAGONAL, -((up | left) & barring), terrain, &next);
        step(&field, at, -width + 1, WN_FIELD_DIAGONAL, -((up | right) & barring), terrain, &next);
        step(&field, at, width - 1, WN_FIELD_DIAGONAL, -((down | left) & barring), terrain, &next);
        step(&field, at, width + 1, WN_FIELD_DIAGONAL, -((down | right) & barring), terrain, &next);
    }
    return (size_t)(next - improved);
}

size_t wn_field_spread(const wn_field *field, const wn_arrival *from, size_t count,
                       wn_arrival *improved) {
    bool diagonals = field->diagonal != WEND_DIAGONAL_NEVER;
    if (field->costs) return spread(field, from, count, improved, diagonals, true);
    return spread(field, from, count, improved, diagonals, false);
}
