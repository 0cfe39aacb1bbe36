/* Mazes in lines, which only the option "rooms" reads:
 *
 *     ┌───┬───┐     +---+---+     ┌─┬─┐      ___
 *     │ S │ G │     | S | G |     │ ╵ │     | | |
 *     │   ╵   │     |   +   |     └───┘     |___|
 *     │       │     |       |
 *     └───────┘     +-------+
 *
 * Unlike those of rooms.c, they need not show every post. So the whole drawing is surveyed first.
 * Posts lie in each column that has an upright line or a junction, and in each row that has a level
 * line or a junction. The pitch is the largest that takes all those in. As in rooms.c, each post,
 * edge and room then becomes one cell.
 *
 * In the third form the rooms have no line of their own, and the arms of the posts show the walls.
 * In the fourth, each line holds a row of rooms and the walls below them. */
#include <inttypes.h>

#include "read/text/cells.h"
#include "read/text/heading.h"
#include "read/text/strokes.h"

/* The places of posts along one axis. */
typedef struct posts {
    int64_t first; /* WEND_NONE while there is none */
    int64_t last;
    int64_t pitch;
} posts;

/* A post, an edge or a room. */
typedef struct block {
    uint32_t symbol; /* a space for none */
    uint32_t line;   /* the character of the wall that is drawn in it */
    int64_t drawn;   /* how many of its characters are lines */
    unsigned arms;   /* of a post */
} block;

typedef struct drawing {
    wn_sheet *sheet;
    WN_LIST(uint8_t) text;
    int64_t first_line; /* its number in the input */
    int64_t lines;
    bool has_underscores;
    posts rows;
    posts cols;
    int64_t count; /* of the blocks in a row */
    block *above;  /* three rows of them: posts, rooms and posts */
    block *rooms;
    block *below;
    uint32_t *codes; /* a row for the sheet */
} drawing;

static uint32_t take_code(wn_span *line) {
    uint32_t code = *line->at;
    line->at += code < 128 ? 1 : wn_character_at(line->at, wn_span_size(*line), &code);
    return code;
}

static bool is_roof(wn_span line, const wn_legend *legend) {
    if (!wn_span_has(line, '_') || wn_legend_has(legend, '_')) return false;
    for (line = wn_trim(line); line.at < line.end; line.at++)
        if (*line.at != '_' && *line.at != '.' && *line.at != ' ') return false;
    return true;
}

bool wn_is_drawing(wn_span text, const wn_legend *legend) {
    wn_span line;
    wn_take_titles(&text, legend);
    if (!wn_take_filled_line(&text, &line)) return false;
    if (is_roof(line, legend)) return true;
    line = wn_trim(line);
    uint32_t code = take_code(&line);
    bool is_table = false; /* such as one that begins with -1 */
    for (const char *sign = ",;\t0123456789"; *sign; sign++) is_table |= wn_span_has(line, *sign);
    return wn_arms_of(code) && !is_table && (code > 127 || wn_span_has(line, '-'));
}

/* Takes the lines up to the next empty one. */
static wend_status take_text(drawing *d) {
    wn_sheet *sheet = d->sheet;
    wn_stream *stream = sheet->stream;
    d->first_line = stream->line;
    for (; wn_stream_byte(stream) != WN_END; wn_stream_take_line_end(stream), d->lines++) {
        wn_span line = wn_look_at_line(stream);
        WN_TRY(stream->failure);
        stream->at = line.end;
        if (wn_span_is_empty(wn_trim(line))) break;
        size_t size = (size_t)(wn_trim(line).end - line.at);
        WN_TRY(wn_check_input_size(stream, stream->line, d->lines + 1, (int64_t)size / 3 + 1,
                                   sheet->error));
        uint8_t *text = wn_heap_grow(&sheet->heap, d->text.items, &d->text.capacity,
                                     d->text.count + size + 1, 1);
        if (!text) return wn_fail_memory(sheet->error);
        d->text.items = text;
        memcpy(text + d->text.count, line.at, size);
        d->text.count += size;
        text[d->text.count++] = '\n';
    }
    sheet->reader->has_more = wn_skip_to_content(stream);
    return WEND_OK;
}

