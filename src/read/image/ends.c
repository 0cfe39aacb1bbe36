/* The ends of a picture are, in this order of rank: what the legend names, coloured marks in the
 * maze, gaps that a coloured mark points at from outside, and plain gaps. Each rank is used only if
 * it supplies no more ends than are still lacking. */
#include <inttypes.h>

#include "read/image/picture.h"

enum { POINTING_PITCHES = 3 }; /* how far from its gap a mark may be */

typedef struct end {
    wend_cell cell;
    const wn_ink_mark *mark; /* NULL for a plain gap */
} end;

typedef struct finder {
    wn_picture *picture;
    const wn_gaps *gaps;
    bool taken[WN_MOST_GAPS];
    int lacking; /* how many ends the legend left to be found */
    end ends[2 + WN_MOST_GAPS];
    int count;
    bool has_lost_mark; /* one in the maze, but on no open cell */
} finder;

static int64_t distance_to(wn_pixel_box box, wend_cell pixel) {
    return wn_max(wn_max(box.top - pixel.row, pixel.row - box.bottom + 1),
                  wn_max(box.left - pixel.col, pixel.col - box.right + 1));
}

/* The nearest gap within this many pixels, or -1. */
static int gap_near(const finder *f, wn_pixel_box box, int64_t reach) {
    int found = -1;
    for (int i = 0; f->gaps->count <= WN_MOST_GAPS && i < f->gaps->count; i++) {
        int64_t distance = distance_to(box, wn_pixel_of_cell(&f->picture->grid, f->gaps->cells[i]));
        if (distance <= reach) reach = distance, found = i;
    }
    return found;
}

/* The blurred rim of a mark can pass for thin walls all round its room. */
static bool is_shut_by_noise(const wn_picture *p, wend_cell cell) {
    wn_plane open = wn_map_plane(p->load, WEND_OPEN);
    return !p->inks.is_exact && wn_plane_count(&open, wn_box_at(cell, 1)) == 1;
}

/* The cell under the mark's centre, or the gap that it covers or points at. A gap beside a mark is
 * taken, and is no end of its own. */
static bool locate(finder *f, const wn_ink_mark *mark, wend_cell *cell) {
    const wn_picture *p = f->picture;
    const wend_map *map = p->load->map;
    *cell = wn_cell_of_pixel(&p->grid, wn_centre(mark->box));
    bool is_open = !mark->is_outside && wn_is_open(map, *cell) && !is_shut_by_noise(p, *cell);
    int gap = gap_near(f, mark->box,
                       (mark->is_outside ? POINTING_PITCHES : 1) * (int64_t)wn_pitch(&p->maze));
    if (gap < 0) return is_open;
    bool was_taken = f->taken[gap];
    f->taken[gap] = true;
    bool is_on_gap = distance_to(mark->box, wn_pixel_of_cell(&p->grid, f->gaps->cells[gap])) <= 0;
    if (!is_open || (is_on_gap && p->grid.found)) *cell = f->gaps->cells[gap];
    return is_open || !was_taken || mark->role;
}

static void set_named(finder *f) {
    wn_picture *p = f->picture;
    wend_map *map = p->load->map;
    for (size_t i = 0; i < p->marks.count; i++) {
        const wn_ink_mark *mark = &p->marks.items[i];
        wend_cell cell;
        if (!mark->role) continue;
        if (!locate(f, mark, &cell))
            wn_refuse(p->load, p->file,
                      "`legend` makes #%06x an end, but the middle of its mark at pixel x "
                      "%" PRId32 ", y %" PRId32 " is not on the floor of the map",
                      mark->colour, wn_centre(mark->box).col, wn_centre(mark->box).row);
        if (mark->role == WN_ROLE_START && map->has_start)
            wn_refuse(p->load, p->file,
                      "`legend` makes #%06x the start, but that gives more than one; make it "
                      "open, and give `from`",
                      mark->colour);
        wn_must(p->load, (mark->role == WN_ROLE_START ? wend_map_set_start : wend_map_add_goal)(
                             map, cell, p->load->error));
    }
    f->lacking = !map->has_start + !map->goals.count;
}

void wn_set_named_ends(wn_picture *picture) {
    set_named(&(finder){.picture = picture, .gaps = &(wn_gaps){0}});
}

static void add_marks(finder *f, bool outside) {
    const wn_picture *p = f->picture;
    int seen = 0;
    for (size_t i = 0; i < p->marks.count; i++) {
        const wn_ink_mark *mark = &p->marks.items[i];
        if (mark->role || mark->is_outside != outside) continue;
        /* With more marks than ends, they may as well be obstacles or doors. */
        if (!outside && ++seen > f->lacking)
            wn_refuse_colour(p, mark->colour, "is one of more marks than there are ends");
        end *next = &f->ends[f->count];
        if (locate(f, mark, &next->cell)) next->mark = mark, f->count++;
        else f->has_lost_mark |= !outside;
        if (f->count > f->lacking) break;
    }
}

