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

/* Room for `count` more cells in this row. */
WN_INLINE wend_status reserve(wn_sheet *sheet, int64_t count) {
    int64_t needed = ((sheet->row.length + count) >> 6) + 2;
    return WN_LIKELY(needed <= sheet->row_words) ? WEND_OK : grow_row(sheet, needed);
}

wn_sheet wn_sheet_make(wend_reader *reader) {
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
    WN_TRY(reserve(sheet, 1));
    if (sheet->row.length % 256 == 0) WN_TRY(wn_reader_spend(sheet->reader, 1024));
    if (sheet->row_costs) sheet->row_costs[sheet->row.length] = symbol.extra_cost;
    wn_append_role(&sheet->row, symbol.role);
    return WEND_OK;
}

/* Its row is filled in when the row ends. */
static wend_status add_mark(wn_sheet *sheet, uint32_t code, wn_symbol symbol) {
    if (symbol.role == WN_ROLE_START && sheet->has_start)
        return wn_sheet_fail(
            sheet,
            "a second start, in column %" PRId64
            "; if its symbol is terrain, define it with `legend`%s",
            sheet->row.length + 1,
            sheet->part ? ", and if this is a second map, give `empty-lines='split'`" : "");
    if (sheet->marks.count == WN_MOST_MARKS) return wn_fail_marks(sheet->stream, sheet->error);
    sheet->has_start |= symbol.role == WN_ROLE_START;
    wn_sheet_mark mark = {{-1, (int32_t)sheet->row.length}, code, 0, symbol};
    return WN_PUSH(&sheet->heap, &sheet->marks, mark) ? WEND_OK : wn_fail_memory(sheet->error);
}

wend_status wn_sheet_check_values(const wn_sheet *sheet) {
    const wn_unknowns *unknowns = &sheet->unknowns;
    if (!unknowns->count) return WEND_OK;
    bool only_first_line = sheet->has_lines && !sheet->header.line &&
                           (unknowns->count > 1 || sheet->odd.right) &&
                           unknowns->last_line == sheet->first.line;
    return wn_fail_unknowns(unknowns, sheet->reader,
                            only_first_line ? "; if this line is no row, give `header='yes'`" : "");
}

static wn_symbol symbol_of(const wn_legend *legend, wn_value value) {
    wn_symbol symbol = wn_legend_find(legend, value.code);
    return symbol.role ? symbol : wn_legend_meaning(legend, value);
}

static bool is_dot(wn_value value, wn_symbol symbol) {
    return symbol.role == WN_ROLE_OPEN &&
           (value.code == WN_NUMBER || value.code == '.' || wn_is_digit((int)value.code));
}

wend_status wn_sheet_put(wn_sheet *sheet, wn_value value) {
    int64_t place = sheet->row.length + 1;
    if (!wn_is_printable(value.code))
        return wn_fail_stray(sheet->stream, value.code, place, sheet->error);
    wn_symbol symbol = symbol_of(sheet->legend, value);
    if (!symbol.role && !wn_unknowns_add(&sheet->unknowns, value, sheet->stream->line, place))
        return wn_sheet_check_values(sheet);
    if (symbol.role >= WN_ROLE_START || (symbol.located && symbol.role != WN_ROLE_BLANK))
        WN_TRY(add_mark(sheet, value.code, symbol));
    sheet->row.has_dots |= is_dot(value, symbol);
    return append(sheet, symbol);
}

wend_status wn_sheet_put_blank(wn_sheet *sheet) {
    return append(sheet, (wn_symbol){WN_ROLE_BLANK, sheet->legend->ascii[' '].extra_cost, false});
}

/* Whether this is a row of plain cells that a header or the size of its file will end. */
static bool may_go_on(const wn_sheet *sheet) {
    int64_t most = sheet->stream->unread == WEND_NONE ? sheet->header.cols : WEND_MAX_CELLS;
    return !sheet->row.has_blanks && !sheet->row_costs && sheet->row.length <= most;
}

