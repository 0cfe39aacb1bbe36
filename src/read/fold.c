/* Folds a doubled map into rooms. In a doubled map, every other row and column holds the rooms (R).
 * Between two rooms lies an edge (e), and where edges meet, a post (+):
 *
 *     + e + e +
 *     e R e R e          R R
 *     + e + e +    is    R R    with a thin wall for each inner edge that is a wall
 *     e R e R e
 *     + e + e +
 *
 * Every format is first read as such a map, so this one step serves them all. The outer wall may be
 * left out. Whatever the rooms would lose is an error. */
#include <inttypes.h>

#include "grid/thin_walls.h"
#include "read/squeeze.h"
#include "read/text/blanks.h"

typedef struct folder {
    wend_reader *reader;
    const wend_map *doubled;
    wn_spacing spacing[2]; /* of the map as it was read */
    wend_cell first;       /* where room 0,0 lies in the doubled map */
    int32_t rows;          /* of rooms */
    int32_t cols;
    wend_map *rooms;
} folder;

#define AS_IT_IS "; without `rooms`, each cell is read as it is"

/* A maze that is not the input's first is named by the line on which it begins. */
#define refuse(f, ...)                                                                             \
    wn_reader_fail((f)->reader, (f)->reader->maps_read ? (f)->reader->line : 0, __VA_ARGS__)

static wend_cell doubled_cell(const folder *f, wend_cell room) {
    return (wend_cell){f->first.row + 2 * room.row, f->first.col + 2 * room.col};
}

/* The room in which a cell lies, or else the nearest above it and to its left. */
static wend_cell room_near(const folder *f, wend_cell cell) {
    wn_bounding_box all = {{0, 0}, {f->rows - 1, f->cols - 1}};
    return wn_closest_in_box(
        all, (wend_cell){(cell.row - f->first.row) / 2, (cell.col - f->first.col) / 2});
}

/* For a message: where a cell lies that is no room. */
static wn_phrase place_of(const folder *f, wend_cell cell) {
    wend_cell room = room_near(f, cell), at = doubled_cell(f, room);
    wend_cell next = {room.row + (cell.row > at.row), room.col + (cell.col > at.col)};
    wn_phrase where = wn_say("in the outer wall, by room %" PRId32 ",%" PRId32, room.row, room.col);
    if (cell.row >= at.row && cell.col >= at.col && next.row < f->rows && next.col < f->cols)
        where = wn_say("between rooms %" PRId32 ",%" PRId32 " and %" PRId32 ",%" PRId32, room.row,
                       room.col, next.row, next.col);
    return wn_say("%.100s (row %" PRId32 " col %" PRId32 " without `rooms`)", where.text,
                  wn_before_squeezing(f->spacing[0], cell.row),
                  wn_before_squeezing(f->spacing[1], cell.col));
}

/* The lattice */

static bool has_closed_corners(const wend_map *map, wn_bounding_box box) {
    return !wn_is_open(map, box.least) && !wn_is_open(map, box.most) &&
           !wn_is_open(map, (wend_cell){box.least.row, box.most.col}) &&
           !wn_is_open(map, (wend_cell){box.most.row, box.least.col});
}

static bool stands_outside(const wend_cell *mark, wn_bounding_box box) {
    return mark && (mark->row | mark->col) % 2 &&
           wn_manhattan(*mark, wn_closest_in_box(box, *mark)) == 1;
}

/* A mark may stand outside the outer wall, in front of a gap. It then has a row or a column to
 * itself, in which a map without an outer wall would have it between two rooms. */
static wn_bounding_box box_of_maze(const wend_map *map) {
    wn_sheet_area area = wn_area_of_obstacles(map);
    if (area.rows < 3 || area.cols < 3) return wn_whole_map(map);
    wn_bounding_box walls = {
        {(int32_t)area.top, (int32_t)area.left},
        {(int32_t)(area.top + area.rows - 1), (int32_t)(area.left + area.cols - 1)}};
    bool is_widened = stands_outside(wend_map_start(map), walls) ||
                      stands_outside(wend_map_goals(map, NULL), walls);
    return is_widened && has_closed_corners(map, walls) ? walls : wn_whole_map(map);
}

/* A maze has an outer wall if its corners are closed. */
static wend_status find_lattice(folder *f) {
    wn_bounding_box box = box_of_maze(f->doubled);
    bool has_outer_wall = has_closed_corners(f->doubled, box);
    int32_t rows = box.most.row - box.least.row + 1, cols = box.most.col - box.least.col + 1;
    if (rows % 2 == 0 || cols % 2 == 0 || (has_outer_wall && wn_min(rows, cols) < 3))
        return refuse(f,
                      "this is no maze of rooms: it has %" PRId32 " x %" PRId32
                      " cells, and R x C rooms with their walls take 2R+1 x 2C+1" AS_IT_IS,
                      rows, cols);
    f->first = wn_toward(box.least, 1, has_outer_wall);
    f->rows = rows / 2 + !has_outer_wall;
    f->cols = cols / 2 + !has_outer_wall;
    return WEND_OK;
}

/* The cells */

