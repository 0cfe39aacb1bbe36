/* Sorts the ink that is neither wall nor floor. Pieces of one colour that lie close together are
 * one figure, such as a word or a dashed line. A small coloured figure is a mark. A long one may be
 * a route that was drawn in, which ends.c checks. Anything else in the maze is refused. */
#include "read/image/picture.h"
#include "read/image/shape/components.h"

enum {
    MOST_MARKS = 1 << 16,
    MOST_OUTLINED = 16,
    THICKEST_OUTLINE = 5,
    LONGEST_JOIN = 4,
    SMALLEST_SMOOTHED_MARK = 6
};

typedef struct figure {
    wn_pixel_box box;
    int32_t area;
    int32_t inside; /* of its area */
    bool touches_wall;
    bool touches_floor;
} figure;

wend_status wn_refuse_colour(const wn_picture *picture, uint32_t colour, const char *what) {
    return wn_bad(picture->load, picture->file, 0,
                  "the colour #%06x %s; say what it is, as in --legend '#%06x=open' (or wall, "
                  "solid, start, goal or a cost). The picture's colours are %s",
                  colour, what, colour, wn_list_colours(&picture->inks).text);
}

static wend_status add_mark(wn_picture *p, wn_ink_mark mark) {
    /* A dot and its outline are one mark. */
    for (size_t i = 0; !mark.role && i < p->mark_count && i < MOST_OUTLINED; i++)
        if (wn_box_holds(wn_box_grown(p->marks[i].box, 1, 1), mark.box) && wn_area(mark.box) > 1)
            return WEND_OK;
    if (p->mark_count == MOST_MARKS)
        return wn_refuse_colour(p, mark.colour, "marks too many places");
    wn_ink_mark *marks =
        wn_heap_grow(&p->load->heap, p->marks, &p->mark_capacity, p->mark_count + 1, sizeof mark);
    if (!marks) return wn_fail_memory(p->load->error);
    p->marks = marks;
    marks[p->mark_count++] = mark;
    return WEND_OK;
}

/* A mark is about a room across, or stands free on a wide floor. */
static bool is_small(const wn_picture *p, const figure *f) {
    int32_t size = wn_long_side(f->box);
    if (p->maze.found && 2 * size <= 5 * wn_pitch(&p->maze) &&
        3 * size <= wn_long_side(p->maze.box))
        return true;
    return size == 1 || (5 * size <= wn_long_side(p->maze.box) + 4 &&
                         size <= 3 * wn_short_side(f->box) && (!f->touches_wall || !p->maze.found));
}

/* Takes away a ring of the walls' colour that stands free round a mark. Returns whether it did. */
static bool clear_outline(wn_picture *p, wn_pixel_box box) {
    wn_plane *walls = p->maze.found ? &p->maze.walls : &p->walls;
    for (int32_t width = 1; width <= THICKEST_OUTLINE; width++) {
        wn_pixel_box ring = wn_box_grown(box, width, width);
        if (wn_plane_count(walls, ring) < wn_plane_count(walls, wn_box_grown(ring, 1, 1))) continue;
        wn_plane_fill(walls, ring, false);
        return true;
    }
    return false;
}

/* Sets `*is_line` if the figure is too long for a mark. */
static wend_status sort_figure(wn_picture *p, const wn_ink *ink, const figure *f, bool *is_line) {
    wn_ink_mark mark = {f->box, ink->colour, ink->symbol.role, 2 * f->inside < f->area};
    int64_t passage = p->maze.widths.passage;
    bool is_coloured = !wn_is_neutral(ink->colour);
    if (mark.role) return add_mark(p, mark);
    if (!p->inks.is_exact && passage >= 4 && f->area < SMALLEST_SMOOTHED_MARK) return WEND_OK;
    if (mark.is_outside && f->inside <= passage * passage) {
        bool may_point = is_coloured && 2 * wn_long_side(f->box) <= wn_long_side(p->maze.box);
        /* Long strokes that grow out of the walls may be more of the maze. */
        *is_line = is_coloured && !may_point && f->touches_wall &&
                   2 * (int64_t)f->area < wn_area(f->box) &&
                   !wn_box_holds(wn_box_grown(f->box, 1, 1), p->maze.box);
        return may_point ? add_mark(p, mark) : WEND_OK;
    }
    if (!is_coloured) {
        bool is_lettering = p->maze.found && !f->touches_wall && is_small(p, f) &&
                            3 * (int64_t)f->area < 2 * wn_area(f->box);
        return is_lettering
                   ? WEND_OK
                   : wn_refuse_colour(p, ink->colour, "is neither the floor nor the walls");
    }
    *is_line = !is_small(p, f);
    if (*is_line) return WEND_OK;
    /* If the colours were taken the wrong way round, the marks are what shows it. */
    if (!f->touches_floor && wn_long_side(f->box) < passage && !clear_outline(p, f->box))
        return wn_refuse_colour(p, ink->colour, "marks a place within what seems to be a wall");
    return add_mark(p, mark);
}

