/* Adds cells to the row being read. rows.c adds that row to the map. */
#include "read/text/sheet.h"

#include <inttypes.h>

#include "read/text/cells.h"

static wend_status grow_row(wn_sheet *sheet, int64_t needed) {
    size_t words = (size_t)wn_max(needed, 2 * sheet->row_words);
    uint64_t *open = wn_heap_resize(&sheet->heap, sheet->row.open, words, sizeof *open);
    if (!open) return wn_fail_memory(sheet->error);
    sheet->row.open = open;
    uint64_t *wall = wn_heap_resize(&sheet->heap, sheet->row.wall, words, sizeof *wall);
    if (!wall) return wn_fail_memory(sheet->error);
    sheet->row.wall = wall;
    if (!sheet->row.length) open[0] = wall[0] = 0;
    if (sheet->legend->has_costs) {
        uint8_t *costs = wn_heap_resize(&sheet->heap, sheet->row_costs, words, 64);
        if (!costs) return wn_fail_memory(sheet->error);
        sheet->row_costs = costs;
    }
    sheet->row_words = (int64_t)words;
    return WEND_OK;
}

wend_status wn_sheet_reserve(wn_sheet *sheet, int64_t count) {
    int64_t needed = ((sheet->row.length + count) >> 6) + 2;
    return WN_LIKELY(needed <= sheet->row_words) ? WEND_OK : grow_row(sheet, needed);
}

wn_sheet wn_sheet_make(wend_reader *reader) {
    for (size_t i = 0; reader->located && i < reader->options->count; i++)
        reader->located[i][0].count = reader->located[i][1].count = 0;
    return (wn_sheet){.reader = reader,
                      .stream = &reader->stream,
                      .options = reader->options,
                      .legend = reader->legend,
                      .error = &reader->failure,
                      .heap = wn_heap_make(&reader->heap.allocator, NULL),
                      .later.left = INT64_MAX};
}

void wn_sheet_destroy(wn_sheet *sheet) {
    wend_map_destroy(sheet->map);
    sheet->map = NULL;
    wn_heap_destroy(&sheet->heap);
}

bool wn_sheet_is_valid(const wn_sheet *sheet) {
    if (!sheet->map) return !sheet->first.right && !sheet->marks.count;
    for (size_t i = 0; i < sheet->marks.count; i++)
        if (sheet->marks.items[i].cell.row < sheet->top ||
            sheet->marks.items[i].cell.row >= sheet->bottom)
            return false;
    return !sheet->row.length && sheet->top < sheet->bottom && sheet->bottom <= sheet->map->rows &&
           sheet->all.left <= sheet->first.left && sheet->first.right <= sheet->all.right &&
           sheet->all.right <= sheet->map->cols;
}

static wend_status append(wn_sheet *sheet, wn_symbol symbol) {
    WN_TRY(wn_sheet_reserve(sheet, 1));
    if (sheet->row.length % 256 == 0) WN_TRY(wn_reader_spend(sheet->reader, 1024));
    if (sheet->row_costs) sheet->row_costs[sheet->row.length] = symbol.extra_cost;
    if (symbol.extra_cost == WN_UNUSUAL_COST && symbol.role != WN_ROLE_BLANK) {
        WN_TRY(wn_sheet_reserve_costs(sheet, 1));
        sheet->unusual_costs.items[sheet->unusual_costs.count++] = symbol.unusual_cost;
    }
    wn_append_role(&sheet->row, symbol.role);
    return WEND_OK;
}

/* Its row is filled in when the row ends. */
static wend_status add_mark(wn_sheet *sheet, uint32_t code, wn_symbol symbol) {
    bool may_repeat = symbol.located && !sheet->part; /* an empty line suggests a second map */
    if (symbol.role == WN_ROLE_START && sheet->has_start && !may_repeat)
        return wn_sheet_fail(sheet,
                             "a second start, in column %" PRId64
                             "; if its symbol is terrain, define it with `legend`%s",
                             sheet->row.length + 1,
                             sheet->part
                                 ? ", and if this is a second map, give `empty-lines='split'`"
                                 : ", and if any of them may be the start, name it in `from`");
    if (sheet->marks.count == WN_MOST_MARKS) return wn_fail_marks(sheet->stream, sheet->error);
    sheet->has_start |= symbol.role == WN_ROLE_START;
    wn_sheet_mark mark = {{-1, (int32_t)sheet->row.length}, code, 0, symbol.role, symbol.located};
    return WN_PUSH(&sheet->heap, &sheet->marks, mark) ? WEND_OK : wn_fail_memory(sheet->error);
}