/* An edge or a post has no length, and so no cost. It may be written as free, as plain floor, or as
 * the terrain of a room beside it. */
static wend_status check_cost(const folder *f, wend_cell cell) {
    const wend_map *map = f->doubled;
    double cost = wn_real_cost(map, cell);
    bool is_lost = cost != 0 && cost != 1;
    for (int heading = 0; is_lost && heading < WN_HEADINGS; heading++) {
        wend_cell beside = wn_toward(cell, heading, 1);
        is_lost = !wn_same_cell(beside, doubled_cell(f, room_near(f, beside))) ||
                  wn_real_cost(map, beside) != cost;
    }
    if (!is_lost) return WEND_OK;
    return refuse(f, "a cost of %g lies %s, but only a room can have a cost", cost,
                  place_of(f, cell).text);
}

/* A route could pass an open post at which a wall ends, and so most maps that are no doubled maze
 * fail here. */
static wend_status check_post(const folder *f, wend_cell post) {
    if (!wn_is_open(f->doubled, post)) return WEND_OK;
    for (int side = 0; side < WN_SIDES; side++)
        if (!wn_is_open(f->doubled, wn_toward(post, 2 * side, 1)))
            return refuse(f, "this is no maze of rooms: a wall ends without a post %s" AS_IT_IS,
                          place_of(f, post).text);
    return check_cost(f, post);
}

/* The edge to the right of a room, or below it. It may be solid only beside a solid room, where no
 * route can break it anyway. */
static wend_status check_edge(const folder *f, wend_cell room, int side) {
    const wend_map *map = f->doubled;
    wend_cell edge = wn_toward(room, 2 * side, 1);
    if (wn_is_open(map, edge)) return check_cost(f, edge);
    if (wn_is_wall(map, edge) || wend_map_kind(map, room) == WEND_SOLID ||
        wend_map_kind(map, wn_toward(room, 2 * side, 2)) == WEND_SOLID)
        return WEND_OK;
    return refuse(f,
                  "the wall %s is solid, but a thin wall can always be broken; make it a wall "
                  "with `legend`, or leave out `rooms`",
                  place_of(f, edge).text);
}

/* Gives a room its cost, and checks what lies to its right and below it. */
static wend_status look_closely(const folder *f, wend_cell room) {
    wend_cell cell = doubled_cell(f, room);
    bool has_right = room.col + 1 < f->cols, has_below = room.row + 1 < f->rows;
    if (has_right && has_below) WN_TRY(check_post(f, wn_toward(cell, 1, 1)));
    if (has_right) WN_TRY(check_edge(f, cell, 0));
    if (has_below) WN_TRY(check_edge(f, cell, 1));
    return wend_map_fill_real_cost(f->rooms, room, 1, 1, wn_real_cost(f->doubled, cell),
                                   &f->reader->failure);
}

enum { STRETCH = 32 };

/* For each of a stretch of rooms, a bit of a plane of the doubled map: that which lies so many
 * cells below the room and to its right. */
static uint64_t gather(const folder *f, const uint64_t *plane, wend_cell first, int down,
                       int right) {
    int64_t place =
        wn_place(f->doubled, doubled_cell(f, first)) + down * wn_row_bits(f->doubled) + right;
    const uint64_t *word = plane + (place >> 6);
    uint64_t bits = word[0] >> (place & 63) | word[1] << 1 << (63 - (place & 63));
    bits &= UINT64_C(0x5555555555555555);
    bits = (bits | bits >> 1) & UINT64_C(0x3333333333333333);
    bits = (bits | bits >> 2) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    bits = (bits | bits >> 4) & UINT64_C(0x00ff00ff00ff00ff);
    bits = (bits | bits >> 8) & UINT64_C(0x0000ffff0000ffff);
    return (bits | bits >> 16) & UINT32_MAX;
}

/* Folds a stretch of rooms at once. Only those with a cost, an open post or a solid edge need a
 * closer look. An edge between two solid rooms is no wall. */
static wend_status fold_stretch(const folder *f, wend_cell first) {
    const uint64_t *open = f->doubled->open, *wall = f->doubled->wall;
    uint64_t rooms = wn_low_bits(wn_min(f->cols - first.col, STRETCH));
    uint64_t opens = gather(f, open, first, 0, 0) & rooms,
             walls = gather(f, wall, first, 0, 0) & rooms;
    int64_t place = wn_place(f->rooms, first);
    f->rooms->open[place / 64] |= opens << place % 64;
    f->rooms->wall[place / 64] |= walls << place % 64;
    uint64_t doubtful = f->doubled->costly_cells ? rooms : gather(f, open, first, 1, 1) & rooms;
    for (int side = 0; side < 2 && first.row + side < f->rows; side++) {
        uint64_t edges = rooms & wn_low_bits(f->cols - first.col - !side);
        uint64_t closed = edges & ~gather(f, open, first, side, !side);
        doubtful |= closed & ~gather(f, wall, first, side, !side);
        closed &= opens | walls | gather(f, open, first, 2 * side, 2 * !side) |
                  gather(f, wall, first, 2 * side, 2 * !side);
        for (; closed; closed &= closed - 1)
            wn_put_thin_wall(f->rooms, wn_toward(first, 0, wn_lowest_bit(closed)), side, true);
    }
    WN_TRY(wn_reader_spend(f->reader, 2 * STRETCH + 16 * (uint64_t)wn_popcount(doubtful)));
    for (; doubtful; doubtful &= doubtful - 1)
        WN_TRY(look_closely(f, wn_toward(first, 0, wn_lowest_bit(doubtful))));
    return WEND_OK;
}

