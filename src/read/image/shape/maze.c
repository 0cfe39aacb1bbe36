/* The outside of a maze is what an octagon wider than a passage can reach, from beyond the picture.
 * All else that is no wall is its floor. */
#include "read/image/shape/maze.h"

#include <math.h>

#include "read/image/shape/strokes.h"

enum {
    MOST_FRAMES = 3,
    MOST_LABELLED_RUNS = 1 << 20, /* in a picture of about one pixel a cell */
    MOST_RUNS_OF_A_FIELD = 1 << 14
};

void wn_maze_release(wn_heap *heap, wn_drawn_maze *maze) {
    wn_plane_release(heap, &maze->walls);
    wn_plane_release(heap, &maze->outside);
    *maze = (wn_drawn_maze){0};
}

/* Gives the outside all islands that are small beside the largest. */
static bool drop_islands(wn_heap *heap, wn_drawn_maze *maze) {
    wn_components islands;
    wn_plane_invert(&maze->outside);
    if (!wn_components_find(heap, &maze->outside, WN_BY_CORNERS_TOO, &islands)) return false;
    int32_t largest = wn_components_largest(&islands);
    for (int32_t i = 0; i < islands.count; i++)
        islands.items[i].chosen = islands.items[i].area < largest / 3;
    wn_components_paint(&islands, &maze->outside, false);
    wn_components_paint(&islands, &maze->walls, false);
    wn_components_release(heap, &islands);
    maze->box = wn_plane_bounds(&maze->outside);
    wn_plane_invert(&maze->outside);
    return true;
}

/* The octagon does not reach into the dents of a jagged outer wall. Such a pocket is floor that is
 * no deeper than it is wide, and it belongs to the outside. */
static bool drop_pockets(wn_heap *heap, wn_drawn_maze *maze, wn_plane *floor) {
    wn_plane contact;
    wn_components pieces;
    if (!wn_find_contact(heap, floor, &maze->outside, &contact) ||
        !wn_components_find(heap, floor, WN_BY_SIDES, &pieces))
        return false;
    wn_components_overlap(&pieces, &contact);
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
    wn_components_release(heap, &pieces);
    wn_plane_release(heap, &contact);
    return true;
}

static bool is_line_drawing(const wn_drawn_maze *maze) {
    return maze->widths.passage >= 2 * maze->widths.wall + 4;
}

/* Obstacles in an open field must not pass for a maze, or the field would be lost. So a shape that
 * is no upright rectangle needs inner walls and few gaps, and a bare box with one gap is a trap. */
static bool judge(wn_heap *heap, wn_drawn_maze *maze, const wn_plane *floor) {
    if (!wn_list_gaps(heap, floor, &maze->outside, &maze->gaps)) return false;
    wn_pixel_box span = wn_box_grown(wn_plane_bounds(floor), 1, 1);
    wn_plane_invert(&maze->outside);
    double perimeter = fmax((double)wn_plane_perimeter(&maze->outside), 1);
    double area = fmax((double)wn_plane_count(&maze->outside, span), 1);
    wn_plane_invert(&maze->outside);
    maze->floor_share = (double)wn_plane_count(floor, wn_whole(floor)) / area;
    maze->intricacy = (double)wn_plane_perimeter(floor) /
                      fmin(perimeter, 2.0 * wn_height(span) + 2.0 * wn_width(span));
    double open_share = (double)maze->gaps.length / perimeter;
    maze->found = maze->floor_share > 0.05;
    bool has_few_gaps =
        maze->gaps.count <= WN_FEW_GAPS || (is_line_drawing(maze) && maze->intricacy >= 2.5);
    if (maze->upright)
        maze->found &= open_share <= 0.25 && (maze->gaps.count != 1 || wn_is_intricate(maze));
    else maze->found &= open_share <= 0.15 && has_few_gaps && maze->intricacy >= 1.5;
    return true;
}

static bool find_floor(wn_heap *heap, const wn_drawn_maze *maze, wn_plane *floor) {
    if (!wn_plane_copy(heap, &maze->walls, 0, floor)) return false;
    wn_plane_combine(floor, WN_ADD, &maze->outside);
    wn_plane_invert(floor);
    return true;
}

