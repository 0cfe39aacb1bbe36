#include "read/text/cells.h"

#include <inttypes.h>

#include "read/text/scan.h"

/* So many words of a plane are reserved on a header's word alone. That covers the judges' sizes, so
 * their rows are never copied. */
enum { TRUSTED_WORDS = 1 << 14 };

/* A pipe with no header that outgrows so many words gets all the room that it may have at once. */
enum { MOST_COPIED_WORDS = 1 << 22 };

wend_status wn_check_input_size(const wn_stream *stream, int64_t line, int64_t rows, int64_t cols,
                                wend_error *error) {
    wend_error cause;
    if (wn_check_size(rows, cols, &cause) == WEND_OK) return WEND_OK;
    return wn_fail_input(error, stream->name, line, "%s", cause.message);
}

wend_status wn_fail_marks(const wn_stream *stream, wend_error *error) {
    return wn_stream_fail(stream, error,
                          "the map is over the limit of %d marked cells, such as goals",
                          WN_MOST_MARKS);
}

static int64_t rows_to_reserve(const wend_map *map, const wn_stream *stream, int64_t promised) {
    int64_t rows = map->rows + INT64_C(1);
    if (stream->unread == WEND_NONE)
        return promised ? wn_max(8 * rows, TRUSTED_WORDS / map->stride) : 2 * rows;
    int64_t bytes = stream->unread + (int64_t)wn_stream_size(stream);
    /* Narrow rows take more room than their text, and the rest of the file may not be rows. */
    int64_t fitting = wn_min(rows + 1 + bytes / (map->cols + INT64_C(1)),
                             wn_max(bytes / 32, TRUSTED_WORDS) / map->stride);
    return wn_max(bytes ? 2 * rows : rows + rows / 8, fitting);
}

wend_status wn_add_read_row(wend_map *map, const wn_stream *stream, int64_t promised,
                            wend_error *error) {
    if (WN_UNLIKELY(map->rows == map->row_capacity)) {
        WN_TRY(wn_check_input_size(stream, stream->line, map->rows + INT64_C(1), map->cols, error));
        int64_t most = promised ? promised : WEND_MAX_CELLS / map->cols;
        int64_t rows = rows_to_reserve(map, stream, promised);
        if (!promised && stream->unread == WEND_NONE) {
            most = wn_min(most, WN_ON_TRUST / 8 / map->stride + 1);
            if (rows * map->stride > MOST_COPIED_WORDS) rows = most;
        }
        /* A copy holds the rows twice, so the last is made while they are half of the most. */
        if (2 * rows > most) rows = most;
        WN_TRY(wn_map_reserve_rows(map, (int32_t)rows, error));
    }
    return wn_map_add_rows(map, 1, error);
}

static wend_status fail_cut_short(const wn_stream *stream, int64_t found, int64_t rows,
                                  int64_t cols, wend_error *error) {
    return wn_stream_fail(
        stream, error, "the input ends after %" PRId64 " cell%s of a map of %" PRId64 " x %" PRId64,
        found, wn_plural(found), rows, cols);
}

/* One cell that the kernel leaves: a mark, a wide character or a fault. */
static wend_status read_special(wn_stream *stream, const wn_legend *legend, wend_map *map,
                                wn_bit_row *row, wend_error *error) {
    uint32_t code = 0;
    size_t bytes = wn_stream_peek_character(stream, &code);
    wn_role role = wn_legend_find(legend, code).role;
    wend_cell cell = {map->rows - 1, (int32_t)row->length};
    if (role == WN_UNDEFINED) return wn_fail_stray(stream, code, row->length + 1, error);
    if (role == WN_ROLE_START && map->has_start)
        return wn_stream_fail(stream, error,
                              "a second start; the first is at row %" PRId32 " col %" PRId32,
                              map->start.row, map->start.col);
    if (map->goals.count == WN_MOST_MARKS) return wn_fail_marks(stream, error);
    stream->at += bytes;
    wn_append_role(row, role);
    if (role == WN_ROLE_START) return wend_map_set_start(map, cell, error);
    return role == WN_ROLE_GOAL ? wend_map_add_goal(map, cell, error) : WEND_OK;
}

static wend_status read_row(wn_stream *stream, const wn_legend *legend, int64_t rows, wend_map *map,
                            wend_error *error) {
    WN_TRY(wn_add_read_row(map, stream, rows, error));
    int64_t above = map->rows - 1;
    wn_bit_row row = {.open = map->open + above * map->stride,
                      .wall = map->wall + above * map->stride};
    while (row.length < map->cols) {
        int byte = wn_stream_skip_space(stream);
        if (byte == WN_END)
            return fail_cut_short(stream, above * map->cols + row.length, rows, map->cols, error);
        /* A byte is at most one cell, so this cannot run into the next row. */
        size_t count = (size_t)wn_min((int64_t)wn_stream_size(stream), map->cols - row.length);
        int64_t before = row.length;
        size_t taken = wn_scan(legend, stream->at, count, true, &row);
        stream->at += taken;
        if (row.length > before) wn_stream_renew(stream);
        if (!taken) WN_TRY(read_special(stream, legend, map, &row, error));
    }
    wn_stream_renew(stream);
    return WEND_OK;
}

wend_status wn_read_cells(wn_stream *stream, const wn_legend *legend, int64_t rows, int64_t cols,
                          const wend_allocator *allocator, wend_map **map, wend_error *error) {
    *map = NULL;
    WN_TRY(wn_check_input_size(stream, stream->line, rows, cols, error));
    size_t first_row = (size_t)wn_min(cols, WN_STRETCH / 2);
    if (cols / 64 > TRUSTED_WORDS && wn_stream_peek(stream, first_row) < first_row)
        return wn_stream_fail(
            stream, error, "the input ends within the first row of a map of %" PRId64 " x %" PRId64,
            rows, cols);
    wend_map *made = NULL;
    WN_TRY(wn_map_begin(allocator, (int32_t)cols, &made, error));
    wend_status status = WEND_OK;
    while (status == WEND_OK && made->rows < rows)
        status = read_row(stream, legend, rows, made, error);
    if (status == WEND_OK) *map = made;
    else wend_map_destroy(made);
    return status;
}