/* Every cell of a map may be an arrow, so this takes less time and memory than a mark. */
static wend_status add_feature(wn_sheet *sheet, uint32_t code, wn_symbol symbol) {
    wend_reader *reader = sheet->reader;
    wn_cells *cells =
        reader->located ? reader->located[symbol.feature - 1] : wn_reader_cells_of(reader, code);
    if (!cells || (cells->count == cells->capacity && !WN_PUSH_ROOM(&reader->heap, cells)))
        return wn_fail_memory(sheet->error);
    cells->items[cells->count++] = (wend_cell){-1, (int32_t)sheet->row.length};
    sheet->row_features++;
    return WEND_OK;
}

wend_status wn_sheet_check_values(const wn_sheet *sheet) {
    const wn_unknowns *unknowns = &sheet->unknowns;
    if (!unknowns->count) return WEND_OK;
    bool is_short = sheet->first.right <= 3; /* as a header of rows and columns is */
    bool only_first_line = sheet->has_lines && !sheet->header.line &&
                           (unknowns->count > 1 || sheet->odd.right || is_short) &&
                           unknowns->last_line == sheet->first.line;
    return wn_fail_unknowns(unknowns, sheet->reader,
                            only_first_line ? "; if this line is no row, give `header='yes'`" : "");
}

wend_status wn_sheet_put(wn_sheet *sheet, wn_value value) {
    int64_t place = sheet->row.length + 1;
    if (!wn_is_printable(value.code))
        return wn_fail_stray(sheet->stream, value.code, place, sheet->error);
    wn_symbol symbol = wn_legend_meaning(sheet->legend, value);
    if (!symbol.role && !wn_unknowns_add(&sheet->unknowns, value, sheet->stream->line, place))
        return wn_sheet_check_values(sheet);
    if (symbol.feature && symbol.role == WN_ROLE_OPEN)
        WN_TRY(add_feature(sheet, value.code, symbol));
    else if (symbol.role >= WN_ROLE_START || (symbol.located && symbol.role != WN_ROLE_BLANK))
        WN_TRY(add_mark(sheet, value.code, symbol));
    sheet->row.has_dots |= wn_is_dot(value, symbol);
    return append(sheet, symbol);
}

wend_status wn_sheet_put_blank(wn_sheet *sheet) {
    return append(sheet,
                  (wn_symbol){WN_ROLE_BLANK, .extra_cost = sheet->legend->ascii[' '].extra_cost});
}

/* Whether this is a row of plain cells that a header or the size of its file will end. */
static bool may_go_on(const wn_sheet *sheet) {
    int64_t most = sheet->stream->unread == WEND_NONE ? sheet->header.cols : WEND_MAX_CELLS;
    return !sheet->row.has_blanks && !sheet->row_costs && sheet->row.length <= most;
}

wend_status wn_sheet_put_simple(wn_sheet *sheet, const uint8_t *text, size_t size, size_t *taken) {
    WN_TRY(wn_sheet_reserve(sheet, (int64_t)size));
    int64_t place = sheet->row.length;
    *taken = wn_scan(sheet->legend, text, size, false, &sheet->row);
    if (*taken && may_go_on(sheet)) wn_stream_renew(sheet->stream);
    if (sheet->row_costs) WN_TRY(wn_sheet_price(sheet, place, sheet->legend->ascii, text, *taken));
    return wn_reader_spend(sheet->reader, *taken / 4 + 1);
}

wend_status wn_sheet_put_codes(wn_sheet *sheet, const uint32_t *codes, size_t count) {
    enum { BATCH = 256 };
    uint8_t simple[BATCH + WN_STREAM_SLACK] = {0};
    for (size_t at = 0, taken = 0; at < count; at += taken ? taken : 1) {
        for (taken = 0; taken < BATCH && at + taken < count &&
                        wn_legend_is_in(sheet->legend, WN_SET_SIMPLE, codes[at + taken]);
             taken++)
            simple[taken] = (uint8_t)codes[at + taken];
        WN_TRY(taken ? wn_sheet_put_simple(sheet, simple, taken, &taken)
                     : wn_sheet_put(sheet, (wn_value){.code = codes[at]}));
    }
    return WEND_OK;
}
