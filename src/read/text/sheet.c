#include "read/text/sheet.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "read/text/cells.h"

wn_sheet wn_sheet_make(wend_reader *reader) {
    return (wn_sheet){.reader = reader,
                      .legend = reader->legend,
                      .blanks = WN_BLANKS_NONE,
                      .heap = wn_heap_make(&reader->heap.allocator, NULL)};
}

void wn_sheet_destroy(wn_sheet *sheet) {
    wend_map_destroy(sheet->direct);
    wn_heap_destroy(&sheet->heap);
}

static void point_at_row(wn_sheet *sheet) {
    sheet->row.open = sheet->open + sheet->word;
    sheet->row.wall = sheet->wall + sheet->word;
    if (!sheet->row.length) sheet->row.open[0] = sheet->row.wall[0] = 0;
}

static wend_status grow(wn_sheet *sheet, int64_t needed, wend_error *error) {
    size_t words = (size_t)wn_max(needed, 2 * sheet->word_capacity);
    uint64_t *open = wn_heap_resize(&sheet->heap, sheet->open, words, sizeof *open);
    if (!open) return wn_fail_memory(error);
    sheet->open = open;
    uint64_t *wall = wn_heap_resize(&sheet->heap, sheet->wall, words, sizeof *wall);
    if (!wall) return wn_fail_memory(error);
    sheet->wall = wall;
    if (sheet->legend->has_costs) {
        uint8_t *costs = wn_heap_resize(&sheet->heap, sheet->extra_costs, words, 64);
        if (!costs) return wn_fail_memory(error);
        sheet->extra_costs = costs;
    }
    sheet->word_capacity = (int64_t)words;
    point_at_row(sheet);
    return WEND_OK;
}

/* Room for `count` more cells in this row, and for the first word of the next. */
WN_INLINE wend_status reserve(wn_sheet *sheet, int64_t count, wend_error *error) {
    int64_t needed = sheet->word + ((sheet->row.length + count) >> 6) + 2;
    return WN_LIKELY(needed <= sheet->word_capacity) ? WEND_OK : grow(sheet, needed, error);
}

static wend_status append(wn_sheet *sheet, wn_symbol symbol, wend_error *error) {
    WN_TRY(reserve(sheet, 1, error));
    if (sheet->extra_costs)
        sheet->extra_costs[64 * sheet->word + sheet->row.length] = symbol.extra_cost;
    wn_append_role(&sheet->row, symbol.role);
    return WEND_OK;
}

static wend_status add_mark(wn_sheet *sheet, uint32_t code, wn_role role, wend_error *error) {
    const wn_stream *stream = &sheet->reader->stream;
    if (role == WN_ROLE_START && sheet->start_line)
        return wn_fail_input(error, stream->name, stream->line,
                             "a second start '%c'; the first is on line %" PRId64, (char)code,
                             sheet->start_line);
    if (sheet->mark_count == WN_MOST_MARKS) return wn_fail_marks(stream, error);
    if (role == WN_ROLE_START) sheet->start_line = stream->line;
    wn_mark *marks = wn_heap_grow(&sheet->heap, sheet->marks, &sheet->mark_capacity,
                                  sheet->mark_count + 1, sizeof *marks);
    if (!marks) return wn_fail_memory(error);
    sheet->marks = marks;
    int64_t row = wn_sheet_direct_rows(sheet) + (int64_t)sheet->kept_count;
    marks[sheet->mark_count++] = (wn_mark){(int32_t)row, (int32_t)sheet->row.length, code};
    return WEND_OK;
}

wend_status wn_sheet_put(wn_sheet *sheet, uint32_t code, wend_error *error) {
    const wn_stream *stream = &sheet->reader->stream;
    wn_symbol symbol = wn_legend_find(sheet->legend, code);
    if (symbol.role == WN_UNDEFINED)
        return wn_fail_stray(sheet->legend, code, stream->name, stream->line, sheet->row.length + 1,
                             error);
    if (symbol.role >= WN_ROLE_START || (symbol.located && symbol.role != WN_ROLE_BLANK))
        WN_TRY(add_mark(sheet, code, symbol.role, error));
    sheet->row.has_dots |= wn_is_dot(code);
    sheet->has_floor_dots |= wn_is_dot(code) && symbol.role == WN_ROLE_OPEN;
    return append(sheet, symbol, error);
}

wend_status wn_sheet_put_blank(wn_sheet *sheet, wend_error *error) {
    return append(sheet, (wn_symbol){WN_ROLE_BLANK, sheet->legend->ascii[' '].extra_cost, false},
                  error);
}

/* Whether this is a row of plain cells that a header or the size of its file will end. */
static bool may_go_on(const wn_sheet *sheet) {
    int64_t most = sheet->reader->stream.unread == WEND_NONE ? sheet->header.cols : WEND_MAX_CELLS;
    return !sheet->row.has_blanks && !sheet->extra_costs && sheet->row.length <= most;
}

