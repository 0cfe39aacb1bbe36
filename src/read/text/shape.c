/* Decides, once every row is in, what the blanks of a sheet mean and so what shape its map has.
 *
 * Four rules do it, in this order. Blanks between all symbols only join the cells. Blanks round the
 * symbols are a margin. Blanks outside a closed wall are solid. The rest are floor. Wherever the
 * file could mean two things, it is refused. */
#include <inttypes.h>

#include "read/text/blanks.h"
#include "read/text/cells.h"

#define ROWS_FIRST " (a header gives the rows first, then the columns)"

/* Whether the map has a symbol for its floor, so that no editor can have trimmed a row. Arrows may
 * be all the floor that it has. */
static bool writes_floor(const wn_sheet *sheet) {
    bool has_floor = sheet->has_floor || sheet->features;
    return sheet->row.has_dots || (has_floor && !sheet->hole.right) || !sheet->has_lines;
}

/* With `format='text'` or `format='table'`, every blank that might be floor is floor. */
static bool is_literal(const wn_sheet *sheet) {
    return sheet->options->format == sheet->reader->format;
}

/* The cells in a row of the box whose symbols end at `right`. */
static int64_t width_up_to(wn_sheet_area box, int64_t right) {
    return (right - box.left - 1) / box.pitch + 1;
}

/* Where the symbols of a full row of the box end. */
static int64_t right_of(wn_sheet_area box) { return box.left + (box.cols - 1) * box.pitch + 1; }

static wend_status check_row_count(const wn_sheet *sheet) {
    const wn_header *header = &sheet->header;
    int64_t rows = sheet->map ? sheet->map->rows : 0;
    if (header->line && rows != header->rows)
        return wn_sheet_fail_at(
            sheet, header->line,
            "the header promises %" PRId64 " row%s, but %s%" PRId64 " follow%s%s", header->rows,
            wn_plural(header->rows), rows && rows < header->rows ? "only " : "", rows,
            rows == 1 ? "s" : "", rows == header->cols && rows > 1 ? ROWS_FIRST : "");
    return rows ? WEND_OK : wn_sheet_fail_at(sheet, 0, "the input is empty");
}

/* Whether there is a start and a goal, and no part has both, so that the parts need each other. */
static bool ends_straddle_parts(const wn_sheet *sheet) {
    const wn_sheet_mark *start = NULL;
    bool has_goal = false;
    for (size_t i = 0; i < sheet->marks.count; i++)
        if (sheet->marks.items[i].role == WN_ROLE_START) start = &sheet->marks.items[i];
    for (size_t i = 0; start && i < sheet->marks.count; i++) {
        if (sheet->marks.items[i].role != WN_ROLE_GOAL) continue;
        if (sheet->marks.items[i].part == start->part) return false;
        has_goal = true;
    }
    return has_goal;
}

/* An empty line is skipped unless it could divide two maps, or be a row of floor that was trimmed.
 * A line of blanks is a row of floor unless it would cut through an outer wall. */
static wend_status check_empty_lines(const wn_sheet *sheet, bool framed) {
    if (sheet->header.line || sheet->options->empty_lines) return WEND_OK;
    bool is_open_field = !writes_floor(sheet) && !framed;
    int64_t line = 0;
    if (sheet->tall_parts > 1 && !ends_straddle_parts(sheet)) line = sheet->gap_line;
    if (is_open_field) line = sheet->gap_line;
    if (!line && !is_open_field && !is_literal(sheet) &&
        (sheet->row.has_dots || sheet->bottom - sheet->top > 3))
        line = sheet->blank_row_line;
    if (!line) return WEND_OK;
    return wn_sheet_fail_at(sheet, line,
                            "this blank line may or may not divide two maps; give "
                            "`empty-lines='split'` if it does, or else `empty-lines='skip'`%s",
                            sheet->row.has_dots ? "" : ", or floor if it is a row of floor");
}

/* Cells that were joined by spaces lie a fixed distance apart: "# S   #" is the four cells "#S #".
 * A header, a symbol for floor or an outer wall confirms it. */