static wn_span text_of(const drawing *d) {
    return (wn_span){d->text.items, d->text.items + d->text.count};
}

static void add_post(posts *axis, int64_t place) {
    if (axis->first == WEND_NONE) axis->first = axis->last = place;
    axis->pitch = wn_gcd(axis->pitch, wn_abs(place - axis->first));
    axis->first = wn_min(axis->first, place);
    axis->last = wn_max(axis->last, place);
}

static wend_status survey(drawing *d) {
    wn_span text = text_of(d), line;
    d->rows = d->cols = (posts){.first = WEND_NONE};
    for (int64_t row = 0; wn_take_line(&text, &line); row++) {
        WN_TRY(wn_reader_spend(d->sheet->reader, wn_span_size(line)));
        if (!row) d->has_underscores = is_roof(line, d->sheet->legend);
        bool has_posts = d->has_underscores;
        for (int64_t col = 0; line.at < line.end; col++) {
            unsigned arms = wn_arms_of(take_code(&line));
            has_posts |= arms && arms != WN_UPRIGHT;
            if (arms && arms != WN_LEVEL) add_post(&d->cols, col);
        }
        if (has_posts) add_post(&d->rows, row);
    }
    if (d->rows.first == 0 && d->rows.last == d->lines - 1 && d->rows.pitch && d->cols.pitch)
        return WEND_OK;
    return wn_sheet_fail_at(d->sheet, d->first_line + wn_max(d->lines - 1, 0),
                            "the maze is cut short: its lines close no room, or not the last row");
}

static wend_status fail_at(const drawing *d, int64_t row, int64_t col, const char *cause) {
    return wn_sheet_fail_at(d->sheet, d->first_line + row,
                            "character %" PRId64 " %s, in a maze of %" PRId64 " rooms across",
                            col + 1, cause, d->count / 2);
}

/* The column of a block's first character. */
static int64_t col_of(const drawing *d, int64_t at) {
    return d->cols.first + at / 2 * d->cols.pitch + at % 2;
}

static void clear(const drawing *d, block *blocks) {
    for (int64_t at = 0; at < d->count; at++) blocks[at] = (block){.symbol = ' '};
}

/* Adds the characters of one line to a row of blocks. Underscores go to the row below. */
static wend_status add_line(const drawing *d, wn_span line, int64_t row, block *blocks) {
    WN_TRY(wn_reader_spend(d->sheet->reader, wn_span_size(line) + (uint64_t)d->count));
    for (int64_t col = 0; line.at < line.end; col++) {
        uint32_t code = take_code(&line);
        if (code == ' ') continue;
        int64_t place = col - d->cols.first;
        if (place < 0 || col > d->cols.last) return fail_at(d, row, col, "is outside the walls");
        int64_t at = place / d->cols.pitch * 2 + (place % d->cols.pitch != 0);
        unsigned arms = wn_arms_of(code);
        if (d->has_underscores && (code == '_' || (code == '.' && at % 2 == 0))) {
            d->below[at].drawn++;
            d->below[at].line = '-';
        } else if (arms) {
            if (at % 2 && blocks == d->rooms) return fail_at(d, row, col, "is a line in a room");
            blocks[at].drawn++;
            blocks[at].line = code;
            blocks[at].arms = arms;
        } else {
            if (blocks[at].symbol != ' ' && blocks[at].symbol != code)
                return fail_at(d, row, col, "is a second symbol in one room or wall");
            blocks[at].symbol = code;
        }
    }
    return WEND_OK;
}

/* The wall between two posts that touch, which their arms must agree on. */
static wend_status join(const drawing *d, int64_t row, int64_t at, int side, block *edge) {
    unsigned from = side ? d->above[at].arms : d->below[at - 1].arms;
    unsigned to = side ? d->below[at].arms : d->below[at + 1].arms;
    bool is_wall = from >> side & 1;
    if ((from | to) & WN_BARE_POST || is_wall != (to >> (side + 2) & 1))
        return fail_at(d, row, col_of(d, at),
                       side ? "does not meet the one above it" : "does not meet the one before it");
    edge->line = is_wall ? '+' : 0;
    return WEND_OK;
}