static bool enclose(wn_heap *heap, const wn_plane *ink, wn_components *parts, wn_drawn_maze *maze) {
    wn_plane floor;
    *maze = (wn_drawn_maze){0};
    if (!wn_plane_make(heap, ink->rows, ink->cols, &maze->walls)) return false;
    wn_pick_walls(parts, maze);
    int32_t most = wn_short_side(maze->box);
    int32_t side = (int32_t)wn_min(wn_max(4 * maze->widths.passage + 2, most / 8), most + 1);
    if (!wn_find_outside(heap, &maze->walls, side, &maze->outside) || !drop_islands(heap, maze))
        return false;
    if (!find_floor(heap, maze, &floor) || !drop_pockets(heap, maze, &floor)) return false;
    /* The long walls of another shape may form a rectangle too, but there is floor beyond them, or
     * some of the outside within. */
    wn_pixel_box box = maze->box;
    int32_t rim = maze->widths.wall + maze->widths.passage / 2;
    int64_t room = (int64_t)maze->widths.passage * maze->widths.passage;
    maze->upright = wn_find_outer_wall(&maze->walls, &box) &&
                    wn_plane_count(&floor, maze->box) - wn_plane_count(&floor, box) < 4 * room &&
                    wn_plane_count(&maze->outside, wn_box_grown(box, -rim, -rim)) < room;
    if (maze->upright) maze->box = box;
    if (!judge(heap, maze, &floor)) return false;
    wn_plane_release(heap, &floor);
    return true;
}

/* Takes all the ink as walls, and all beyond `box` as the outside. */
static bool enclose_in_box(wn_heap *heap, const wn_plane *ink, wn_pixel_box box,
                           wn_drawn_maze *maze) {
    wn_plane floor;
    *maze = (wn_drawn_maze){.upright = true, .box = box, .widths = wn_measure_widths(ink, box)};
    if (!wn_plane_copy(heap, ink, 0, &maze->walls) ||
        !wn_plane_make(heap, ink->rows, ink->cols, &maze->outside))
        return false;
    wn_plane_fill(&maze->outside, box, true);
    wn_plane_invert(&maze->outside);
    if (!find_floor(heap, maze, &floor) || !judge(heap, maze, &floor)) return false;
    wn_plane_release(heap, &floor);
    return true;
}

/* What is left once some ink is dropped must be plainly a maze. Otherwise a frame, say, is the
 * outer wall of a room. */
static bool try_the_rest(wn_heap *heap, const wn_plane *ink, wn_components *parts,
                         wn_drawn_maze *maze) {
    wn_drawn_maze rest;
    if (!enclose(heap, ink, parts, &rest)) return false;
    bool is_maze = wn_is_intricate(&rest) && rest.gaps.count <= WN_FEW_GAPS;
    wn_maze_release(heap, is_maze ? maze : &rest);
    if (is_maze) *maze = rest;
    return true;
}

static bool search_components(wn_heap *heap, const wn_plane *ink, wn_drawn_maze *maze) {
    wn_components parts;
    if (!wn_components_find(heap, ink, WN_BY_CORNERS_TOO, &parts) ||
        !enclose(heap, ink, &parts, maze))
        return false;
    for (int frames = 0; frames < MOST_FRAMES && !maze->gaps.count && wn_drop_frame(ink, &parts);
         frames++)
        if (!try_the_rest(heap, ink, &parts, maze)) return false;
    if (wn_drop_strays(ink, &parts) && !try_the_rest(heap, ink, &parts, maze)) return false;
    wn_components_release(heap, &parts);
    return true;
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

bool wn_find_maze(wn_heap *heap, const wn_plane *ink, wn_drawn_maze *maze) {
    *maze = (wn_drawn_maze){0};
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
    if (!by_rim && wn_short_side(bounds) >= 3 && !search_components(heap, ink, maze)) return false;
    if (maze->found && may_be_chance(maze, ink, bounds)) maze->found = false;
    /* Walls of tiles with seams between them are not connected either. */
    if (!maze->found && is_boxed) {
        wn_maze_release(heap, maze);
        if (!enclose_in_box(heap, ink, bounds, maze)) return false;
    }
    if (!maze->found) wn_maze_release(heap, maze);
    return true;
}