wend_status wn_sheet_put_simple(wn_sheet *sheet, const uint8_t *text, size_t size, size_t *taken,
                                wend_error *error) {
    WN_TRY(reserve(sheet, (int64_t)size, error));
    int64_t place = 64 * sheet->word + sheet->row.length;
    *taken = wn_scan(sheet->legend, text, size, false, &sheet->row);
    if (*taken && may_go_on(sheet)) wn_stream_renew(&sheet->reader->stream);
    for (size_t i = 0; sheet->extra_costs && i < *taken; i++)
        sheet->extra_costs[place + i] = sheet->legend->ascii[text[i]].extra_cost;
    if (sheet->blanks != WN_BLANKS_FIELDS) return WEND_OK;
    for (size_t i = 0; !sheet->has_floor_dots && i < *taken; i++)
        sheet->has_floor_dots =
            wn_is_dot(text[i]) && sheet->legend->ascii[text[i]].role == WN_ROLE_OPEN;
    return WEND_OK;
}

static wn_kept_row measure_row(wn_sheet *sheet) {
    const wn_bit_row *bits = &sheet->row;
    wn_kept_row row = {
        .word = sheet->word, .line = sheet->reader->stream.line, .length = (int32_t)bits->length};
    if (!bits->has_blanks) {
        row.end = row.symbols = row.length;
        if (bits->length > 1 && !sheet->crowded_line) sheet->crowded_line = row.line;
        return row;
    }
    uint64_t before = 0;
    for (int32_t at = 0; at < row.length; at += 64) {
        uint64_t symbols =
            ~(bits->open[at / 64] & bits->wall[at / 64]) & wn_low_bits(bits->length - at);
        if (symbols & (symbols << 1 | before >> 63) && !sheet->crowded_line)
            sheet->crowded_line = row.line;
        before = symbols;
        if (!symbols) continue;
        if (!row.symbols) row.first = at + wn_lowest_bit(symbols);
        row.end = at + wn_highest_bit(symbols) + 1;
        row.symbols += wn_popcount(symbols);
    }
    return row;
}

/* Whether blanks at the end of a row, or alone on it, are already known to mean nothing. */
static bool drops_padding(const wn_sheet *sheet) {
    if (sheet->blanks == WN_BLANKS_FIELDS) return sheet->has_floor_dots;
    return sheet->row.has_dots || sheet->blanks == WN_BLANKS_NONE;
}

static bool can_go_direct(const wn_sheet *sheet, const wn_kept_row *row) {
    int64_t cols = sheet->direct ? sheet->direct->cols : sheet->header.cols;
    return !sheet->kept_count && !sheet->extra_costs && row->symbols == row->end &&
           (row->end == row->length || drops_padding(sheet)) &&
           (cols ? row->end == cols : row->end <= WEND_MAX_CELLS);
}

/* Counts the memory of a row, unless a header or the size of its file shows that such rows end. */
static wend_status take_on_trust(wn_sheet *sheet, const wn_kept_row *row, int64_t bytes,
                                 wend_error *error) {
    const wn_stream *stream = &sheet->reader->stream;
    if (row->symbols && (sheet->header.line || stream->unread != WEND_NONE)) return WEND_OK;
    sheet->on_trust += bytes;
    if (sheet->on_trust <= WN_ON_TRUST) return WEND_OK;
    return wn_fail_input(error, stream->name, row->line, "the rows take over %d MB, the limit %s",
                         WN_ON_TRUST_IN_MB,
                         row->symbols ? "for a pipe without a header; name the map as a file"
                                      : "for lines of only blanks");
}

/* Deep in a huge map, rows with no solid cell leave the open plane untouched until the end. That
 * halves the memory of an input that proves too large, or cut short. */
static bool can_be_lean(const wn_sheet *sheet) {
    enum { FIRST_LEAN_WORD = 1 << 21 };
    const wend_map *map = sheet->direct;
    if (map->rows * map->stride < FIRST_LEAN_WORD || map->stride == 1 ||
        (sheet->lean_count && sheet->first_lean + sheet->lean_count < map->rows))
        return false;
    uint64_t solid = 0;
    for (int64_t at = 0; at < map->stride; at++)
        solid |= ~(sheet->row.open[at] | sheet->row.wall[at]) & wn_low_bits(map->cols - at * 64);
    return !solid;
}

