/* Adds each finished row of a sheet to its map, and records what shape.c needs to know of it. */
#include "read/text/blanks.h"
#include "read/text/cells.h"

/* Counts the memory of a row, unless a header or the size of its file shows that such rows end. */
static wend_status take_on_trust(wn_sheet *sheet, bool is_blank, int64_t bytes) {
    if (!is_blank && (sheet->header.line || sheet->stream->unread != WEND_NONE)) return WEND_OK;
    sheet->on_trust += bytes;
    if (sheet->on_trust <= WN_ON_TRUST) return WEND_OK;
    return wn_sheet_fail(sheet, "the rows take over %d MB, the limit %s", WN_ON_TRUST_IN_MB,
                         is_blank ? "for lines of only blanks"
                                  : "for a pipe without a header; name the map as a file");
}

/* The memory of one row with both its planes, or with the walls alone. */
static int64_t row_bytes(const wn_sheet *sheet, bool lean) {
    return (lean ? 8 : 16) * sheet->map->stride + (sheet->row_costs ? sheet->map->cols : 0);
}

/* Deep in a huge map, rows of only floor and walls leave the open plane untouched until the end.
 * That halves the memory of an input that proves too large, or cut short. */
static bool can_be_lean(const wn_sheet *sheet, int64_t length) {
    enum { FIRST_LEAN_WORD = 1 << 21 };
    const wend_map *map = sheet->map;
    if (map->rows * map->stride < FIRST_LEAN_WORD || map->stride == 1 || length < map->cols ||
        (sheet->lean_count && sheet->first_lean + sheet->lean_count < map->rows))
        return false;
    uint64_t others = 0;
    for (int64_t at = 0; at < map->stride; at++)
        others |= ~(sheet->row.open[at] ^ sheet->row.wall[at]) & wn_low_bits(map->cols - at * 64);
    return !others;
}

static void complete_lean_rows(wn_sheet *sheet) {
    wn_map_open_the_rest(sheet->map, sheet->first_lean, sheet->lean_count);
    sheet->lean_count = 0;
}

/* From the second time on it leaves room to spare, so that a triangle is not copied for each row.
 */
static wend_status widen(wn_sheet *sheet, int64_t cols) {
    const wend_map *map = sheet->map;
    if (map && map->cols > sheet->first.right) cols = wn_max(cols, map->cols + map->cols / 2);
    WN_TRY(wn_check_input_size(sheet->stream, sheet->stream->line, map ? map->rows + 1 : 1, cols,
                               sheet->error));
    if (!map) return wn_map_begin(&sheet->heap.allocator, (int32_t)cols, &sheet->map, sheet->error);
    WN_TRY(take_on_trust(sheet, false, map->rows * (cols - map->cols) / 4));
    complete_lean_rows(sheet);
    return wn_crop(sheet, (wn_sheet_area){0, 0, map->rows, cols, 1});
}

/* Writes the last row of one plane. Most rows are as wide as the map, and need no padding. */
WN_INLINE void store_bits(const wend_map *map, uint64_t *plane, const uint64_t *bits,
                          int64_t length) {
    uint64_t *to = plane + (map->rows - 1) * map->stride;
    int64_t last = map->stride - 1;
    if (length < map->cols) {
        wn_copy_bits(to, map->cols, bits, 0, length);
        return;
    }
    /* The next rows are fresh memory, for which each store would otherwise wait. */
    for (int64_t word = 0; word <= last; word += 8) wn_fetch_ahead(to + word, 2048);
    if (last) memcpy(to, bits, (size_t)last * sizeof *to);
    to[last] = bits[last] & wn_low_bits(length % 64);
}

