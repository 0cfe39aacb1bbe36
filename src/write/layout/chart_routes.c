/* The routes that an answer lists, each on a small map of its own. */
#include <inttypes.h>

#include "base/error.h"
#include "write/layout/axis.h"
#include "write/layout/parts.h"
#include "write/layout/style.h"

enum { FEW_PANELS = 12, MOST_PANELS = 100, HEADING = 22, GAP = 20 };
enum { LEAST_SIDE = 96, LARGEST_SIDE = 480, ROOM_ACROSS = 1160, ROOM_DOWN = 1400 };

/* Two routes are there to be compared cell by cell, so each gets the numbers of its rows. */
static wn_point ruler_room(const wn_panel_grid *grid) {
    return grid->panels == 2 ? wn_ruler_room(&grid->frame, false) : (wn_point){0, 0};
}

static double row_height(const wn_panel_grid *grid) {
    return HEADING + ruler_room(grid).y + wn_frame_box(&grid->frame).height + GAP;
}

wn_panel_grid wn_lay_out_routes(const wn_subject *subject) {
    size_t routes = wend_answer_route_count(subject->answer);
    WN_ASSERT(routes > 1);
    int64_t cell = routes == 2 ? 48 : routes <= FEW_PANELS ? 32 : 16;
    int64_t longer = wn_max(subject->map->rows, subject->map->cols);
    int32_t side = (int32_t)wn_max(LEAST_SIDE, wn_min(cell * longer, LARGEST_SIDE));
    wn_panel_grid grid = {wn_fit_frame(subject->map, (wn_frame_room){side, side, side}),
                          .panels = routes};
    double width = ruler_room(&grid).x + wn_frame_box(&grid.frame).width;
    grid.column_width = fmax(LEAST_SIDE, width) + GAP;
    grid.columns = (size_t)fmin((double)routes, ROOM_ACROSS / grid.column_width);
    size_t fitting = grid.columns * (size_t)(ROOM_DOWN / row_height(&grid));
    grid.panels = (size_t)wn_min((int64_t)routes, wn_min((int64_t)fitting, MOST_PANELS));
    grid.width = (double)grid.columns * grid.column_width - GAP;
    return grid;
}

double wn_draw_routes(wn_scene *scene, wn_subject *subject, const wn_panel_grid *grid,
                      wn_point corner) {
    wn_frame frame = grid->frame;
    wn_point rulers = ruler_room(grid);
    for (size_t panel = 0; panel < grid->panels; panel++) {
        size_t row = panel / grid->columns, column = panel % grid->columns;
        wn_point at = {corner.x + (double)column * grid->column_width + rulers.x,
                       corner.y + (double)row * row_height(grid)};
        const wend_route *route = wend_answer_route_at(subject->answer, panel);
        int64_t moves = wend_route_moves(route);
        wn_draw_label(scene, (wn_point){at.x, at.y + 8}, WN_TEXT_BODY,
                      wn_say("%zu: %" PRId64 " move%s", panel + 1, moves, wn_plural(moves)).text);
        frame.origin = (wn_point){at.x, at.y + HEADING + rulers.y};
        if (rulers.x > 0) wn_draw_rulers(scene, &frame, false);
        wn_draw_panel(scene, subject, &frame, route);
    }
    return frame.origin.y + wn_frame_box(&frame).height;
}