static wend_status find_pitch(const wn_sheet *sheet, wn_sheet_area *box) {
    if (!sheet->hole.right || sheet->has_fields) return WEND_OK;
    int64_t pitch = wn_common_pitch(sheet, *box);
    wn_sheet_area inside = {box->top + 1, box->left, box->rows - 2, box->cols, 1};
    if (pitch == 1 && sheet->row.has_dots && inside.rows > 1 && !is_literal(sheet) &&
        wn_common_pitch(sheet, inside) > 1)
        return wn_sheet_fail_at(
            sheet, sheet->hole.line,
            "spaces separate the cells, but not in the first or last row; remove the box round the "
            "map, or give `format='text'` if spaces are floor");
    if (pitch < 2) return WEND_OK;
    if (sheet->header.line && pitch % 2 == 0 && (box->cols - 1) / pitch + 1 < sheet->header.cols)
        pitch = 2;
    int64_t cols = (box->cols - 1) / pitch + 1;
    bool is_walled =
        pitch <= 3 && cols > 2 && box->rows > 2 &&
        wn_is_framed(sheet->map, (wn_sheet_area){box->top, box->left, box->rows, cols, pitch}) &&
        !is_literal(sheet);
    bool is_joined =
        sheet->header.line ? box->cols > sheet->header.cols : sheet->row.has_dots || is_walled;
    if (is_joined) box->cols = cols, box->pitch = pitch;
    if (is_joined || sheet->header.line || is_literal(sheet) || cols < 3 || pitch > 3)
        return WEND_OK;
    return wn_sheet_fail_at(
        sheet, sheet->hole.line,
        "no two symbols are side by side, so spaces may be floor or only separate the cells; write "
        "the floor as '.', or give `format='text'` if every space is floor");
}

/* A header says how much of the margin belongs to the map. */
static void fit_header(const wn_sheet *sheet, wn_sheet_area *box) {
    const wn_header *header = &sheet->header;
    int64_t surplus = sheet->all.right - ((header->cols - 1) * box->pitch + 1);
    if (!writes_floor(sheet) || sheet->hole.right)
        box->left = wn_min(box->left, wn_max(header->indent, surplus));
    box->left += (sheet->all.left - box->left) % box->pitch;
    *box = (wn_sheet_area){0, box->left, sheet->map->rows, header->cols, box->pitch};
}

/* Marks may stand outside a maze, in front of its gaps. They widen the map, which is harmless as
 * long as each has a side to itself, and the sides do not meet. */
static bool has_way_round(const wn_sheet *sheet, wn_sheet_area box) {
    wn_sheet_area walls = wn_area_of_obstacles(sheet->map);
    if (walls.rows < 3 || walls.cols < 3 || !wn_is_framed(sheet->map, walls)) return false;
    int64_t sides = (walls.top > box.top) + (walls.top + walls.rows < box.top + box.rows) +
                    (walls.left > box.left) + (walls.left + walls.cols < box.left + box.cols);
    for (size_t i = 0; i < sheet->marks.count; i++) {
        wend_cell cell = sheet->marks.items[i].cell;
        sides -= cell.row < walls.top || cell.row >= walls.top + walls.rows ||
                 cell.col < walls.left || cell.col >= walls.left + walls.cols;
    }
    return sides < 0 || (walls.rows < box.rows && walls.cols < box.cols);
}