/* Adds the first `length` cells of the current row to the map. */
static wend_status store(wn_sheet *sheet, int64_t length) {
    wend_map *map = sheet->map;
    WN_ASSERT(length <= map->cols);
    if (!length) WN_TRY(wn_reader_spend(sheet->reader, (uint64_t)map->stride));
    bool lean = can_be_lean(sheet, length);
    if (lean && !sheet->lean_count++) sheet->first_lean = map->rows;
    int64_t costs = sheet->row_costs ? map->cols : 0;
    int64_t doubles = sheet->unusual_costs.count ? costs * (int64_t)sizeof(double) : 0;
    if (length) WN_TRY(take_on_trust(sheet, false, row_bytes(sheet, lean) + doubles));
    int32_t capacity = map->row_capacity;
    int64_t promised = map->rows < sheet->header.rows ? sheet->header.rows : 0;
    WN_TRY(wn_add_read_row(map, sheet->stream, promised, sheet->error));
    int64_t row = map->rows - 1;
    if (!lean) store_bits(map, map->open, sheet->row.open, length);
    store_bits(map, map->wall, sheet->row.wall, length);
    if (!costs) return WEND_OK;
    if (map->row_capacity > capacity) {
        uint8_t *grown = wn_heap_resize(&map->heap, map->extra_cost, map->row_capacity, map->cols);
        if (!grown) return wn_fail_memory(sheet->error);
        map->extra_cost = grown;
    }
    memcpy(map->extra_cost + row * costs, sheet->row_costs, (size_t)length);
    memset(map->extra_cost + row * costs + length, sheet->legend->ascii[' '].extra_cost,
           (size_t)(costs - length));
    return WEND_OK;
}

/* A line of blanks is a row if it is as long as the others, and the map has no other floor. */
static int64_t blank_rows(const wn_sheet *sheet) {
    bool is_long = sheet->blank_length >= wn_max(sheet->all.right, sheet->header.cols);
    bool is_floor = !sheet->row.has_dots && sheet->options->empty_lines != WN_EMPTY_SKIP &&
                    sheet->options->empty_lines != WN_EMPTY_SPLIT;
    return is_long && is_floor ? sheet->blank_lines : 0;
}

/* Deals with the lines between the last row and the one on `line`, or the end if that is 0. */
static wend_status pass_empty_lines(wn_sheet *sheet, int64_t line) {
    bool is_between = sheet->has_lines && sheet->last_line && line > sheet->last_line + 1;
    int64_t lines = is_between ? line - sheet->last_line - 1 : 0;
    int64_t rows = blank_rows(sheet);
    bool may_be_nans = sheet->blank_lines && sheet->has_fields && sheet->options->costs;
    if (is_between && sheet->options->empty_lines == WN_EMPTY_FLOOR) rows = lines;
    else if (is_between && (rows || may_be_nans) && !sheet->blank_row_line)
        sheet->blank_row_line = line - 1;
    if (rows < lines) {
        if (!sheet->part++) sheet->gap_line = line - 1;
        sheet->part_rows = 0;
    }
    sheet->blank_lines = 0;
    if (rows) WN_TRY(take_on_trust(sheet, true, rows * row_bytes(sheet, false)));
    while (rows--) WN_TRY(store(sheet, 0));
    return WEND_OK;
}

/* Finds the current row's extent, and returns how many symbols it has. */
static int64_t measure(const wn_bit_row *row, wn_extent *extent) {
    extent->right = row->has_blanks ? 0 : row->length;
    int64_t count = extent->right;
    for (int64_t at = 0; row->has_blanks && at < row->length; at += 64) {
        uint64_t symbols =
            ~(row->open[at / 64] & row->wall[at / 64]) & wn_low_bits(row->length - at);
        if (!symbols) continue;
        if (!count) extent->left = at + wn_lowest_bit(symbols);
        extent->right = at + wn_highest_bit(symbols) + 1;
        count += wn_popcount(symbols);
    }
    return count;
}

static void record(wn_sheet *sheet, wn_extent row, int64_t symbols) {
    int64_t length = sheet->row.length;
    if (sheet->first.right)
        sheet->later = (wn_extent){0, wn_min(sheet->later.left, row.left),
                                   wn_max(sheet->later.right, row.right)};
    else sheet->first = sheet->all = row, sheet->shortest = length;
    if (!sheet->odd.right && row.right != sheet->first.right) sheet->odd = row;
    if (!sheet->hole.right && (symbols < row.right - row.left || row.left != sheet->first.left))
        sheet->hole = row;
    if (row.right > sheet->all.right) sheet->all.line = row.line, sheet->all.right = row.right;
    sheet->all.left = wn_min(sheet->all.left, row.left);
    sheet->shortest = wn_min(sheet->shortest, length);
    sheet->longest = wn_max(sheet->longest, length);
}