static void add_gaps(finder *f) {
    for (int i = 0; f->gaps->count <= WN_MOST_GAPS && i < f->gaps->count; i++)
        if (!f->taken[i]) f->ends[f->count++] = (end){f->gaps->cells[i], NULL};
}

/* The end of lower rank is the start. A green mark comes first, then a gap or a mark outside, then
 * a mark in the maze; of two alike, the first in reading order. */
static int64_t rank_of(const wend_map *map, end e) {
    double hue = e.mark ? wn_hue(e.mark->colour) : 0;
    int64_t rank = hue >= 70 && hue <= 170 ? 0 : (e.mark && !e.mark->is_outside ? 2 : 1);
    return rank << 40 | wn_place(map, e.cell);
}

/* Makes it the start if the map lacks one, and else the goal. */
static void set_end(wn_load *load, end e) {
    bool is_goal = load->map->has_start;
    wn_must(load,
            (is_goal ? wend_map_add_goal : wend_map_set_start)(load->map, e.cell, load->error));
    if (e.mark && load->options->rooms) /* its room is not known yet */
        wn_must_note(load, "The mark in #%06x is read as the %s.", e.mark->colour,
                     is_goal ? "goal" : "start");
    else if (e.mark)
        wn_must_note(load, "The mark in #%06x is read as the %s, %" PRId32 ",%" PRId32 ".",
                     e.mark->colour, is_goal ? "goal" : "start", e.cell.row, e.cell.col);
}

static void set_found(finder *f) {
    wn_load *load = f->picture->load;
    end *ends = f->ends;
    bool swapped = f->count == 2 && rank_of(load->map, ends[1]) < rank_of(load->map, ends[0]);
    uint32_t assumed = 0;
    for (int i = 0; i < f->count; i++) {
        if (!ends[i ^ swapped].mark)
            assumed = load->map->has_start ? WEND_ASSUMED_TO : WEND_ASSUMED_FROM;
        set_end(load, ends[i ^ swapped]);
    }
    wn_must(load, wend_map_set_assumed(load->map, assumed, load->error));
}

/* A long coloured figure is floor only if it is one piece that joins the ends of a maze. */
static void check_line(wn_picture *p) {
    const wend_map *map = p->load->map;
    wn_components pieces = wn_components_find(&p->line, WN_BY_CORNERS_TOO);
    bool joins =
        wn_is_intricate(&p->maze) && pieces.count == 1 && map->has_start && map->goals.count;
    for (int i = 0; joins && i < 2; i++) {
        wend_cell at = wn_pixel_of_cell(&p->grid, i ? map->goals.items[0] : map->start);
        joins = wn_plane_count(&p->line, wn_box_at(at, wn_pitch(&p->maze)));
    }
    if (!joins)
        wn_refuse_colour(p, p->line_colour, "is neither the floor, the walls, nor a small mark");
    wn_must_note(p->load, "The line in #%06x joins the ends, and is taken as floor.",
                 p->line_colour);
}

/* NULL for a plain picture of blocks, whose corners are its ends. */
static const char *reason_against_corners(const wn_picture *p, const wn_gaps *gaps) {
    for (size_t i = 0; i < p->marks.count; i++)
        if (!p->marks.items[i].is_outside) return "the picture's marks do not show both ends";
    if (!p->maze.found && !p->grid.found) return "the picture marks no ends";
    wn_plane open = wn_map_plane(p->load, WEND_OPEN);
    if (!p->maze.found)
        return wn_rim_share(&open, wn_whole(&open)) == 1
                   ? "the picture marks no ends, and its corners may be in a margin"
                   : NULL;
    if (gaps->count == 0) return "the picture marks no ends, and its outer wall has no gap";
    return gaps->count == 1
               ? "the picture marks no ends, and its outer wall has only one gap"
               : "the picture marks no ends, and its outer wall has more than two gaps";
}

void wn_find_ends(wn_picture *picture) {
    const wn_gaps *gaps = &picture->maze.gaps;
    wn_load *load = picture->load;
    finder f = {.picture = picture, .gaps = gaps};
    set_named(&f);
    add_marks(&f, false);
    if (f.count < f.lacking) add_marks(&f, true);
    if (f.count < f.lacking) add_gaps(&f);
    if (f.count != f.lacking || f.has_lost_mark)
        wn_must(load, wend_map_set_no_corners(load->map, reason_against_corners(picture, gaps),
                                              load->error));
    else if (f.count == 2 && !f.ends[0].mark)
        wn_must(load, wn_mark_ends(load->reader, load->map, gaps->cells));
    else set_found(&f);
    if (picture->line.bits) check_line(picture);
}
