/* Gathers the costs of a sheet, and turns them into those of its map.
 *
 * While rows are read, padded and cropped, a cell's cost is one byte. Where that byte is
 * WN_UNUSUAL_COST, the cost waits in a list. Only blanks are ever added or dropped, and they are
 * not in the list, so its order stays that of the cells:
 *
 *     bytes   0  255  2  255      list   0.5  1000      costs   1  0.5  3  1000
 */
#include "read/text/blanks.h"

wend_status wn_sheet_reserve_costs(wn_sheet *sheet, size_t count) {
    size_t held = sheet->unusual_costs.count, needed = held + count;
    if (needed <= sheet->unusual_costs.capacity) return WEND_OK;
    /* One unusual cost is enough to need a double for every cell in the end. */
    if (held && sheet->cells > needed) needed = sheet->cells;
    double *grown = wn_heap_grow(&sheet->heap, sheet->unusual_costs.items,
                                 &sheet->unusual_costs.capacity, needed, sizeof *grown);
    if (!grown) return wn_fail_memory(sheet->error);
    sheet->unusual_costs.items = grown;
    return WEND_OK;
}

wend_status wn_sheet_price(wn_sheet *sheet, int64_t place, const wn_symbol *symbols,
                           const uint8_t *text, size_t count) {
    uint8_t *restrict costs = sheet->row_costs + place;
    for (size_t i = 0; i < count; i++) costs[i] = symbols[text[i]].extra_cost;
    if (!memchr(costs, WN_UNUSUAL_COST, count)) return WEND_OK;
    WN_TRY(wn_sheet_reserve_costs(sheet, count));
    double *restrict next = sheet->unusual_costs.items + sheet->unusual_costs.count;
    for (size_t i = 0; i < count; i++) { /* without a branch, as terrain is hard to predict */
        *next = symbols[text[i]].unusual_cost;
        next += (costs[i] == WN_UNUSUAL_COST) & (symbols[text[i]].role != WN_ROLE_BLANK);
    }
    sheet->unusual_costs.count = (size_t)(next - sheet->unusual_costs.items);
    return WEND_OK;
}

/* Adds to the map's counts of costly and unusual cells. */
static wend_status count_costs(wend_reader *reader, wend_map *map) {
    enum { STRETCH = 240 }; /* whole vectors, of so few cells that a byte counts them */
    const int64_t cells = (int64_t)map->rows * map->cols;
    for (int64_t first = 0; first < cells; first += STRETCH) {
        uint8_t costly = 0, unusual = 0;
        for (int64_t at = first, end = wn_min(first + STRETCH, cells); at < end; at++) {
            costly = (uint8_t)(costly + (map->extra_cost[at] != 0));
            unusual = (uint8_t)(unusual + (map->extra_cost[at] == WN_UNUSUAL_COST));
        }
        map->costly_cells += costly;
        map->unusual_cells += unusual;
        WN_TRY(wn_reader_spend(reader, STRETCH / 8));
    }
    return WEND_OK;
}

/* Moves a row's costs from the end of the list to their places, which are never further forward. */
static void spread_row(wn_sheet *sheet, int32_t row) {
    wend_map *map = sheet->map;
    double *list = map->real_cost, *costs = list + (int64_t)row * map->cols;
    uint8_t *bytes = map->extra_cost + (int64_t)row * map->cols;
    const wn_symbol blank = sheet->legend->ascii[' '];
    size_t waiting = sheet->unusual_costs.count;
    for (int32_t col = map->cols; col-- > 0;) {
        bool is_listed = bytes[col] == WN_UNUSUAL_COST;
        double choices[2] = {1 + bytes[col]}; /* in place of a branch that is hard to predict */
        if (blank.extra_cost == WN_UNUSUAL_COST && wn_is_blank_cell(map, row, col))
            is_listed = false, choices[0] = blank.unusual_cost;
        WN_ASSERT(waiting >= is_listed);
        waiting -= is_listed;
        choices[1] = list[waiting];
        costs[col] = choices[is_listed];
    }
    sheet->unusual_costs.count = waiting;
}

/* Fills in the bytes and the least cost. */
static void round_row(wend_map *map, int32_t row) {
    const double *restrict costs = map->real_cost + (int64_t)row * map->cols;
    uint8_t *restrict bytes = map->extra_cost + (int64_t)row * map->cols;
    for (int32_t col = 0, cols = map->cols; col < cols; col++)
        bytes[col] = (uint8_t)(wn_nearest_byte_cost(costs[col]) - 1);
    for (int32_t col = 0; col < map->cols; col++)
        if (WN_UNLIKELY(costs[col] < map->least_cost)) map->least_cost = costs[col];
}

/* The list itself becomes the map's plane of doubles. */
static wend_status spread_costs(wn_sheet *sheet) {
    wend_map *map = sheet->map;
    map->real_cost = wn_heap_resize(&sheet->heap, sheet->unusual_costs.items,
                                    (size_t)map->rows * (size_t)map->cols, sizeof(double));
    if (!map->real_cost) return wn_fail_memory(sheet->error);
    wn_heap_move(&sheet->heap, &map->heap, map->real_cost);
    map->least_cost = DBL_MAX;
    for (int32_t row = map->rows; row-- > 0;) {
        bool is_in_place = sheet->unusual_costs.count == (size_t)(row + 1) * (size_t)map->cols;
        if (is_in_place) sheet->unusual_costs.count -= (size_t)map->cols;
        else spread_row(sheet, row);
        round_row(map, row);
        WN_TRY(wn_reader_spend(sheet->reader, (uint64_t)map->cols));
    }
    WN_ASSERT(!sheet->unusual_costs.count);
    return WEND_OK;
}

/* Many programs write 0 for an obstacle, or for the floor of a maze of 0 and 1. */
static wend_status note_zeros(const wn_sheet *sheet) {
    if (sheet->map->least_cost > 0 || !sheet->options->costs ||
        wn_options_number(sheet->options, 0).role)
        return WEND_OK;
    for (size_t i = 0; i < sheet->options->count; i++)
        if (wn_cost_of(sheet->options->given[i].entry.symbol) == 0) return WEND_OK;
    return wn_reader_note(sheet->reader, "Under `costs`, a 0 is a cell that is free to enter; if "
                                         "it is an obstacle, give `legend='0=solid'`.");
}

wend_status wn_sheet_settle_costs(wn_sheet *sheet) {
    wend_map *map = sheet->map;
    if (!map->extra_cost) return WEND_OK;
    WN_TRY(count_costs(sheet->reader, map));
    if (map->unusual_cells) WN_TRY(spread_costs(sheet));
    if (map->costly_cells) return note_zeros(sheet);
    wn_heap_release(&map->heap, map->extra_cost);
    map->extra_cost = NULL;
    return WEND_OK;
}