/* Gives the features of the current row their row of the map, which comes next. */
static wend_status number_features(wn_sheet *sheet) {
    for (size_t i = 0; i < sheet->options->count; i++) {
        const wn_cells *cells = &sheet->reader->located[i][0];
        for (size_t at = cells->count; at-- > 0 && cells->items[at].row < 0;)
            cells->items[at].row = sheet->map->rows;
    }
    int64_t bytes = sheet->row_features * (int64_t)sizeof(wend_cell);
    sheet->features += sheet->row_features;
    sheet->row_features = 0;
    return take_on_trust(sheet, false, bytes);
}

static wend_status add_row(wn_sheet *sheet, wn_extent row) {
    if (!sheet->map || row.right > sheet->map->cols) WN_TRY(widen(sheet, row.right));
    if (sheet->blank_lines || row.line > sheet->last_line + 1)
        WN_TRY(pass_empty_lines(sheet, row.line));
    if (!sheet->bottom) sheet->top = sheet->map->rows;
    int64_t floor = -sheet->row_features;
    if (sheet->row_features) WN_TRY(number_features(sheet));
    for (size_t i = sheet->marks.count; i-- > 0 && sheet->marks.items[i].cell.row < 0;) {
        sheet->marks.items[i].cell.row = sheet->map->rows;
        sheet->marks.items[i].part = sheet->part;
        floor -= wn_kind_of(sheet->marks.items[i].role) == WEND_OPEN;
    }
    for (int64_t at = 0; !sheet->has_floor && at <= row.right / 64; at++)
        floor += wn_popcount(sheet->row.open[at] & ~sheet->row.wall[at]);
    sheet->has_floor |= floor > 0;
    WN_TRY(store(sheet, row.right));
    sheet->bottom = sheet->map->rows;
    sheet->last_line = row.line;
    sheet->tall_parts += ++sheet->part_rows == 2;
    wn_stream_renew(sheet->stream);
    return WEND_OK;
}

wend_status wn_sheet_end_row(wn_sheet *sheet) {
    int64_t length = sheet->row.length;
    if (!length) return WEND_OK;
    WN_TRY(sheet->stream->failure);
    wn_extent row = {.line = sheet->stream->line};
    int64_t symbols = measure(&sheet->row, &row);
    if (symbols) {
        record(sheet, row, symbols);
        WN_TRY(add_row(sheet, row));
    } else if (length >= wn_max(sheet->all.right, sheet->header.cols)) {
        sheet->blank_length = sheet->blank_lines++ ? wn_min(sheet->blank_length, length) : length;
    }
    sheet->row.length = 0;
    sheet->row.open[0] = sheet->row.wall[0] = 0;
    return WEND_OK;
}

wend_status wn_sheet_close(wn_sheet *sheet) {
    WN_TRY(pass_empty_lines(sheet, 0));
    bool is_cut_short = sheet->map->rows < sheet->header.rows; /* and so will be refused */
    if (!is_cut_short) complete_lean_rows(sheet);
    return WEND_OK;
}

bool wn_sheet_is_full(const wn_sheet *sheet) {
    return sheet->header.line && sheet->map &&
           sheet->map->rows + blank_rows(sheet) >= sheet->header.rows;
}

wend_status wn_sheet_put_row(wn_sheet *sheet, const uint32_t *codes, int64_t count, int64_t line) {
    int64_t current = sheet->stream->line;
    sheet->stream->line = line;
    WN_TRY(wn_sheet_put_codes(sheet, codes, (size_t)count));
    WN_TRY(wn_sheet_end_row(sheet));
    sheet->stream->line = current;
    return WEND_OK;
}