static wend_status add_direct(wn_sheet *sheet, const wn_kept_row *row, wend_error *error) {
    if (!sheet->direct)
        WN_TRY(wn_map_begin(&sheet->heap.allocator, row->end, &sheet->direct, error));
    wend_map *map = sheet->direct;
    sheet->row.open[map->stride - 1] &= wn_low_bits(map->cols % 64);
    sheet->row.wall[map->stride - 1] &= wn_low_bits(map->cols % 64);
    bool lean = can_be_lean(sheet);
    if (lean && !sheet->lean_count++) sheet->first_lean = map->rows;
    size_t bytes = (size_t)map->stride * sizeof(uint64_t);
    WN_TRY(take_on_trust(sheet, row, (lean ? 1 : 2) * (int64_t)bytes, error));
    WN_TRY(wn_add_read_row(map, &sheet->reader->stream, sheet->header.rows, error));
    int64_t word = (map->rows - 1) * map->stride;
    if (!lean) memcpy(map->open + word, sheet->row.open, bytes);
    memcpy(map->wall + word, sheet->row.wall, bytes);
    return WEND_OK;
}

static wend_status keep(wn_sheet *sheet, wn_kept_row row, wend_error *error) {
    const wn_stream *stream = &sheet->reader->stream;
    if (row.symbols)
        WN_TRY(wn_check_input_size(stream, row.line, sheet->filled_rows, row.symbols, error));
    /* Every other character may be a separator, and each row rounds up to a word. */
    if (sheet->word - (int64_t)sheet->kept_count > 2 * WEND_MAX_CELLS / 64)
        return wn_fail_input(error, stream->name, row.line,
                             "the map is over the limit of %" PRId64 " cells and blanks",
                             2 * WEND_MAX_CELLS);
    int64_t words = row.length / 64 + 1;
    int64_t word_bytes = 2 * sizeof(uint64_t) + (sheet->extra_costs ? 64 : 0);
    WN_TRY(take_on_trust(sheet, &row, words * word_bytes + (int64_t)sizeof row, error));
    wn_kept_row *kept = wn_heap_grow(&sheet->heap, sheet->kept, &sheet->kept_capacity,
                                     sheet->kept_count + 1, sizeof *kept);
    if (!kept) return wn_fail_memory(error);
    sheet->kept = kept;
    kept[sheet->kept_count++] = row;
    sheet->word += words;
    sheet->has_blanks |= sheet->row.has_blanks;
    sheet->has_inner_blanks |= row.symbols < row.end;
    return WEND_OK;
}

wend_status wn_sheet_end_row(wn_sheet *sheet, wend_error *error) {
    if (!sheet->row.length) return WEND_OK;
    WN_TRY(sheet->reader->stream.failure);
    wn_kept_row row = measure_row(sheet);
    if (sheet->row_spacer.line && sheet->row_spacer.place < row.end && !sheet->spacer.line)
        sheet->spacer = sheet->row_spacer;
    if (row.symbols) {
        if (!sheet->filled_rows++) sheet->first_line = row.line;
        sheet->last_line = row.line;
        wn_stream_renew(&sheet->reader->stream);
        WN_TRY(can_go_direct(sheet, &row) ? add_direct(sheet, &row, error)
                                          : keep(sheet, row, error));
    } else if (!drops_padding(sheet) && !sheet->row_spacer.line) {
        sheet->blank_rows += row.length >= sheet->header.cols;
        WN_TRY(keep(sheet, row, error));
    }
    sheet->row_spacer.line = 0;
    sheet->row.length = 0;
    sheet->row.has_blanks = false;
    point_at_row(sheet);
    return WEND_OK;
}

static wend_status read_special(wn_sheet *sheet, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    uint32_t code = 0;
    size_t bytes = wn_stream_peek_character(stream, &code);
    stream->at += bytes;
    if (!wn_is_blank((int)code) || wn_legend_has(sheet->legend, code))
        return wn_sheet_put(sheet, code, error);
    if (!sheet->row_spacer.line)
        sheet->row_spacer = (wn_spacer){stream->line, sheet->row.length, code};
    return wn_sheet_put_blank(sheet, error);
}

wend_status wn_sheet_read_line(wn_sheet *sheet, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    for (int byte; (byte = wn_stream_byte(stream)) != WN_END && !wn_is_line_end(byte);) {
        size_t taken = 0;
        if (wn_legend_is_simple(sheet->legend, (uint8_t)byte))
            WN_TRY(wn_sheet_put_simple(sheet, stream->at, wn_stream_size(stream), &taken, error));
        else WN_TRY(read_special(sheet, error));
        stream->at += taken;
    }
    WN_TRY(wn_sheet_end_row(sheet, error));
    if (wn_stream_take_line_end(stream) && *stream->at == '\n') wn_stream_skip_empty_lines(stream);
    return WEND_OK;
}

bool wn_sheet_is_full(const wn_sheet *sheet) {
    int64_t rows = sheet->filled_rows + (drops_padding(sheet) ? 0 : sheet->blank_rows);
    return sheet->header.line && rows >= sheet->header.rows;
}