/* Without a symbol for floor or an outer wall, a margin might be floor. */
static wend_status check_margin(const wn_sheet *sheet, bool framed, wn_sheet_area *box) {
    bool is_padded = sheet->shortest > sheet->all.right;
    /* A block of walls and marks has no floor inside it, so what pads it may be its only floor. A
     * table's rows may just end in a separator. */
    bool may_pad_with_floor = is_padded && (!sheet->has_fields || box->rows < sheet->map->rows);
    bool encloses = framed && (sheet->hole.right || !(may_pad_with_floor || is_literal(sheet)));
    if (writes_floor(sheet) || encloses || box->pitch > 1) return WEND_OK;
    if (is_literal(sheet)) {
        *box = (wn_sheet_area){0, 0, sheet->map->rows, sheet->longest, 1};
        return WEND_OK;
    }
    const wn_extent *first = &sheet->first;
    if (box->rows > 2 && wn_abs(sheet->later.left - first->left) > 1 &&
        first->right - first->left == sheet->later.right - sheet->later.left)
        return wn_sheet_fail_at(sheet, first->line,
                                "this row is indented unlike the others; indent them alike, or "
                                "give `format='text'` if the spaces are floor");
    if (has_way_round(sheet, *box))
        return wn_sheet_fail_at(
            sheet, first->line,
            "a symbol lies outside the outer wall, so a route could go round the maze; move it "
            "into a gap, or give `format='text'` if the outside is floor");
    bool is_indented = box->left > 1 && first->left == box->left;
    const char *side = box->left && !is_indented      ? "to the left of"
                       : is_padded && box->rows > 1   ? "to the right of"
                       : box->rows < sheet->map->rows ? "above or below"
                                                      : NULL;
    if (!side) return WEND_OK;
    return wn_sheet_fail_at(sheet, first->line,
                            "the %s %s this map may be floor or a margin; remove them, or give "
                            "`format='%s'` if they are floor",
                            sheet->has_fields ? "empty cells" : "spaces", side,
                            wend_format_name(sheet->reader->format));
}

static wend_status fail_width(const wn_sheet *sheet, wn_sheet_area box, wn_extent row) {
    const wn_header *header = &sheet->header;
    int64_t width = width_up_to(box, row.right);
    int64_t cols = header->line ? header->cols : width_up_to(box, sheet->first.right);
    const char *hint = "";
    if (sheet->hole.right && !sheet->has_fields && box.pitch == 1)
        hint = " (a space is a cell here)";
    if (header->line && width == header->rows && width > 1) hint = ROWS_FIRST;
    return wn_sheet_fail_at(
        sheet, row.line,
        "this row is too %s: it has %" PRId64 " cell%s, but the %s on line %" PRId64 " %s %" PRId64
        "%s",
        width < cols ? "short" : "long", width, wn_plural(width), header->line ? "header" : "row",
        header->line ? header->line : sheet->first.line, header->line ? "says" : "has", cols, hint);
}

/* Rows that write their floor must be equally long and, in a table, full. The exception is a maze
 * whose outer wall is not a rectangle, or is one with spaces for floor too. */
static wend_status check_rows(wn_sheet *sheet, wn_sheet_area box, bool framed) {
    bool strict = writes_floor(sheet);
    bool has_holes = sheet->hole.right && box.pitch == 1;
    bool is_ragged = sheet->odd.right || sheet->later.left > sheet->first.left ||
                     sheet->all.left < sheet->first.left;
    bool sealed = false;
    bool may_have_outside =
        strict ? has_holes || (is_ragged && !framed) : !framed && sheet->shortest < sheet->longest;
    if (may_have_outside && sheet->has_lines) WN_TRY(wn_seal_outside(sheet, !strict, &sealed));
    if (sealed && is_ragged && !framed)
        return wn_reader_note(sheet->reader, "What lies outside the outer wall is solid.");
    if (!strict || (framed && has_holes && !sheet->has_fields)) return WEND_OK;
    if (sheet->has_fields && sheet->hole.right)
        return wn_sheet_fail_at(
            sheet, sheet->hole.line,
            "a cell is empty, in a table that writes its floor as '.' or a number");
    if (sheet->header.line && sheet->first.right != right_of(box))
        return fail_width(sheet, box, sheet->first);
    return sheet->odd.right ? fail_width(sheet, box, sheet->odd) : WEND_OK;
}

static wend_cell cell_in(wn_sheet_area box, wend_cell cell) {
    return (wend_cell){(int32_t)(cell.row - box.top), (int32_t)((cell.col - box.left) / box.pitch)};
}

/* The reader's lists hold only the features yet. */
static void place_features(const wn_sheet *sheet, wn_sheet_area box) {
    if (!sheet->features || (!box.top && !box.left && box.pitch == 1)) return;
    for (size_t i = 0; i < sheet->options->count; i++) {
        const wn_cells *cells = &sheet->reader->located[i][0];
        for (size_t at = 0; at < cells->count; at++)
            cells->items[at] = cell_in(box, cells->items[at]);
    }
}

