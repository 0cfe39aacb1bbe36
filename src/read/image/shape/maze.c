/* The outside of a maze is what an octagon wider than a passage can reach, from beyond the picture.
 * All else that is no wall is its floor. */
#include "read/image/shape/maze.h"

#include <math.h>

enum {
    MOST_FRAMES = 3,
    MOST_LABELLED_RUNS = 1 << 20, /* in a picture of about one pixel a cell */
    MOST_RUNS_OF_A_FIELD = 1 << 14
};

static bool maze_is_valid(const wn_drawn_maze *maze) {
    if (!maze->found) return !maze->walls.bits && !maze->outside.bits;
    return wn_plane_is_valid(&maze->walls) && wn_plane_is_valid(&maze->outside) &&
           wn_box_holds(wn_whole(&maze->walls), maze->box) && maze->widths.wall >= 1 &&
           maze->widths.passage >= 1;
}

void wn_maze_release(wn_drawn_maze *maze) {
    wn_plane_release(&maze->walls);
    wn_plane_release(&maze->outside);
    *maze = (wn_drawn_maze){0};
}

bool wn_keep_winner(wn_drawn_maze *held, wn_drawn_maze *other, bool other_wins) {
    wn_maze_release(other_wins ? held : other);
    if (other_wins) *held = *other;
    return other_wins;
}

/* Gives the outside all islands that are small beside the largest. */
static void drop_islands(wn_drawn_maze *maze) {
    wn_plane_invert(&maze->outside);
    wn_components islands = wn_components_find(&maze->outside, WN_BY_CORNERS_TOO);
    int32_t largest = wn_components_largest(&islands);
    for (int32_t i = 0; i < islands.count; i++)
        islands.items[i].chosen = islands.items[i].area < largest / 3;
    wn_components_paint(&islands, &maze->outside, false);
    wn_components_paint(&islands, &maze->walls, false);
    wn_components_release(&islands);
    maze->box = wn_plane_bounds(&maze->outside);
    wn_plane_invert(&maze->outside);
}

/* The octagon does not reach into the dents of a jagged outer wall. Such a pocket is floor that is
 * no deeper than it is wide, and it belongs to the outside. */
static void drop_pockets(wn_drawn_maze *maze, wn_plane *floor) {
    wn_plane contact = wn_find_contact(floor, &maze->outside);
    wn_components pieces = wn_components_find(floor, WN_BY_SIDES);
    WN_FOR_EACH_RUN (run, &pieces)
        pieces.items[run->component].overlap += (int32_t)wn_plane_count(&contact, wn_run_box(run));
    int64_t largest = wn_components_largest(&pieces);
    int64_t all = 0;
    for (wn_component *piece = pieces.items; piece < pieces.items + pieces.count; piece++) {
        int64_t mouth = piece->overlap;
        piece->chosen =
            mouth && piece->area < largest / 4 && piece->area <= (mouth + 1) * mouth - 1;
        if (!piece->chosen) all += piece->area;
    }
    maze->connected = 10 * largest >= 9 * all;
    wn_components_paint(&pieces, floor, false);
    wn_components_paint(&pieces, &maze->outside, true);
    wn_components_release(&pieces);
    wn_plane_release(&contact);
}

static bool is_line_drawing(const wn_drawn_maze *maze) {
    return maze->widths.passage >= 2 * maze->widths.wall + 4;
}

/* Obstacles in an open field must not pass for a maze, or the field would be lost. So a shape that
 * is no upright rectangle needs inner walls and few gaps, and a bare box with one gap is a trap. */
static void judge(wn_drawn_maze *maze, const wn_plane *floor) {
    maze->gaps = wn_list_gaps(floor, &maze->outside);
    wn_pixel_box span = wn_box_grown(wn_plane_bounds(floor), 1, 1);
    wn_plane_invert(&maze->outside);
    double perimeter = fmax((double)wn_plane_perimeter(&maze->outside), 1);
    double area = fmax((double)wn_plane_count(&maze->outside, span), 1);
    wn_plane_invert(&maze->outside);
    maze->floor_share = (double)wn_plane_size(floor) / area;
    maze->intricacy = (double)wn_plane_perimeter(floor) /
                      fmin(perimeter, 2.0 * wn_height(span) + 2.0 * wn_width(span));
    double open_share = (double)maze->gaps.length / perimeter;
    maze->found = maze->floor_share > 0.05;
    bool has_few_gaps =
        maze->gaps.count <= WN_FEW_GAPS || (is_line_drawing(maze) && maze->intricacy >= 2.5);
    if (maze->upright)
        maze->found &= open_share <= 0.25 && (maze->gaps.count != 1 || wn_is_intricate(maze));
    else maze->found &= open_share <= 0.15 && has_few_gaps && maze->intricacy >= 1.5;
}

static wn_plane find_floor(const wn_drawn_maze *maze) {
    wn_plane floor = wn_plane_copy(&maze->walls, 0);
    wn_plane_combine(&floor, WN_ADD, &maze->outside);
    wn_plane_invert(&floor);
    return floor;
}

