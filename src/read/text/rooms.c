/* Mazes drawn as rooms between posts:
 *
 *     +---+---+
 *     | S     |
 *     +---+   +
 *
 * The lines through the posts cut the text into blocks: posts, edges and rooms. Each block becomes
 * one cell, which is the one symbol in it, or floor if it has none. */
#include <inttypes.h>

#include "read/text/heading.h"

typedef struct lattice {
    int64_t indent;
    int64_t pitch; /* characters from one post to the next */
    int64_t rooms; /* across */
    uint8_t post;
} lattice;

static bool is_post(int byte) { return byte == '+' || byte == 'o' || byte == 'O'; }

/* Reads the lattice off the top line. Whatever lies between posts there is checked as a block. */
static bool find_lattice(wn_span line, lattice *grid) {
    wn_span top = wn_trim(line);
    if (wn_span_size(top) < 3 || !is_post(*top.at) || !wn_span_has(top, '-')) return false;
    const uint8_t *second = memchr(top.at + 1, *top.at, wn_span_size(top) - 1);
    if (!second) return false;
    *grid = (lattice){.indent = top.at - line.at, .pitch = second - top.at, .post = *top.at};
    grid->rooms = ((int64_t)wn_span_size(top) - 1) / grid->pitch;
    return grid->pitch > 1;
}

static bool is_post_line(const lattice *grid, wn_span line) {
    return (int64_t)wn_span_size(line) > grid->indent && line.at[grid->indent] == grid->post;
}

/* An edge that is only partly drawn may be a door, which no single cell can show. */
static int64_t find_broken_edge(const lattice *grid, wn_span line) {
    int64_t inside = grid->pitch - 1;
    for (int64_t at = grid->indent + 1; at + inside <= (int64_t)wn_span_size(line);
         at += grid->pitch) {
        const uint8_t *edge = line.at + at;
        if ((edge[0] == '-' || edge[inside - 1] == '-') &&
            memcmp(edge, edge + 1, (size_t)inside - 1) != 0)
            return at + 1;
    }
    return 0;
}

/* Finds the symbol of each of a line's first `count` blocks, with a space for none. Returns 0, or
 * the place from 1 of a character that does not fit the lattice. */
static int64_t split(const lattice *grid, wn_span line, uint32_t *blocks, int64_t count) {
    bool posts = is_post_line(grid, line);
    int64_t broken = posts ? find_broken_edge(grid, line) : 0;
    for (int64_t i = 0; i < count; i++) blocks[i] = ' ';
    line.end = wn_trim(line).end;
    for (int64_t place = -grid->indent; line.at < line.end && !broken; place++) {
        uint32_t code = *line.at;
        line.at += code < 128 ? 1 : wn_character_at(line.at, wn_span_size(line), &code);
        if (code == ' ') continue;
        bool between = place % grid->pitch != 0;
        int64_t block = place / grid->pitch * 2 + between;
        if (place < 0 || block > 2 * grid->rooms) return grid->indent + place + 1;
        if (block >= count) break;
        bool is_a_post = posts && code == grid->post;
        if ((between && (is_a_post || code == '|')) ||
            (blocks[block] != ' ' && blocks[block] != code))
            return grid->indent + place + 1;
        blocks[block] = is_a_post ? '+' : code;
    }
    return broken;
}

/* Adds a further line of the same rooms, which must have the same edges. Returns as `split`. */
static int64_t merge(const lattice *grid, const uint32_t *line, uint32_t *blocks, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        bool is_room = i % 2;
        if (is_room && blocks[i] == ' ') blocks[i] = line[i];
        if (line[i] != blocks[i] && (!is_room || line[i] != ' '))
            return grid->indent + i / 2 * grid->pitch + is_room + 1;
    }
    return 0;
}

/* Whether a maze's top wall is next, under any titles. */
static bool begins_maze(wn_span text, const wn_legend *legend) {
    wn_span line;
    lattice grid;
    if (legend->options->rooms && wn_is_drawing(text, legend)) return true;
    wn_take_titles(&text, legend);
    return wn_take_filled_line(&text, &line) && find_lattice(line, &grid);
}

