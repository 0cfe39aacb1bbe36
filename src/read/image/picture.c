/* A picture as a map. picture.h lists the steps. */
#include "read/image/picture.h"

#include <inttypes.h>

wend_status wn_paint_cells(wn_load *load, const wn_plane *cells, wn_symbol symbol) {
    wend_map *map = load->map;
    wn_plane open = wn_open_cells(map);
    wn_plane wall = wn_wall_cells(map);
    wend_kind kind = wn_kind_of(symbol.role);
    wn_plane_combine(&open, kind == WEND_OPEN ? WN_ADD : WN_REMOVE, cells);
    wn_plane_combine(&wall, kind == WEND_WALL ? WN_ADD : WN_REMOVE, cells);
    for (int32_t row = 0; symbol.extra_cost && row < map->rows; row++)
        for (int32_t left, right = 0;
             (left = wn_plane_next(cells, row, right, true)) < map->cols;) {
            right = wn_plane_next(cells, row, left, false);
            WN_TRY(wend_map_fill_cost(map, (wend_cell){row, left}, 1, right - left,
                                      1 + symbol.extra_cost, load->error));
        }
    return WEND_OK;
}

static bool is_terrain(const wn_ink *ink) {
    return ink->symbol.role == WN_ROLE_SOLID || ink->symbol.extra_cost;
}

/* --pixels asks for the picture as it is. So if nothing leads out of the maze and nothing is marked
 * in it, its margin is left alone. */
static bool has_outside(const wn_picture *p) {
    return p->maze.found && (!p->load->options->pixels || p->maze.gaps.count || p->mark_count);
}

/* Also releases the inks that are done with. */
static wend_status list_layers(wn_picture *p, wn_layers *layers) {
    *layers = (wn_layers){
        .planes = wn_heap_take(&p->load->heap, (size_t)p->inks.count + 1, sizeof(wn_plane)),
        .is_exact = p->inks.is_exact};
    if (!layers->planes) return wn_fail_memory(p->load->error);
    layers->planes[layers->count++] = has_outside(p) ? p->maze.walls : p->walls;
    for (wn_ink *ink = p->inks.items; ink < p->inks.items + p->inks.count; ink++) {
        if (is_terrain(ink)) layers->planes[layers->count++] = ink->pixels;
        else wn_plane_release(&p->load->heap, &ink->pixels);
    }
    return WEND_OK;
}

static wend_status make_map(wn_picture *p, const wn_layers *layers) {
    wn_load *load = p->load;
    const wn_plane *layer = layers->planes;
    WN_TRY(
        wend_map_create(&load->heap.allocator, layer->rows, layer->cols, &load->map, load->error));
    WN_TRY(wn_paint_cells(load, layer++, (wn_symbol){.role = WN_ROLE_WALL}));
    for (const wn_ink *ink = p->inks.items; ink < p->inks.items + p->inks.count; ink++)
        if (is_terrain(ink)) WN_TRY(wn_paint_cells(load, layer++, ink->symbol));
    if (p->grid.found || !has_outside(p)) return WEND_OK;
    return wn_paint_cells(load, &p->maze.outside, (wn_symbol){.role = WN_ROLE_SOLID});
}

/* Faint lines between the cells of a grid are its ruling. With no grid, they may be walls. */
static wend_status check_faint_lines(wn_picture *p) {
    wn_ink *faint = &p->inks.faint;
    wn_plane known;
    if (!faint->count || p->grid.found || wn_options_others(p->load->options).role) return WEND_OK;
    if (!wn_plane_copy(&p->load->heap, &p->walls, 0, &known)) return wn_fail_memory(p->load->error);
    int64_t allowed = p->inks.is_exact ? 0 : wn_plane_count(&known, p->maze.box) / 20 + 20;
    wn_plane_grow(&known, p->inks.is_exact ? 0 : 2);
    if (p->maze.found) wn_plane_combine(&known, WN_ADD, &p->maze.outside);
    if (faint->count - wn_plane_shared(&faint->pixels, &known) <= allowed) return WEND_OK;
    return wn_refuse_colour(p, faint->colour,
                            "is too faint for a wall, but is not that of the floor");
}

