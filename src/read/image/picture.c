/* A picture as a map. picture.h lists the steps. */
#include "read/image/picture.h"

#include <inttypes.h>

void wn_paint_cells(const wn_plane *cells, wn_symbol symbol) {
    wn_load *load = cells->load;
    WN_ASSERT(cells->rows == load->map->rows && cells->cols == load->map->cols);
    for (wend_kind kind = WEND_OPEN; kind <= WEND_WALL; kind++) {
        wn_plane plane = wn_map_plane(load, kind);
        wn_plane_combine(&plane, kind == wn_kind_of(symbol.role) ? WN_ADD : WN_REMOVE, cells);
    }
    for (wn_pixel_box run = {0}; symbol.extra_cost && wn_plane_next_run(cells, &run);) {
        wn_must_spend(load, wn_width(run));
        wn_must(load, wend_map_fill_real_cost(load->map, (wend_cell){run.top, run.left}, 1,
                                              wn_width(run), wn_cost_of(symbol), load->error));
    }
}

static bool is_terrain(const wn_ink *ink) {
    return ink->symbol.role == WN_ROLE_SOLID || ink->symbol.extra_cost;
}

/* `pixels` asks for the picture as it is. So if nothing leads out of the maze and nothing is marked
 * in it, its margin is left alone. */
static bool has_outside(const wn_picture *p) {
    return p->maze.found && (!p->load->options->pixels || p->maze.gaps.count || p->marks.count);
}

/* Also releases the inks that are done with. */
static wn_layers list_layers(wn_picture *p) {
    wn_layers layers = {.is_exact = p->inks.is_exact};
    layers.planes = wn_must_take(p->load, (size_t)p->inks.count + 1, sizeof(wn_plane));
    layers.planes[layers.count++] = has_outside(p) ? p->maze.walls : p->walls;
    for (wn_ink *ink = p->inks.items; ink < p->inks.items + p->inks.count; ink++) {
        if (is_terrain(ink)) layers.planes[layers.count++] = ink->pixels;
        else wn_plane_release(&ink->pixels);
    }
    return layers;
}

static void make_map(wn_picture *p, const wn_plane *layer) {
    wn_load *load = p->load;
    wn_load_begin_map(load, layer->rows, layer->cols);
    wn_plane open = wn_map_plane(load, WEND_OPEN);
    wn_plane_invert(&open);
    wn_paint_cells(layer++, (wn_symbol){.role = WN_ROLE_WALL});
    for (const wn_ink *ink = p->inks.items; ink < p->inks.items + p->inks.count; ink++)
        if (is_terrain(ink)) wn_paint_cells(layer++, ink->symbol);
    if (!p->grid.found && has_outside(p))
        wn_paint_cells(&p->maze.outside, (wn_symbol){.role = WN_ROLE_SOLID});
}

/* Faint lines between the cells of a grid are its ruling. With no grid, they may be walls. */
static void check_faint_lines(wn_picture *p) {
    wn_ink *faint = &p->inks.faint;
    if (!faint->count || p->grid.found || wn_options_others(p->load->options).role) return;
    wn_plane known = wn_plane_copy(&p->walls, 0);
    int64_t allowed = p->inks.is_exact ? 0 : wn_plane_count(&known, p->maze.box) / 20 + 20;
    wn_plane_grow(&known, p->inks.is_exact ? 0 : 2);
    if (p->maze.found) wn_plane_combine(&known, WN_ADD, &p->maze.outside);
    if (faint->count - wn_plane_shared(&faint->pixels, &known) > allowed)
        wn_refuse_colour(p, faint->colour, "is too faint for a wall, but is not that of the floor");
}

static void describe_colours(const wn_picture *p) {
    wn_load *load = p->load;
    if (p->inks.has_ros_greys) {
        wn_must_note(load,
                     "These are the greys of a ROS map, so grey 205 is unknown space, which "
                     "is solid unless `legend` names it. Open the YAML file to get the scale.");
        return;
    }
    const wn_ink *ink = p->inks.items, *end = ink + p->inks.count;
    while (ink < end &&
           (ink->symbol.role != WN_ROLE_WALL || wn_brightest_channel(ink->colour) < 128))
        ink++;
    if (ink < end && !load->options->has_legend)
        wn_must_note(load, "The walls are taken to be the colour #%06x; `legend` changes that.",
                     ink->colour);
}

static void describe_cells(const wn_picture *p) {
    const wn_grid *grid = &p->grid;
    wn_pixel_box box = p->maze.box;
    if (p->load->options->rooms) return; /* the cells are yet to be folded into rooms */
    if (grid->found)
        wn_must_note(p->load,
                     "The %spicture was reduced to its grid of %" PRId32 " rows and %" PRId32
                     " columns, which spans pixels x %" PRId32 " to %" PRId32 ", y %" PRId32
                     " to %" PRId32 ". `pixels` keeps one cell a pixel%s.",
                     grid->is_warped ? "straightened " : "", grid->y.count, grid->x.count, box.left,
                     box.right - 1, box.top, box.bottom - 1,
                     grid->rooms ? ", and `rooms` makes one of each room" : "");
    else if (!p->load->options->pixels)
        wn_must_note(p->load, "Each pixel is one cell: no coarser grid fits the picture.");
    if (!grid->found && has_outside(p) && wn_plane_bounds(&p->maze.outside).bottom)
        wn_must_note(p->load,
                     "All outside the outer wall is solid, so that no route runs round it.");
}

/* What seemed an outer wall may have been only the frame of a plot, which the grid leaves out. */
static void find_gaps_of_grid(wn_picture *p) {
    wn_plane open = wn_map_plane(p->load, WEND_OPEN);
    p->maze.gaps = wn_list_gaps(&open, NULL);
    p->maze.found = 2 * p->maze.gaps.length < (int64_t)open.rows + open.cols;
    if (!p->maze.found) p->maze.gaps = (wn_gaps){0};
}

void wn_load_image(wn_load *load, const wn_file *file) {
    wn_must(load, wn_reader_set_format(load->reader, load->format));
    wn_check_image_legend(load);
    wn_picture *p = &(wn_picture){.load = load, .file = file};
    p->inks = wn_separate_inks(load, &(wn_image){.file = file, .format = load->format});
    wn_find_walls(p);
    wn_find_marks(p);
    wn_layers layers = list_layers(p);
    if (!p->load->options->pixels && !p->inks.has_ros_greys)
        p->grid = wn_reduce_to_grid(&p->maze, &layers);
    check_faint_lines(p);
    make_map(p, layers.planes);
    describe_colours(p);
    describe_cells(p);
    if (p->grid.found && p->maze.found) find_gaps_of_grid(p);
    wn_find_ends(p);
}