static bool shows_every_post(wn_span text, const wn_legend *legend) {
    enum { SAMPLE = 256 };
    uint32_t blocks[SAMPLE];
    uint32_t rooms[SAMPLE];
    bool cut = wn_span_size(text) == WN_LOOK_AHEAD;
    wn_span line;
    lattice grid;
    wn_take_titles(&text, legend);
    do {
        if (!wn_take_line(&text, &line)) return false;
    } while (wn_span_is_empty(wn_trim(line)));
    if (!find_lattice(line, &grid)) return false;
    if (cut && wn_span_is_empty(text)) return !find_broken_edge(&grid, line);
    int64_t post_lines = 0;
    bool after_posts = false;
    bool in_rooms = false;
    do {
        bool posts = is_post_line(&grid, line);
        if (posts && after_posts) return false;
        if (post_lines > 1 && after_posts && wn_span_is_empty(wn_trim(line)) &&
            begins_maze(text, legend))
            break;
        after_posts = posts;
        post_lines += posts;
        if (wn_span_is_empty(wn_trim(line))) continue;
        if (split(&grid, line, in_rooms ? blocks : rooms, SAMPLE)) return false;
        if (!posts && legend->options->rooms && wn_span_has(line, '-')) return false;
        if (in_rooms && !posts && merge(&grid, blocks, rooms, SAMPLE)) return false;
        in_rooms = !posts;
    } while (wn_take_line(&text, &line) && !(cut && wn_span_is_empty(text)));
    /* A single room is a box drawn round a map. */
    return grid.rooms > 1 || post_lines > 2;
}

bool wn_is_rooms(wn_span text, const wn_legend *legend) {
    return shows_every_post(text, legend) ||
           (legend->options->rooms && wn_is_drawing(text, legend));
}

/* `blocks` has room for two lines. */
static wend_status read_lines(wn_sheet *sheet, const lattice *grid, uint32_t *blocks,
                              int64_t count) {
    wn_stream *stream = sheet->stream;
    uint32_t *rooms = blocks + count;
    int64_t rooms_line = 0;
    int64_t last_line = 0;
    bool closed = false;
    for (; wn_stream_byte(stream) != WN_END; wn_stream_take_line_end(stream)) {
        wn_span line = wn_look_at_line(stream);
        WN_TRY(stream->failure);
        stream->at = line.end;
        if (wn_span_is_empty(wn_trim(line))) {
            bool may_end = closed && stream->line == last_line + 1 &&
                           sheet->options->empty_lines != WN_EMPTY_FLOOR;
            sheet->reader->has_more = may_end && begins_maze(wn_look_ahead(stream), sheet->legend);
            if (sheet->reader->has_more) break;
            continue;
        }
        last_line = stream->line;
        bool posts = is_post_line(grid, line);
        int64_t misfit = split(grid, line, posts || rooms_line ? blocks : rooms, count);
        if (!misfit && !posts && rooms_line) misfit = merge(grid, blocks, rooms, count);
        if (misfit)
            return wn_sheet_fail(sheet,
                                 "character %" PRId64 " does not fit a maze of %" PRId64
                                 " rooms across with one symbol each; `format='text'` reads each "
                                 "character as a cell",
                                 misfit, grid->rooms);
        closed = posts && sheet->bottom && blocks[count - 1] != ' ';
        if (!posts && !rooms_line) rooms_line = stream->line;
        if (!posts) continue;
        /* Rooms with no walls at all are a blank line, and still a row. */
        if (!rooms_line) split(grid, (wn_span){line.at, line.at}, rooms, count);
        if (sheet->bottom)
            WN_TRY(wn_sheet_put_row(sheet, rooms, count, rooms_line ? rooms_line : last_line));
        WN_TRY(wn_sheet_put_row(sheet, blocks, count, last_line));
        rooms_line = 0;
    }
    if (closed) return WEND_OK;
    return wn_sheet_fail_at(
        sheet, last_line, "the maze is cut short: no whole line of posts closes it at the bottom");
}

wend_status wn_read_rooms(wn_sheet *sheet, wend_map **map) {
    wn_stream *stream = sheet->stream;
    wn_span text = wn_look_ahead(stream);
    bool is_drawing = sheet->options->rooms && !shows_every_post(text, sheet->legend) &&
                      wn_is_drawing(text, sheet->legend);
    wn_take_titles(&text, sheet->legend);
    WN_TRY(wn_skip_titles(sheet->reader, text.at));
    while (wn_stream_byte(stream) != WN_END && wn_span_is_empty(wn_trim(wn_look_at_line(stream))))
        wn_stream_skip_line(stream);
    if (is_drawing) return wn_read_drawing(sheet, map);
    lattice grid;
    if (!find_lattice(wn_look_at_line(stream), &grid))
        return wn_sheet_fail(sheet, "a maze of rooms begins with a line such as +---+---+");
    WN_TRY(stream->failure);
    int64_t count = 2 * grid.rooms + 1;
    uint32_t *blocks = wn_heap_take(&sheet->heap, (size_t)count, 2 * sizeof *blocks);
    if (!blocks) return wn_fail_memory(sheet->error);
    WN_TRY(read_lines(sheet, &grid, blocks, count));
    if (sheet->options->rooms) return wn_sheet_finish(sheet, map);
    WN_TRY(wn_reader_note(sheet->reader,
                          "A maze of %" PRId64 " x %" PRId64
                          " rooms. Each room, edge and post is a cell, so a step to the next room "
                          "is two moves; `rooms` reads each room as a cell, and `format='text'` "
                          "each character.",
                          (int64_t)sheet->bottom / 2, grid.rooms));
    return wn_sheet_finish(sheet, map);
}
