/* Sorts the ink that is neither wall nor floor. Pieces of one colour that lie close together are
 * one figure, such as a word or a dashed line. A small coloured figure is a mark. A long one may be
 * a route that was drawn in, which ends.c checks. Anything else in the maze is refused. */
#include "read/image/picture.h"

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

void wn_refuse_colour(const wn_picture *picture, uint32_t colour, const char *what) {
    wn_refuse(picture->load, picture->file,
              "the colour #%06x %s; say what it is, as in `legend='#%06x=open'` (or wall, "
              "solid, start, goal or a cost). The picture's colours are %s",
              colour, what, colour, wn_list_colours(&picture->inks).text);
}

static void add_mark(wn_picture *p, wn_ink_mark mark) {
    /* A dot and its outline are one mark. */
    for (size_t i = 0; !mark.role && i < p->marks.count && i < MOST_OUTLINED; i++)
        if (wn_box_holds(wn_box_grown(p->marks.items[i].box, 1, 1), mark.box) &&
            wn_area(mark.box) > 1)
            return;
    if (p->marks.count == MOST_MARKS) wn_refuse_colour(p, mark.colour, "marks too many places");
    if (!WN_PUSH(&p->load->heap, &p->marks, mark)) wn_lack_memory(p->load);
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

typedef enum meaning { NOTHING, MARK, LINE } meaning;

static bool is_outside(const figure *f) { return 2 * f->inside < f->area; }

static meaning meaning_of(wn_picture *p, const wn_ink *ink, const figure *f) {
    int64_t passage = p->maze.widths.passage;
    bool is_coloured = !wn_is_neutral(ink->colour);
    if (ink->symbol.role) return MARK;
    if (!p->inks.is_exact && passage >= 4 && f->area < SMALLEST_SMOOTHED_MARK) return NOTHING;
    if (is_outside(f) && f->inside <= passage * passage) {
        if (!is_coloured) return NOTHING;
        if (2 * wn_long_side(f->box) <= wn_long_side(p->maze.box)) return MARK; /* an arrow, say */
        /* Long strokes that grow out of the walls may be more of the maze. */
        bool is_stroke = f->touches_wall && 2 * (int64_t)f->area < wn_area(f->box);
        return is_stroke && !wn_box_holds(wn_box_grown(f->box, 1, 1), p->maze.box) ? LINE : NOTHING;
    }
    if (!is_coloured) {
        bool is_lettering = p->maze.found && !f->touches_wall && is_small(p, f) &&
                            3 * (int64_t)f->area < 2 * wn_area(f->box);
        if (!is_lettering) wn_refuse_colour(p, ink->colour, "is neither the floor nor the walls");
        return NOTHING;
    }
    if (!is_small(p, f)) return LINE;
    /* If the colours were taken the wrong way round, the marks are what shows it. */
    if (!f->touches_floor && wn_long_side(f->box) < passage && !clear_outline(p, f->box))
        wn_refuse_colour(p, ink->colour, "marks a place within what seems to be a wall");
    return MARK;
}

/* Measures the ink in each group. */
static void measure_figures(const wn_picture *p, const wn_ink *ink, const wn_components *groups,
                            const wn_plane *floor, figure *figures) {
    WN_FOR_EACH_RUN (run, groups) {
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

static void sort_ink(wn_picture *p, const wn_ink *ink) {
    wn_plane scratch = wn_plane_copy(&ink->pixels, 0);
    wn_plane_grow(&scratch, (int32_t)wn_min(p->maze.widths.passage / 3, LONGEST_JOIN));
    wn_components groups = wn_components_find(&scratch, WN_BY_CORNERS_TOO);
    figure *figures = wn_must_take(p->load, (size_t)groups.count + 1, sizeof *figures);
    wn_plane_combine(&scratch, WN_REPLACE, &p->walls);
    wn_plane_combine(&scratch, WN_ADD, &ink->pixels);
    wn_plane_invert(&scratch); /* it is now the floor */
    measure_figures(p, ink, &groups, &scratch, figures);
    for (int32_t i = 0; i < groups.count; i++) {
        const figure *f = &figures[i];
        meaning found = meaning_of(p, ink, f);
        if (found == MARK)
            add_mark(p, (wn_ink_mark){f->box, ink->colour, ink->symbol.role, is_outside(f)});
        groups.items[i].chosen = found == LINE;
        if (found != LINE || p->line.bits) continue;
        p->line_colour = ink->colour;
        p->line = wn_plane_make(p->load, scratch.rows, scratch.cols);
    }
    wn_components_paint(&groups, &p->line, true);
    wn_components_release(&groups);
    wn_plane_release(&scratch);
    wn_heap_release(&p->load->heap, figures);
}

static void restore_walls(wn_picture *p, const wn_ink *ink) {
    wn_drawn_maze *maze = &p->maze;
    if (!maze->found || maze->widths.passage < 4) return;
    wn_plane rim = wn_plane_copy(&ink->pixels, 0);
    wn_plane_grow(&rim, p->inks.is_exact ? 0 : 2);

    /* A dot that overlaps a wall hides a piece of it. That is put back if it is shorter than a
     * passage is wide. */
    int32_t longest = maze->upright ? maze->widths.passage - 1 : 2 * maze->widths.passage / 3;
    wn_plane hidden = wn_plane_copy(&maze->walls, 0);
    wn_plane_combine(&hidden, WN_REMOVE, &rim);
    wn_plane_close(&hidden, (int32_t)wn_min(longest, 4 * maze->widths.wall + 16));
    wn_plane_combine(&hidden, WN_INTERSECT, &ink->pixels);
    if (p->line.bits) wn_plane_combine(&hidden, WN_REMOVE, &p->line);

    /* Where a mark was smoothed or compressed, its rim may be as dark as a wall, and bar the
     * passage. So whatever is well thinner than the walls is cleared from the rim. */
    wn_plane thin =
        wn_plane_open(&maze->walls, (int32_t)wn_min(wn_max(maze->widths.wall - 1, 1), 3));
    wn_plane_combine(&thin, WN_REMOVE, &rim);
    wn_plane_combine(&maze->walls, WN_ADD, &thin);
    wn_plane_combine(&maze->walls, WN_ADD, &hidden);
    wn_plane_release(&thin);
    wn_plane_release(&hidden);
    wn_plane_release(&rim);
}

void wn_find_marks(wn_picture *picture) {
    const wn_inks *inks = &picture->inks;
    for (const wn_ink *ink = inks->items; ink < inks->items + inks->count; ink++) {
        wn_role role = ink->symbol.role;
        if (role != WN_UNDEFINED && role != WN_ROLE_START && role != WN_ROLE_GOAL) continue;
        sort_ink(picture, ink);
        restore_walls(picture, ink);
    }
}
