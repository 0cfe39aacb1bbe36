/* Decides, once every row is in, what the blanks of a sheet mean and so what shape its map has.
 *
 * A map that writes its floor, as '.' or a digit, is strict: its rows must agree. Any other is
 * loose: blanks are its floor, and an editor may have trimmed them from its line ends. */
#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"
#include "read/gaps.h"
#include "read/text/layout.h"

/* Over the rows that have symbols. */
typedef struct extent {
    int64_t first;
    int64_t end;
    int64_t length;
    bool even_ends;
    bool inner_blanks;  /* some row has one between `first` and its own end */
    bool header_spaced; /* every row has as many symbols as the header has columns */
} extent;

static extent measure(const wn_sheet *sheet) {
    int64_t cols = sheet->direct ? sheet->direct->cols : 0;
    extent all = {cols ? 0 : INT64_MAX, cols, cols, true, false, !sheet->crowded_line};
    for (size_t i = 0; i < sheet->kept_count; i++) {
        const wn_kept_row *row = &sheet->kept[i];
        if (!row->symbols) continue;
        all.even_ends &= !all.end || row->end == all.end;
        all.inner_blanks |=
            row->symbols < row->end - row->first || (all.end && row->first != all.first);
        all.header_spaced &= row->symbols == sheet->header.cols;
        all.first = wn_min(all.first, row->first);
        all.end = wn_max(all.end, row->end);
        all.length = wn_max(all.length, row->length);
    }
    return all;
}

static bool is_strict(const wn_sheet *sheet, const extent *all) {
    if (sheet->blanks == WN_BLANKS_FIELDS)
        return sheet->has_floor_dots ||
               (!all->inner_blanks && (sheet->row.has_dots || all->even_ends));
    return sheet->row.has_dots || sheet->blanks == WN_BLANKS_NONE ||
           (all->header_spaced && all->end > sheet->header.cols);
}

static wend_status fail_width(const wn_sheet *sheet, int64_t line, int64_t width, int64_t cols,
                              int64_t other_line, wend_error *error) {
    char reason[96] = "";
    if (sheet->blanks == WN_BLANKS_SPACES && sheet->has_inner_blanks && sheet->crowded_line)
        (void)snprintf(reason, sizeof reason,
                       " (spaces are cells, as line %" PRId64 " has two symbols side by side)",
                       sheet->crowded_line);
    int64_t header_line = sheet->header.line;
    if (header_line && width == sheet->header.rows)
        (void)snprintf(reason, sizeof reason, " (a header gives the rows first, then the columns)");
    return wn_fail_input(error, sheet->reader->stream.name, line,
                         "this row is too %s: it has %" PRId64
                         " cell%s, but the %s on line %" PRId64 " %s %" PRId64 "%s",
                         width < cols ? "short" : "long", width, wn_plural(width),
                         header_line ? "header" : "row", header_line ? header_line : other_line,
                         header_line ? "says" : "has", cols, reason);
}

static wend_status check_no_empty_field(const wn_sheet *sheet, const wn_layout *layout,
                                        const wn_kept_row *row, wend_error *error) {
    if (sheet->blanks != WN_BLANKS_FIELDS || row->symbols == row->end - layout->skip)
        return WEND_OK;
    int64_t at = layout->skip;
    while (!wn_bit(sheet->open + row->word, at) || !wn_bit(sheet->wall + row->word, at)) at++;
    return wn_fail_input(error, sheet->reader->stream.name, row->line,
                         "column %" PRId64 " is empty, in a table that writes its floor as '.' or "
                         "a digit",
                         at + 1);
}

static int64_t width_of(const wn_layout *layout, const wn_kept_row *row) {
    return layout->squeezed ? row->symbols : row->end - layout->skip;
}

static wend_status check_strict_rows(const wn_sheet *sheet, wn_layout *layout, wend_error *error) {
    int64_t agreeing = wn_sheet_direct_rows(sheet);
    layout->cols = sheet->direct ? sheet->direct->cols : sheet->header.cols;
    for (size_t i = 0; i < sheet->kept_count; i++) {
        const wn_kept_row *row = &sheet->kept[i];
        if (!row->symbols) continue;
        WN_TRY(check_no_empty_field(sheet, layout, row, error));
        int64_t width = width_of(layout, row);
        if (!layout->cols) layout->cols = width;
        if (width == layout->cols) {
            agreeing++;
            continue;
        }
        bool first_is_odd = !sheet->header.line && agreeing == 1 && i + 1 < sheet->kept_count &&
                            width_of(layout, row + 1) == width;
        if (first_is_odd)
            return fail_width(sheet, sheet->first_line, layout->cols, width, row->line, error);
        return fail_width(sheet, row->line, width, layout->cols, sheet->first_line, error);
    }
    return WEND_OK;
}

static wend_status plan_strict(const wn_sheet *sheet, const extent *all, wn_layout *layout,
                               wend_error *error) {
    wend_reader *reader = sheet->reader;
    *layout = (wn_layout){.skip = sheet->blanks == WN_BLANKS_FIELDS ? all->first : 0,
                          .squeezed = sheet->blanks == WN_BLANKS_SPACES && !sheet->crowded_line,
                          .blank_row_length = INT64_MAX};
    WN_TRY(check_strict_rows(sheet, layout, error));
    if (layout->skip)
        return wn_reader_note(reader, error, "Left out: %" PRId64 " empty column%s on the left.",
                              layout->skip, wn_plural(layout->skip));
    if (!sheet->has_inner_blanks) return WEND_OK;
    return wn_reader_note(reader, error, "%s",
                          layout->squeezed
                              ? "White space separates the cells."
                              : "Spaces are floor, as some symbols have none between.");
}