static wend_status describe_colours(const wn_picture *p) {
    wn_load *load = p->load;
    if (p->inks.has_ros_greys)
        return wn_note(load,
                       "These are the greys of a ROS map, so grey 205 is unknown space, which "
                       "is solid unless --legend names it. Open the YAML file to get the scale.");
    for (const wn_ink *ink = p->inks.items; ink < p->inks.items + p->inks.count; ink++)
        if (ink->symbol.role == WN_ROLE_WALL && !load->options->has_legend &&
            wn_brightest_channel(ink->colour) >= 128)
            return wn_note(load,
                           "The walls are taken to be the colour #%06x; --legend changes that.",
                           ink->colour);
    return WEND_OK;
}

static wend_status describe_cells(const wn_picture *p) {
    const wn_grid *grid = &p->grid;
    wn_pixel_box box = p->maze.box;
    if (grid->found)
        return wn_note(p->load,
                       "The %spicture was reduced to its grid of %" PRId32 " rows and %" PRId32
                       " columns, which spans pixels x %" PRId32 " to %" PRId32 ", y %" PRId32
                       " to %" PRId32 ". --pixels keeps one cell a pixel.",
                       grid->is_warped ? "straightened " : "", grid->y.count, grid->x.count,
                       box.left, box.right - 1, box.top, box.bottom - 1);
    if (!p->load->options->pixels)
        WN_TRY(wn_note(p->load, "Each pixel is one cell: no coarser grid fits the picture."));
    if (!has_outside(p) || !wn_plane_bounds(&p->maze.outside).bottom) return WEND_OK;
    return wn_note(p->load, "All outside the outer wall is solid, so that no route runs round it.");
}

/* What seemed an outer wall may have been only the frame of a plot, which the grid leaves out. */
static wend_status find_gaps_of_grid(wn_picture *p) {
    const wend_map *map = p->load->map;
    wn_plane open = wn_open_cells(map);
    if (!wn_list_gaps(&p->load->heap, &open, NULL, &p->maze.gaps))
        return wn_fail_memory(p->load->error);
    p->maze.found = 2 * p->maze.gaps.length < (int64_t)map->rows + map->cols;
    if (!p->maze.found) p->maze.gaps = (wn_gaps){0};
    return WEND_OK;
}

static wend_status load_picture(wn_load *load, const wn_file *file, wn_format format) {
    WN_TRY(wn_reader_set_format(load->reader, format, load->error));
    WN_TRY(wn_check_image_legend(load, file));
    wn_picture p = {.load = load, .file = file};
    WN_TRY(wn_separate_inks(load, &(wn_image){.file = file, .format = format}, &p.inks));
    WN_TRY(wn_find_walls(&p));
    WN_TRY(wn_find_marks(&p));
    wn_layers layers;
    WN_TRY(list_layers(&p, &layers));
    bool may_reduce = !load->options->pixels && !p.inks.has_ros_greys;
    if (may_reduce && !wn_reduce_to_grid(&load->heap, &p.maze, &layers, &p.grid))
        return wn_fail_memory(load->error);
    WN_TRY(check_faint_lines(&p));
    WN_TRY(make_map(&p, &layers));
    WN_TRY(describe_colours(&p));
    WN_TRY(describe_cells(&p));
    if (p.grid.found && p.maze.found) WN_TRY(find_gaps_of_grid(&p));
    return wn_find_ends(&p);
}

#define IMAGE_LOADER(name, format)                                                                 \
    wend_status name(wn_load *load, const wn_file *file) {                                         \
        return load_picture(load, file, format);                                                   \
    }
IMAGE_LOADER(wn_load_png, WN_FORMAT_PNG)
IMAGE_LOADER(wn_load_netpbm, WN_FORMAT_PNM)
IMAGE_LOADER(wn_load_jpeg, WN_FORMAT_JPEG)
IMAGE_LOADER(wn_load_gif, WN_FORMAT_GIF)
IMAGE_LOADER(wn_load_bmp, WN_FORMAT_BMP)
