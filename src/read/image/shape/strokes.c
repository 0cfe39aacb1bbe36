/* Picks the walls of a maze from the connected components of their colour. They are the large
 * components, and the small ones among them. Captions, arrows and specks are small and lie beyond.
 */
#include "read/image/shape/maze.h"

enum { MOST_ROUNDS = 3 };

static int32_t widest_of(const wn_components *parts) {
    int32_t widest = 0;
    for (int32_t i = 1; i < parts->count; i++)
        if (wn_area(parts->items[i].box) > wn_area(parts->items[widest].box)) widest = i;
    return widest;
}

/* A route along one side of a maze cuts off a strip of its walls that is long, but narrow. */
static bool is_large(wn_pixel_box box, wn_pixel_box widest) {
    bool is_as_high = wn_abs(box.top - widest.top) + wn_abs(box.bottom - widest.bottom) <= 1;
    bool is_as_wide = wn_abs(box.left - widest.left) + wn_abs(box.right - widest.right) <= 1;
    int share = 2 * wn_long_side(box) > wn_long_side(widest) ? 16 : 6;
    return is_as_high || is_as_wide || share * wn_area(box) >= wn_area(widest);
}

/* Chooses the components that are large beside the widest, and returns the box round them. */
static wn_pixel_box choose_large(wn_components *parts) {
    wn_pixel_box widest = parts->items[widest_of(parts)].box;
    wn_pixel_box box = {0};
    for (wn_component *part = parts->items; part < parts->items + parts->count; part++) {
        part->chosen = part->area && is_large(part->box, widest);
        if (part->chosen) box = wn_box_union(box, part->box);
    }
    return box;
}

static bool meets(const wn_pixel_run *run, wn_pixel_box box) {
    return run->row >= box.top && run->row < box.bottom && run->right > box.left &&
           run->left < box.right;
}

/* How much more there is to a component than a bare ring, which has two runs in each row. */
static int64_t detail_of(const wn_component *part) {
    return wn_max(part->run_count - 2 * (int64_t)wn_height(part->box), 0);
}

/* Another piece of a maze reaches into its box, or lies alongside and is no longer than it. */
static bool belongs(const wn_pixel_run *run, wn_pixel_box piece, wn_pixel_box box, int32_t reach) {
    wn_pixel_box near = wn_box_grown(box, reach, reach);
    bool is_alongside = (piece.top >= near.top && piece.bottom <= near.bottom) ||
                        (piece.left >= near.left && piece.right <= near.right);
    return meets(run, is_alongside ? near : box);
}

bool wn_drop_strays(const wn_plane *ink, wn_components *parts) {
    wn_component *core = parts->items;
    for (wn_component *part = parts->items; part < parts->items + parts->count; part++)
        if (detail_of(part) > detail_of(core)) core = part;
    wn_widths widths = wn_measure_widths(ink, core->box);
    int32_t reach = 5 * (widths.passage + widths.wall) / 4;
    wn_pixel_box box = core->box;
    choose_large(parts); /* those that stay chosen are the strays */
    for (int round = 0; round < MOST_ROUNDS; round++)
        WN_FOR_EACH_RUN (run, parts) {
            wn_component *part = &parts->items[run->component];
            if (!part->chosen || !belongs(run, part->box, box, reach)) continue;
            part->chosen = false;
            box = wn_box_union(box, part->box);
        }
    bool has_strays = false;
    for (const wn_component *part = parts->items; part < parts->items + parts->count; part++) {
        bool is_another_maze = 3 * detail_of(part) > 2 * detail_of(core) &&
                               2 * wn_short_side(part->box) > wn_short_side(core->box);
        if (part->chosen && is_another_maze) return false;
        has_strays |= part->chosen;
    }
    for (wn_component *part = parts->items; part < parts->items + parts->count; part++)
        if (part->chosen) *part = (wn_component){0};
    return has_strays;
}

/* A ring as thick as the other walls, and one passage beyond them on every side, is the maze's own
 * outer wall. */
static bool is_next_ring(const wn_plane *ink, const wn_component *ring, wn_pixel_box within) {
    wn_widths widths = wn_measure_widths(ink, within);
    int32_t pitch = widths.wall + widths.passage;
    int32_t slack = pitch / 10;
    int64_t full =
        wn_area(ring->box) - wn_area(wn_box_grown(ring->box, -widths.wall, -widths.wall));
    return 4 * wn_abs(ring->area - full) < full &&
           wn_box_holds(ring->box, wn_box_grown(within, pitch - slack, pitch - slack)) &&
           wn_box_holds(wn_box_grown(within, pitch + slack, pitch + slack), ring->box);
}

bool wn_drop_frame(const wn_plane *ink, wn_components *parts) {
    int32_t widest = widest_of(parts);
    wn_component frame = parts->items[widest];
    parts->items[widest] = (wn_component){0};
    wn_pixel_box within = choose_large(parts);
    bool is_frame = 16 * wn_area(within) >= wn_area(frame.box) && within.bottom &&
                    wn_box_holds(wn_box_grown(frame.box, -1, -1), within) &&
                    !is_next_ring(ink, &frame, within);
    WN_FOR_EACH_RUN (run, parts) is_frame &= run->component != widest || !meets(run, within);
    if (!is_frame) parts->items[widest] = frame;
    return is_frame;
}

/* How far a box reaches towards the top left, top right, bottom left or bottom right. */
static int64_t diagonal_reach(wn_pixel_box box, int corner) {
    return (int64_t)(corner / 2 ? box.bottom : -box.top) + (corner % 2 ? box.right : -box.left);
}

/* Adds the small components that lie in the octagon round the large ones, or along their box, where
 * a piece of the outer wall may stand between two gaps. */
static void choose_enclosed(wn_components *parts, wn_pixel_box box) {
    int64_t octagon[4] = {INT64_MIN, INT64_MIN, INT64_MIN, INT64_MIN};
    WN_FOR_EACH_RUN (run, parts)
        for (int corner = 0; corner < 4 && parts->items[run->component].chosen; corner++)
            octagon[corner] = wn_max(octagon[corner], diagonal_reach(wn_run_box(run), corner));
    for (wn_component *part = parts->items; part < parts->items + parts->count; part++) {
        wn_pixel_box middle = wn_box_at(wn_centre(part->box), 0);
        bool within = true;
        for (int corner = 0; corner < 4; corner++)
            within &= diagonal_reach(middle, corner) <= octagon[corner];
        bool on_rim = !wn_box_holds(wn_box_grown(box, -1, -1), part->box);
        part->chosen |=
            part->area && wn_box_holds(wn_box_grown(box, 1, 1), part->box) && (within || on_rim);
    }
}

void wn_pick_walls(wn_components *parts, wn_drawn_maze *maze) {
    maze->box = choose_large(parts);
    wn_components_paint(parts, &maze->walls, true);
    maze->widths = wn_measure_widths(&maze->walls, maze->box);
    choose_enclosed(parts, maze->box);
    wn_components_paint(parts, &maze->walls, true);
}