/* Like a maze that was printed with a space after each cell, whose walls would all have holes. */
static bool looks_spaced(const wn_sheet *sheet) {
    enum { FEWEST_SYMBOLS = 4 };
    return sheet->blanks == WN_BLANKS_SPACES && !sheet->crowded_line && sheet->kept_count &&
           sheet->kept[0].symbols >= FEWEST_SYMBOLS;
}

static wend_status plan_loose(const wn_sheet *sheet, const extent *all, wn_layout *layout,
                              wend_error *error) {
    int64_t cols = sheet->header.cols;
    *layout = (wn_layout){.cols = cols ? cols : all->length,
                          .blank_row_length = cols ? cols : all->end,
                          .outer_blank_rows = true};
    int64_t padded = sheet->direct && sheet->direct->cols < layout->cols ? sheet->direct->rows : 0;
    for (size_t i = 0; i < sheet->kept_count; i++) {
        const wn_kept_row *row = &sheet->kept[i];
        if (row->end > layout->cols) return fail_width(sheet, row->line, row->end, cols, 0, error);
        padded += row->symbols && row->length < layout->cols;
    }
    if (!padded && !sheet->has_blanks) return WEND_OK;
    if (looks_spaced(sheet))
        WN_TRY(wn_reader_note(sheet->reader, error,
                              "No two symbols are side by side. If spaces only separate the "
                              "cells, write the floor as '.'."));
    return wn_reader_note(sheet->reader, error, "%s are floor%s.",
                          sheet->blanks == WN_BLANKS_FIELDS ? "Empty cells" : "Spaces",
                          padded ? ", and short rows are padded with floor" : "");
}

/* Blanks beyond a maze's outer wall are padding, and must not open a way round it. Makes the map
 * without them, if there are any and it has such a wall. */
static wend_status try_without_padding(const wn_sheet *sheet, const extent *all, wn_layout *layout,
                                       wend_map **map, wend_error *error) {
    wn_layout tight = {.skip = sheet->blanks == WN_BLANKS_FIELDS ? all->first : 0,
                       .blank_row_length = layout->blank_row_length};
    tight.cols = all->end - tight.skip;
    if (tight.cols == layout->cols &&
        wn_layout_rows(sheet, &tight) == wn_layout_rows(sheet, layout))
        return WEND_OK;
    WN_TRY(wn_layout_cells(sheet, &tight, map, error));
    wend_cell gaps[2];
    int64_t count = wn_find_gaps(*map, gaps);
    if (count < 0 || count > 2) {
        wend_map_destroy(*map);
        *map = NULL;
        return WEND_OK;
    }
    *layout = tight;
    return wn_reader_note(sheet->reader, error, "Blanks beyond the outer wall are left out.");
}

/* In a loose map an empty line could have been a row of floor, so skipping one needs a word. */
static wend_status note_skipped_lines(const wn_sheet *sheet, const wend_map *map,
                                      wend_error *error) {
    if (sheet->last_line - sheet->first_line < map->rows) return WEND_OK;
    return wn_reader_note(sheet->reader, error, "Blank lines between the rows are skipped.");
}

static wend_status check_row_count(const wn_sheet *sheet, int64_t rows, wend_error *error) {
    const wn_stream *stream = &sheet->reader->stream;
    const wn_header *header = &sheet->header;
    if (header->line && rows != header->rows)
        return wn_fail_input(error, stream->name, header->line,
                             "the header promises %" PRId64 " row%s, but %s%" PRId64 " follow%s",
                             header->rows, wn_plural(header->rows),
                             rows && rows < header->rows ? "only " : "", rows,
                             rows == 1 ? "s" : "");
    if (!rows) return wn_fail_input(error, stream->name, 0, "the input is empty");
    return WEND_OK;
}

wend_status wn_sheet_finish(wn_sheet *sheet, wend_map **map, wend_error *error) {
    wend_reader *reader = sheet->reader;
    if (!sheet->filled_rows) return check_row_count(sheet, 0, error);
    extent all = measure(sheet);
    bool strict = is_strict(sheet, &all);
    if (sheet->spacer.line && (!strict || sheet->crowded_line || sheet->blanks != WN_BLANKS_SPACES))
        return wn_fail_stray(sheet->legend, sheet->spacer.code, reader->stream.name,
                             sheet->spacer.line, sheet->spacer.place + 1, error);
    wn_layout layout;
    WN_TRY(strict ? plan_strict(sheet, &all, &layout, error)
                  : plan_loose(sheet, &all, &layout, error));
    WN_TRY(check_row_count(sheet, wn_layout_rows(sheet, &layout), error));

    wn_map_open_the_rest(sheet->direct, sheet->first_lean, sheet->lean_count);
    if (!strict && !sheet->header.line)
        WN_TRY(try_without_padding(sheet, &all, &layout, map, error));
    bool all_direct =
        !sheet->kept_count && sheet->direct && sheet->direct->cols == layout.cols && !*map;
    if (all_direct) *map = sheet->direct;
    wend_status status = *map ? WEND_OK : wn_layout_cells(sheet, &layout, map, error);
    if (status == WEND_OK) status = wn_layout_marks(sheet, &layout, *map, error);
    if (all_direct) sheet->direct = NULL;
    WN_TRY(status);

    if (!reader->line) reader->line = sheet->header.line ? sheet->header.line : sheet->first_line;
    if (!strict) WN_TRY(note_skipped_lines(sheet, *map, error));
    bool is_maze =
        !sheet->row.has_dots && !sheet->mark_count && reader->format != WN_FORMAT_MOVINGAI;
    return is_maze ? wn_mark_gaps(reader, *map, error) : WEND_OK;
}