static wn_drawn_maze enclose(const wn_plane *ink, wn_components *parts) {
    wn_drawn_maze maze = {.walls = wn_plane_make(ink->load, ink->rows, ink->cols)};
    wn_pick_walls(parts, &maze);
    int32_t most = wn_short_side(maze.box);
    int32_t side = (int32_t)wn_min(wn_max(4 * maze.widths.passage + 2, most / 8), most + 1);
    maze.outside = wn_find_outside(&maze.walls, side);
    drop_islands(&maze);
    wn_plane floor = find_floor(&maze);
    drop_pockets(&maze, &floor);
    /* The long walls of another shape may form a rectangle too, but there is floor beyond them, or
     * some of the outside within. */
    wn_pixel_box box = maze.box;
    int32_t rim = maze.widths.wall + maze.widths.passage / 2;
    int64_t room = (int64_t)maze.widths.passage * maze.widths.passage;
    maze.upright = wn_find_outer_wall(&maze.walls, &box) &&
                   wn_plane_count(&floor, maze.box) - wn_plane_count(&floor, box) < 4 * room &&
                   wn_plane_count(&maze.outside, wn_box_grown(box, -rim, -rim)) < room;
    if (maze.upright) maze.box = box;
    judge(&maze, &floor);
    wn_plane_release(&floor);
    return maze;
}

/* Takes all the ink as walls, and all beyond `box` as the outside. */
static wn_drawn_maze enclose_in_box(const wn_plane *ink, wn_pixel_box box) {
    wn_drawn_maze maze = {.upright = true, .box = box, .widths = wn_measure_widths(ink, box)};
    maze.walls = wn_plane_copy(ink, 0);
    maze.outside = wn_plane_make(ink->load, ink->rows, ink->cols);
    wn_plane_fill(&maze.outside, box, true);
    wn_plane_invert(&maze.outside);
    wn_plane floor = find_floor(&maze);
    judge(&maze, &floor);
    wn_plane_release(&floor);
    return maze;
}

/* What is left once some ink is dropped must be plainly a maze. Otherwise a frame, say, is the
 * outer wall of a room. */
static void try_the_rest(const wn_plane *ink, wn_components *parts, wn_drawn_maze *maze) {
    wn_drawn_maze rest = enclose(ink, parts);
    wn_keep_winner(maze, &rest, wn_is_intricate(&rest) && rest.gaps.count <= WN_FEW_GAPS);
}

static wn_drawn_maze search_components(const wn_plane *ink) {
    wn_components parts = wn_components_find(ink, WN_BY_CORNERS_TOO);
    wn_drawn_maze maze = enclose(ink, &parts);
    for (int i = 0; i < MOST_FRAMES && !maze.gaps.count && wn_drop_frame(ink, &parts); i++)
        try_the_rest(ink, &parts, &maze);
    if (wn_drop_strays(ink, &parts)) try_the_rest(ink, &parts, &maze);
    wn_components_release(&parts);
    return maze;
}

/* Blocks that are strewn densely up to every edge can seem a small maze with an outside. A frame or
 * a page reaches every edge too, but fills it. */
static bool may_be_chance(const wn_drawn_maze *maze, const wn_plane *ink, wn_pixel_box bounds) {
    return !is_line_drawing(maze) && maze->intricacy < 4 && wn_box_holds(bounds, wn_whole(ink)) &&
           wn_rim_share(ink, bounds) < 1 && wn_plane_bounds(&maze->outside).bottom;
}

/* Whether each corner of the picture has both ink and paper, so that none can be an outside. */
static bool fills_corners(const wn_plane *ink) {
    enum { SIDE = 8 };
    for (int corner = 0; corner < 4; corner++) {
        int32_t top = corner / 2 ? ink->rows - SIDE : 0;
        int32_t left = corner % 2 ? ink->cols - SIDE : 0;
        wn_pixel_box box = {.top = top, .left = left, .bottom = top + SIDE, .right = left + SIDE};
        int64_t count = top < 0 || left < 0 ? 0 : wn_plane_count(ink, box);
        if (count == 0 || count == wn_area(box)) return false;
    }
    return true;
}

wn_drawn_maze wn_find_maze(const wn_plane *ink) {
    wn_drawn_maze maze = {0};
    wn_pixel_box bounds = wn_plane_bounds(ink);
    wn_pixel_box box = bounds;
    bool is_boxed = wn_find_outer_wall(ink, &box) && wn_box_holds(box, bounds);
    /* Labelling a huge fine-grained picture would take many times the memory of its map. Unless it
     * has a margin with something in it, its rim tells enough. */
    int64_t runs = wn_plane_runs(ink);
    bool is_field = !is_boxed && fills_corners(ink); /* of scattered cells, with no maze to find */
    bool is_fine =
        runs > (is_field ? MOST_RUNS_OF_A_FIELD : MOST_LABELLED_RUNS) && 8 * runs > wn_area(bounds);
    bool by_rim = is_fine && (is_boxed || wn_box_holds(wn_box_grown(bounds, 2, 2), wn_whole(ink)));
    if (!by_rim && wn_short_side(bounds) >= 3) maze = search_components(ink);
    if (!maze.found || may_be_chance(&maze, ink, bounds)) wn_maze_release(&maze);
    /* Walls of tiles with seams between them are not connected either. */
    if (!maze.found && is_boxed) maze = enclose_in_box(ink, bounds);
    if (!maze.found) wn_maze_release(&maze);
    WN_ASSERT(maze_is_valid(&maze));
    return maze;
}