/* A letter D, E or G that is located, as the end of a link may be, gives way to one that is not. */
static bool has_plain_goal(const wn_sheet *sheet) {
    for (size_t i = 0; i < sheet->marks.count && !sheet->legend->names_goals; i++)
        if (sheet->marks.items[i].role == WN_ROLE_GOAL && !sheet->marks.items[i].located)
            return true;
    return false;
}

/* Two of the letters D, E and G on one map are more likely a door and an exit than two goals. */
static wend_status place_marks(const wn_sheet *sheet, wn_sheet_area box, wend_map *map) {
    uint32_t goal = 0, other_goal = 0;
    bool located_give_way = has_plain_goal(sheet);
    size_t starts = 0;
    for (size_t i = 0; i < sheet->marks.count; i++) {
        wn_sheet_mark mark = sheet->marks.items[i];
        wend_cell cell = cell_in(box, mark.cell);
        wn_cells *cells = mark.located ? wn_reader_cells_of(sheet->reader, mark.code) : NULL;
        if (mark.located && !(cells && WN_PUSH(&sheet->reader->heap, cells, cell)))
            return wn_fail_memory(sheet->error);
        if (mark.role == WN_ROLE_START) WN_TRY(wend_map_set_start(map, cell, sheet->error));
        starts += mark.role == WN_ROLE_START;
        if (mark.role != WN_ROLE_GOAL || (mark.located && located_give_way)) continue;
        WN_TRY(wend_map_add_goal(map, cell, sheet->error));
        if (!goal) goal = mark.code;
        if (mark.code != goal && !sheet->legend->names_goals) other_goal = mark.code;
    }
    if (starts > 1) {
        map->has_start = false;
        WN_TRY(wend_map_set_no_corners(map, "the map marks several starts", sheet->error));
    }
    if (!other_goal) return WEND_OK;
    map->goals.count = 0;
    return wn_reader_doubt_ends(
        sheet->reader, map,
        wn_say("the map has both '%c' and '%c', and either could be its goal", (char)goal,
               (char)other_goal));
}

static void open_blanks(wend_map *map) {
    for (int64_t word = 0; word < map->rows * map->stride; word++)
        map->wall[word] &= ~map->open[word];
}

wend_status wn_sheet_finish(wn_sheet *sheet, wend_map **map) {
    wend_reader *reader = sheet->reader;
    WN_ASSERT(wn_sheet_is_valid(sheet));
    WN_TRY(wn_sheet_check_values(sheet));
    if (sheet->map) WN_TRY(wn_sheet_close(sheet));
    WN_TRY(check_row_count(sheet));
    wn_sheet_area box = {sheet->top, sheet->all.left, sheet->bottom - sheet->top,
                         sheet->all.right - sheet->all.left, 1};
    WN_TRY(find_pitch(sheet, &box));
    bool framed =
        wn_is_framed(sheet->map, box) || (!sheet->hole.right && !sheet->odd.right &&
                                          !sheet->blank_row_line && box.rows > 1 && box.cols > 1);
    WN_TRY(check_empty_lines(sheet, framed));
    if (sheet->header.line) fit_header(sheet, &box);
    else WN_TRY(check_margin(sheet, framed, &box));
    if (sheet->all.right > right_of(box)) return fail_width(sheet, box, sheet->all);
    if (writes_floor(sheet) && box.cols > sheet->all.right)
        return fail_width(sheet, box, sheet->first);

    WN_TRY(wn_check_input_size(sheet->stream, sheet->last_line, box.rows, box.cols, sheet->error));
    WN_TRY(wn_crop(sheet, box));
    WN_TRY(wn_sheet_settle_costs(sheet));
    WN_TRY(check_rows(sheet, box, framed));
    if (sheet->row.has_blanks || !writes_floor(sheet) || reader->options->empty_lines)
        open_blanks(sheet->map);
    *map = sheet->map;
    sheet->map = NULL;
    if (!reader->line) reader->line = sheet->header.line ? sheet->header.line : sheet->first.line;
    if (box.pitch > 1) WN_TRY(wn_reader_note(reader, "Spaces separate the cells."));
    place_features(sheet, box);
    return place_marks(sheet, box, *map);
}