wend_status wn_sheet_put_simple(wn_sheet *sheet, const uint8_t *text, size_t size, size_t *taken) {
    WN_TRY(reserve(sheet, (int64_t)size));
    int64_t place = sheet->row.length;
    *taken = wn_scan(sheet->legend, text, size, false, &sheet->row);
    if (*taken && may_go_on(sheet)) wn_stream_renew(sheet->stream);
    for (size_t i = 0; sheet->row_costs && i < *taken; i++)
        sheet->row_costs[place + i] = sheet->legend->ascii[text[i]].extra_cost;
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

void wn_sheet_learn_bytes(const wn_sheet *sheet, wn_byte_legend *bytes) {
    bytes->first_cost = 256;
    for (int byte = 255; byte >= 0; byte--) {
        wn_value value = bytes->values[byte];
        wn_symbol symbol = bytes->symbols[byte] = symbol_of(sheet->legend, value);
        bytes->is_simple[byte] = wn_is_printable(value.code) && symbol.role &&
                                 symbol.role <= WN_ROLE_SOLID && !symbol.located;
        if (bytes->first_cost == byte + 1 && bytes->is_simple[byte] && is_dot(value, symbol) &&
            symbol.extra_cost + 1 == byte)
            bytes->first_cost = byte;
    }
}

/* Adds 64 bytes if each is its own cost, in loops that the compiler makes into vector code. */
static bool put_own_costs(wn_sheet *sheet, const wn_byte_legend *legend,
                          const uint8_t *restrict bytes) {
    uint8_t least = UINT8_MAX;
    for (int i = 0; i < 64; i++) least = bytes[i] < least ? bytes[i] : least;
    if (least < legend->first_cost || !sheet->row_costs) return false;
    uint8_t *restrict extra_costs = sheet->row_costs + sheet->row.length;
    for (int i = 0; i < 64; i++) extra_costs[i] = (uint8_t)(bytes[i] - 1);
    wn_append_bits(&sheet->row, UINT64_MAX, 0, 64);
    sheet->row.has_dots = true;
    return true;
}

/* Adds the simple bytes at the start of at most 64, and says how many there were. */
static int put_simple_bytes(wn_sheet *sheet, const wn_byte_legend *legend, const uint8_t *bytes,
                            int count) {
    uint64_t open = 0, wall = 0;
    uint8_t extra_costs[64];
    int taken = 0;
    for (; taken < count && legend->is_simple[bytes[taken]]; taken++) {
        wn_symbol symbol = legend->symbols[bytes[taken]];
        open |= (uint64_t)(symbol.role == WN_ROLE_OPEN) << taken;
        wall |= (uint64_t)(symbol.role == WN_ROLE_WALL) << taken;
        extra_costs[taken] = symbol.extra_cost;
    }
    for (int i = 0; i < taken && !sheet->row.has_dots; i++)
        sheet->row.has_dots = is_dot(legend->values[bytes[i]], legend->symbols[bytes[i]]);
    if (sheet->row_costs) memcpy(sheet->row_costs + sheet->row.length, extra_costs, (size_t)taken);
    wn_append_bits(&sheet->row, open, wall, taken);
    return taken;
}

wend_status wn_sheet_put_bytes(wn_sheet *sheet, const wn_byte_legend *legend, const uint8_t *bytes,
                               size_t count) {
    WN_TRY(reserve(sheet, (int64_t)count));
    for (size_t at = 0, taken = 0; at < count; at += taken ? taken : 1) {
        int most = (int)wn_min(64, (int64_t)(count - at));
        taken = most == 64 && put_own_costs(sheet, legend, bytes + at)
                    ? 64
                    : (size_t)put_simple_bytes(sheet, legend, bytes + at, most);
        if (!taken) WN_TRY(wn_sheet_put(sheet, legend->values[bytes[at]]));
    }
    return wn_reader_spend(sheet->reader, count + 1);
}