/* Measures the ink in each group. */
static void measure_figures(const wn_picture *p, const wn_ink *ink, const wn_components *groups,
                            const wn_plane *floor, figure *figures) {
    for (const wn_pixel_run *run = groups->runs; run < groups->runs + groups->run_count; run++) {
        figure *f = &figures[run->component];
        for (int32_t left = run->left, right = 0; left < run->right; left = right) {
            bool inked = wn_plane_has(&ink->pixels, (wend_cell){run->row, left});
            right =
                (int32_t)wn_min(wn_plane_next(&ink->pixels, run->row, left, !inked), run->right);
            if (!inked) continue;
            wn_pixel_box piece = {run->row, left, run->row + 1, right};
            wn_pixel_box round = wn_box_grown(piece, 1, 1);
            f->box = wn_box_union(f->box, piece);
            f->area += right - left;
            f->inside += right - left -
                         (p->maze.found ? (int32_t)wn_plane_count(&p->maze.outside, piece) : 0);
            f->touches_wall = f->touches_wall ||
                              wn_plane_count(p->maze.found ? &p->maze.walls : &p->walls, round);
            f->touches_floor = f->touches_floor || wn_plane_count(floor, round);
        }
    }
}

static wend_status sort_ink(wn_picture *p, const wn_ink *ink) {
    wn_heap *heap = &p->load->heap;
    wn_plane scratch;
    wn_components groups;
    if (!wn_plane_copy(heap, &ink->pixels, 0, &scratch)) return wn_fail_memory(p->load->error);
    wn_plane_grow(&scratch, (int32_t)wn_min(p->maze.widths.passage / 3, LONGEST_JOIN));
    if (!wn_components_find(heap, &scratch, WN_BY_CORNERS_TOO, &groups))
        return wn_fail_memory(p->load->error);
    figure *figures = wn_heap_take_zeroed(heap, (size_t)groups.count + 1, sizeof *figures);
    if (!figures) return wn_fail_memory(p->load->error);
    wn_plane_fill(&scratch, wn_whole(&scratch), true);
    wn_plane_combine(&scratch, WN_REMOVE, &p->walls);
    wn_plane_combine(&scratch, WN_REMOVE, &ink->pixels);
    measure_figures(p, ink, &groups, &scratch, figures);
    for (int32_t i = 0; i < groups.count; i++) {
        WN_TRY(sort_figure(p, ink, &figures[i], &groups.items[i].chosen));
        if (!groups.items[i].chosen || p->line.bits) continue;
        p->line_colour = ink->colour;
        if (!wn_plane_make(heap, scratch.rows, scratch.cols, &p->line))
            return wn_fail_memory(p->load->error);
    }
    wn_components_paint(&groups, &p->line, true);
    wn_components_release(heap, &groups);
    wn_plane_release(heap, &scratch);
    wn_heap_release(heap, figures);
    return WEND_OK;
}

/* Where a mark was smoothed or compressed, its rim may be as dark as a wall, and bar the passage.
 * So whatever is well thinner than the walls is cleared from the rim. */
static bool clear_rim(wn_heap *heap, wn_drawn_maze *maze, wn_plane *rim) {
    wn_plane thick;
    if (!wn_plane_copy(heap, &maze->walls, 0, &thick)) return false;
    wn_plane_open(&thick, (int32_t)wn_min(wn_max(maze->widths.wall - 1, 1), 3));
    wn_plane_combine(rim, WN_REMOVE, &thick);
    wn_plane_combine(&maze->walls, WN_REMOVE, rim);
    wn_plane_release(heap, &thick);
    return true;
}

/* A dot that overlaps a wall hides a piece of it. That is put back if it is shorter than a passage
 * is wide. */
static bool restore_walls(wn_picture *p, const wn_ink *ink) {
    wn_heap *heap = &p->load->heap;
    wn_drawn_maze *maze = &p->maze;
    if (!maze->found || maze->widths.passage < 4) return true;
    int32_t longest = maze->upright ? maze->widths.passage - 1 : 2 * maze->widths.passage / 3;
    wn_plane rim;
    wn_plane hidden;
    if (!wn_plane_copy(heap, &ink->pixels, 0, &rim) ||
        !wn_plane_copy(heap, &maze->walls, 0, &hidden))
        return false;
    wn_plane_grow(&rim, p->inks.is_exact ? 0 : 2);
    wn_plane_combine(&hidden, WN_REMOVE, &rim);
    if (!wn_plane_close(heap, &hidden, (int32_t)wn_min(longest, 4 * maze->widths.wall + 16)) ||
        !clear_rim(heap, maze, &rim))
        return false;
    wn_plane_combine(&hidden, WN_INTERSECT, &ink->pixels);
    if (p->line.bits) wn_plane_combine(&hidden, WN_REMOVE, &p->line);
    wn_plane_combine(&maze->walls, WN_ADD, &hidden);
    wn_plane_release(heap, &hidden);
    wn_plane_release(heap, &rim);
    return true;
}

wend_status wn_find_marks(wn_picture *picture) {
    const wn_inks *inks = &picture->inks;
    for (const wn_ink *ink = inks->items; ink < inks->items + inks->count; ink++) {
        wn_role role = ink->symbol.role;
        if (role != WN_UNDEFINED && role != WN_ROLE_START && role != WN_ROLE_GOAL) continue;
        WN_TRY(sort_ink(picture, ink));
        if (!restore_walls(picture, ink)) return wn_fail_memory(picture->load->error);
    }
    return WEND_OK;
}
