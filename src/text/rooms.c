/* Mazes drawn as rooms between posts:
 *
 *     +---+---+
 *     | S     |
 *     +---+   +
 *
 * The lines through the posts cut the text into blocks: posts, edges and rooms. Each block becomes
 * one cell, which is the one symbol in it, or floor if it has none. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "text/parsers.h"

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

/* Merges a line into the symbols of its first `count` blocks, where a space stands for none yet.
 * Returns 0, or the place from 1 of a character that does not fit the lattice. */
static int64_t fold(const lattice *grid, wn_span line, uint32_t *blocks, int64_t count) {
    bool posts = is_post_line(grid, line);
    for (int64_t place = -grid->indent; line.at < line.end; place++) {
        uint32_t code = *line.at;
        line.at += code < 128 ? 1 : wn_character_at(line.at, wn_span_size(line), &code);
        if (code == ' ' || (code == '\t' && place > grid->rooms * grid->pitch)) continue;
        bool on_line = place % grid->pitch == 0;
        int64_t block = place / grid->pitch * 2 + !on_line;
        if (place < 0 || block > 2 * grid->rooms) return grid->indent + place + 1;
        if (block >= count) break;
        bool misplaced = !on_line && (code == '|' || (posts && code == grid->post));
        if (misplaced || (blocks[block] != ' ' && blocks[block] != code))
            return grid->indent + place + 1;
        blocks[block] = posts && code == grid->post ? '+' : code;
    }
    return 0;
}

static void clear(uint32_t *blocks, int64_t count) {
    for (int64_t i = 0; i < count; i++) blocks[i] = ' ';
}

bool wn_is_rooms(wn_span text) {
    enum { SAMPLE = 256 };
    uint32_t blocks[SAMPLE];
    wn_span line;
    lattice grid;
    do {
        if (!wn_take_line(&text, &line)) return false;
    } while (wn_span_is_empty(wn_trim(line)));
    if (!find_lattice(line, &grid)) return false;
    int64_t post_lines = 0;
    int64_t since_posts = 1;
    do {
        if (wn_span_is_empty(wn_trim(line))) continue;
        bool posts = is_post_line(&grid, line);
        if (posts && !since_posts) return false;
        if (posts || !since_posts) clear(blocks, SAMPLE);
        post_lines += posts;
        since_posts = posts ? 0 : since_posts + 1;
        if (fold(&grid, line, blocks, SAMPLE)) return false;
    } while (wn_take_line(&text, &line));
    /* A single room is a box drawn round a map. */
    return grid.rooms > 1 || post_lines > 2;
}

static wend_status put_blocks(wn_sheet *sheet, uint32_t *blocks, int64_t count, wend_error *error) {
    for (int64_t i = 0; i < count; i++) WN_TRY(wn_sheet_put(sheet, blocks[i], error));
    clear(blocks, count);
    return wn_sheet_end_row(sheet, error);
}

/* A row of rooms is put when the posts below it are reached, but its errors belong to its line. */
static wend_status put_rooms(wn_sheet *sheet, uint32_t *blocks, int64_t count, int64_t line,
                             wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    int64_t current = stream->line;
    stream->line = line;
    wend_status status = put_blocks(sheet, blocks, count, error);
    stream->line = current;
    return status;
}

static wend_status read_lines(wn_sheet *sheet, const lattice *grid, uint32_t *blocks, int64_t count,
                              wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    int64_t rooms_line = 0;
    for (; wn_stream_byte(stream) != WN_END; wn_stream_take_line_end(stream)) {
        wn_span line = wn_look_at_line(stream);
        stream->at = line.end;
        if (wn_span_is_empty(wn_trim(line))) continue;
        bool posts = is_post_line(grid, line);
        /* A row of rooms with no walls at all is a blank line, and is still a row. */
        if (posts && sheet->filled_rows)
            WN_TRY(put_rooms(sheet, blocks, count, rooms_line ? rooms_line : stream->line, error));
        int64_t misfit = fold(grid, line, blocks, count);
        if (misfit)
            return wn_fail_input(error, stream->name, stream->line,
                                 "character %" PRId64 " does not fit a maze of %" PRId64
                                 " rooms across with one symbol each; --format text reads each "
                                 "character as a cell",
                                 misfit, grid->rooms);
        if (posts) WN_TRY(put_blocks(sheet, blocks, count, error));
        if (posts || !rooms_line) rooms_line = posts ? 0 : stream->line;
    }
    if (!rooms_line && sheet->filled_rows > 1) return WEND_OK;
    return wn_fail_input(error, stream->name, rooms_line ? rooms_line : sheet->first_line,
                         "the maze is cut short: no line of posts closes it at the bottom");
}

wend_status wn_read_rooms(wn_sheet *sheet, wend_map **map, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    while (wn_stream_byte(stream) != WN_END && wn_span_is_empty(wn_trim(wn_look_at_line(stream))))
        wn_stream_skip_line(stream);
    lattice grid;
    if (!find_lattice(wn_look_at_line(stream), &grid))
        return wn_fail_input(error, stream->name, stream->line,
                             "a maze of rooms begins with a line such as +---+---+");
    int64_t count = 2 * grid.rooms + 1;
    uint32_t *blocks = wn_heap_take(&sheet->heap, (size_t)count, sizeof *blocks);
    if (!blocks) return wn_fail_memory(error);
    clear(blocks, count);
    WN_TRY(read_lines(sheet, &grid, blocks, count, error));
    WN_TRY(wn_reader_note(sheet->reader, error,
                          "A maze of %" PRId64 " x %" PRId64 " rooms. Each room, edge and post is "
                          "a cell, so a step to the next room is two moves; --format text reads "
                          "each character as a cell.",
                          sheet->filled_rows / 2, grid.rooms));
    return wn_sheet_finish(sheet, map, error);
}