/* A symbol stands in place of an underscore, so the rest of its room must show the wall. Under the
 * last row that is the outer wall. */
static wend_status complete_floors(const drawing *d, int64_t row) {
    for (int64_t at = 1; at < d->count; at += 2) {
        if (d->rooms[at].symbol == ' ') continue;
        if (d->cols.pitch == 2 && row < d->rows.last)
            return fail_at(d, row, col_of(d, at),
                           "hides whether a wall is under it; name the room in `from` or `to`");
        if (d->below[at].drawn || d->cols.pitch == 2)
            d->below[at] = (block){' ', '-', .drawn = d->cols.pitch - 1};
    }
    return WEND_OK;
}

/* Gives the sheet a row of posts, or of rooms that are `height` lines high. Every post is drawn. */
static wend_status put_row(const drawing *d, const block *blocks, int64_t row, int64_t height) {
    bool are_posts = blocks != d->rooms;
    for (int64_t at = 0; at < d->count; at++) {
        block each = blocks[at];
        bool is_post = are_posts && at % 2 == 0;
        if (each.drawn && !is_post && each.drawn != (are_posts ? d->cols.pitch - 1 : height))
            return fail_at(d, row, col_of(d, at), "begins a wall that is only partly drawn");
        uint32_t wall = wn_legend_has(d->sheet->legend, each.line) ? each.line : '+';
        d->codes[at] = each.line || (is_post && each.symbol == ' ') ? wall : each.symbol;
    }
    return wn_sheet_put_row(d->sheet, d->codes, d->count, d->first_line + row);
}

/* Puts the rooms above a line of posts, and then that line. */
static wend_status end_rooms(drawing *d, int64_t row) {
    bool is_flat = d->rows.pitch == 1 && !d->has_underscores;
    for (int64_t at = 0; at < d->count; at++) {
        if (at % 2 && d->cols.pitch == 1) WN_TRY(join(d, row, at, 0, &d->below[at]));
        if (at % 2 == 0 && row && is_flat) WN_TRY(join(d, row, at, 1, &d->rooms[at]));
        if (row == d->rows.last && d->below[at].arms & WN_ARM_DOWN && d->below[at].line > 127)
            return fail_at(d, row, col_of(d, at), "leads down to a row that is missing");
    }
    if (d->has_underscores) WN_TRY(complete_floors(d, row));
    int64_t height = d->has_underscores ? 1 : d->rows.pitch - 1;
    if (row) WN_TRY(put_row(d, d->rooms, row - (d->has_underscores ? 0 : height), height));
    WN_TRY(put_row(d, d->below, row, 1));
    block *spare = d->above;
    d->above = d->below;
    d->below = spare;
    clear(d, d->rooms);
    clear(d, d->below);
    return WEND_OK;
}

wend_status wn_read_drawing(wn_sheet *sheet, wend_map **map) {
    drawing *d = &(drawing){.sheet = sheet};
    WN_TRY(take_text(d));
    WN_TRY(survey(d));
    d->count = (d->cols.last - d->cols.first) / d->cols.pitch * 2 + 1;
    d->above = wn_heap_take(&sheet->heap, (size_t)d->count, 3 * sizeof(block));
    d->codes = wn_heap_take(&sheet->heap, (size_t)d->count, sizeof *d->codes);
    if (!d->above || !d->codes) return wn_fail_memory(sheet->error);
    clear(d, d->rooms = d->above + d->count);
    clear(d, d->below = d->rooms + d->count);
    wn_span text = text_of(d), line;
    for (int64_t row = 0; wn_take_line(&text, &line); row++) {
        bool has_posts = row % d->rows.pitch == 0;
        WN_TRY(add_line(d, line, row, has_posts && !d->has_underscores ? d->below : d->rooms));
        if (has_posts) WN_TRY(end_rooms(d, row));
    }
    return wn_sheet_finish(sheet, map);
}