static wend_status fold_cells(const folder *f) {
    wend_error *error = &f->reader->failure;
    WN_TRY(wn_map_add_rows(f->rooms, f->rows, error));
    WN_TRY(wn_reserve_thin_walls(f->rooms, error));
    for (wend_cell room = {0, 0}; room.row < f->rows; room.row++)
        for (room.col = 0; room.col < f->cols; room.col += STRETCH) WN_TRY(fold_stretch(f, room));
    return WEND_OK;
}

/* The marks */

typedef enum leeway {
    IN_A_ROOM,   /* a feature, such as a key or an arrow */
    OR_IN_A_GAP, /* an end, which may be in a gap of the outer wall, or in front of one */
    ANYWHERE     /* the middle of a gap, which is a post if the gap is two rooms wide */
} leeway;

/* Turns a cell of the doubled map into its room. `what` is for the message: "the start". */
static wend_status fold_cell(const folder *f, wend_cell *cell, leeway allowed, const char *what) {
    wend_cell room = room_near(f, *cell), at = doubled_cell(f, room);
    wn_bounding_box inside = {f->first, doubled_cell(f, (wend_cell){f->rows - 1, f->cols - 1})};
    bool faces_room = wn_same_cell(wn_closest_in_box(inside, *cell), at) &&
                      (cell->row == at.row || cell->col == at.col);
    bool is_in_gap = faces_room && !wn_same_cell(*cell, at) &&
                     wn_is_open(f->doubled, wn_toward(at, 2 * wn_side_between(at, *cell), 1));
    if (!wn_same_cell(*cell, at) && allowed < (is_in_gap ? OR_IN_A_GAP : ANYWHERE))
        return refuse(f, "%s lies %s; move it into a room", what, place_of(f, *cell).text);
    *cell = room;
    return wn_reader_spend(f->reader, 4);
}

static wend_status fold_end(const folder *f, wend_cell cell, bool is_start) {
    bool is_assumed = f->doubled->assumed & (is_start ? WEND_ASSUMED_FROM : WEND_ASSUMED_TO);
    WN_TRY(fold_cell(f, &cell, is_assumed ? ANYWHERE : OR_IN_A_GAP,
                     is_start ? "the start" : "the goal"));
    return (is_start ? wend_map_set_start : wend_map_add_goal)(f->rooms, cell, &f->reader->failure);
}

static wend_status fold_marks(const folder *f) {
    const wend_map *map = f->doubled;
    const wend_reader *reader = f->reader;
    if (map->has_start) WN_TRY(fold_end(f, map->start, true));
    for (size_t i = 0; i < map->goals.count; i++) WN_TRY(fold_end(f, map->goals.items[i], false));
    f->rooms->assumed = map->assumed;
    for (size_t i = 0; reader->located && i < reader->options->count; i++) {
        const wn_given_option *given = &reader->options->given[i];
        wn_phrase what = wn_say("a '%.8s'", given->value);
        bool is_feature = wn_locates(given) && wn_is_feature(reader->options, given->entry.code);
        for (const wn_cells *cells = reader->located[i]; cells < reader->located[i] + 2; cells++)
            for (size_t at = 0; at < cells->count; at++)
                WN_TRY(fold_cell(f, &cells->items[at], is_feature ? IN_A_ROOM : OR_IN_A_GAP,
                                 what.text));
    }
    return wend_map_set_no_corners(f->rooms, map->no_corners, &f->reader->failure);
}

static wend_status fold(folder *f) {
    wend_reader *reader = f->reader;
    WN_TRY(find_lattice(f));
    WN_TRY(wn_map_begin(&reader->heap.allocator, f->cols, &f->rooms, &reader->failure));
    WN_TRY(fold_cells(f));
    WN_TRY(fold_marks(f));
    return wn_reader_note(reader,
                          "A maze of %" PRId32 " x %" PRId32 " rooms%s. Each room is a cell, and "
                          "its walls lie between the cells.",
                          f->rows, f->cols, f->first.row ? "" : ", without an outer wall");
}

wend_status wn_fold_into_rooms(wend_reader *reader, wend_map **map) {
    if (wend_map_scale(*map, WEND_SCALE_RESOLUTION) > 0)
        return wn_reader_fail(reader, 0,
                              "`rooms` is for mazes, and this map has a scale in metres");
    if (reader->options->clearance > 0) return wn_fail_thin_clearance(&reader->failure);
    folder f = {.reader = reader};
    WN_TRY(wn_squeeze_blocks(reader, map, f.spacing));
    f.doubled = *map;
    wend_status status = fold(&f);
    wend_map_destroy(*map);
    *map = f.rooms;
    return status;
}
