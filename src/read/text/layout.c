#include "read/text/layout.h"

#include "base/error.h"
#include "read/text/cells.h"

static bool takes_row(const wn_sheet *sheet, const wn_layout *layout, const wn_kept_row *row) {
    bool inner = row->line > sheet->first_line && row->line < sheet->last_line;
    return row->symbols ||
           (row->length >= layout->blank_row_length && (inner || layout->outer_blank_rows));
}

int64_t wn_layout_rows(const wn_sheet *sheet, const wn_layout *layout) {
    int64_t rows = wn_sheet_direct_rows(sheet);
    for (size_t i = 0; i < sheet->kept_count; i++)
        rows += takes_row(sheet, layout, &sheet->kept[i]);
    return rows;
}

/* `count` bits, from 1 to 64. */
static uint64_t bits_at(const uint64_t *plane, int64_t at, int count) {
    uint64_t bits = plane[at / 64] >> at % 64;
    if (at % 64 + count > 64) bits |= plane[at / 64 + 1] << (64 - at % 64);
    return bits & wn_low_bits(count);
}

static void copy_row(const wn_layout *layout, wn_bit_row from, wend_map *map, int64_t row) {
    wn_bit_row to = {.open = map->open + row * map->stride, .wall = map->wall + row * map->stride};
    for (int64_t at = layout->skip; at < from.length; at += 64) {
        int count = (int)wn_min(64, from.length - at);
        uint64_t open = bits_at(from.open, at, count);
        uint64_t wall = bits_at(from.wall, at, count);
        uint64_t keep = ~(open & wall) & wn_low_bits(count);
        if (layout->squeezed)
            wn_append_bits(&to, wn_squeeze(open, keep), wn_squeeze(wall, keep), wn_popcount(keep));
        else wn_append_bits(&to, open, wall & keep, count);
    }
    while (to.length < map->cols) {
        int count = (int)wn_min(64, map->cols - to.length);
        wn_append_bits(&to, wn_low_bits(count), 0, count);
    }
}

static bool is_blank_at(const wn_sheet *sheet, int64_t bit) {
    return wn_bit(sheet->open, bit) && wn_bit(sheet->wall, bit);
}

static wend_status copy_costs(const wn_sheet *sheet, const wn_layout *layout,
                              const wn_kept_row *from, wend_map *map, int32_t row,
                              wend_error *error) {
    int64_t at = layout->skip;
    for (wend_cell cell = {row, 0}; cell.col < map->cols; cell.col++, at++) {
        while (layout->squeezed && is_blank_at(sheet, 64 * from->word + at)) at++;
        int extra = at < from->length ? sheet->extra_costs[64 * from->word + at]
                                      : sheet->legend->ascii[' '].extra_cost;
        if (!extra) continue;
        if (!map->extra_cost) { /* the first makes the array */
            WN_TRY(wend_map_set_cost(map, cell, 1 + extra, error));
        } else {
            map->extra_cost[(int64_t)row * map->cols + cell.col] = (uint8_t)extra;
            map->costly_cells++;
        }
    }
    return WEND_OK;
}

wend_status wn_layout_cells(const wn_sheet *sheet, const wn_layout *layout, wend_map **map,
                            wend_error *error) {
    int64_t rows = wn_layout_rows(sheet, layout);
    WN_TRY(
        wn_check_input_size(&sheet->reader->stream, sheet->last_line, rows, layout->cols, error));
    WN_TRY(wn_map_begin(&sheet->heap.allocator, (int32_t)layout->cols, map, error));
    WN_TRY(wn_map_add_rows(*map, (int32_t)rows, error));
    int32_t row = 0;
    for (const wend_map *direct = sheet->direct; row < wn_sheet_direct_rows(sheet); row++) {
        int64_t word = row * direct->stride;
        wn_bit_row bits = {direct->open + word, direct->wall + word, .length = direct->cols};
        copy_row(layout, bits, *map, row);
    }
    for (size_t i = 0; i < sheet->kept_count; i++) {
        const wn_kept_row *kept = &sheet->kept[i];
        if (!takes_row(sheet, layout, kept)) continue;
        wn_bit_row bits = {sheet->open + kept->word, sheet->wall + kept->word, .length = kept->end};
        copy_row(layout, bits, *map, row);
        if (sheet->extra_costs) WN_TRY(copy_costs(sheet, layout, kept, *map, row, error));
        row++;
    }
    return WEND_OK;
}

static wend_status place_mark(const wn_sheet *sheet, uint32_t code, wend_map *map, wend_cell cell,
                              wend_error *error) {
    wn_symbol symbol = wn_legend_find(sheet->legend, code);
    if (symbol.located) WN_TRY(wn_reader_add_located(sheet->reader, code, cell, error));
    if (symbol.role == WN_ROLE_START) return wend_map_set_start(map, cell, error);
    return symbol.role == WN_ROLE_GOAL ? wend_map_add_goal(map, cell, error) : WEND_OK;
}

wend_status wn_layout_marks(const wn_sheet *sheet, const wn_layout *layout, wend_map *map,
                            wend_error *error) {
    int64_t direct_rows = wn_sheet_direct_rows(sheet);
    size_t next = 0;
    for (; next < sheet->mark_count && sheet->marks[next].row < direct_rows; next++) {
        wn_mark mark = sheet->marks[next];
        wend_cell cell = {mark.row, mark.place};
        WN_TRY(place_mark(sheet, mark.code, map, cell, error));
    }
    int32_t row = (int32_t)direct_rows;
    for (size_t i = 0; next < sheet->mark_count; i++) {
        const wn_kept_row *kept = &sheet->kept[i];
        int64_t place = layout->skip;
        wend_cell cell = {row, 0};
        for (; next < sheet->mark_count && sheet->marks[next].row == direct_rows + (int64_t)i;
             next++) {
            for (; place < sheet->marks[next].place; place++)
                cell.col += !layout->squeezed || !is_blank_at(sheet, 64 * kept->word + place);
            WN_TRY(place_mark(sheet, sheet->marks[next].code, map, cell, error));
        }
        row += takes_row(sheet, layout, kept);
    }
    return WEND_OK;
}
