/* Lays out a picture from the top down: caption, map, ramp, legend, notes and chart. */
#include <math.h>

#include "base/error.h"
#include "write/layout/axis.h"
#include "write/layout/parts.h"
#include "write/layout/style.h"

enum { MARGIN = 24, LEAST_WIDTH = 600 };
static const wn_frame_room room_for_map = {.width = 800, .height = 640, .most = WN_MOST_TILES};

static const char *describe_fine_walls(const wn_subject *subject, const wn_frame *frame) {
    if (!subject->map->thin_wall_count || wn_frame_cell_size(frame) >= WN_LEAST_ETCHED_CELL)
        return "";
    return subject->distances ? "The thin walls are too fine to draw. "
                              : "A dot is darker the more thin walls it has. ";
}

/* Tells the reader where the map had to be simplified to fit. */
static double draw_notes(wn_scene *scene, const wn_subject *subject, const wn_frame *frame,
                         size_t panels, wn_rect box) {
    bool lacks_routes = panels && panels < wend_answer_route_count(subject->answer);
    const char *first = wn_scene_format(scene, "Only the first %zu routes are drawn. ", panels);
    int rows = frame->down.block, cols = frame->across.block;
    const char *blocks = wn_scene_format(scene, "One dot stands for %d x %d cells. ", rows, cols);
    double yaw = remainder(wend_map_scale(subject->map, WEND_SCALE_YAW), 2 * WN_PI);
    const char *slant = wn_scene_format(
        scene, "The map is turned by %s degrees, so x and y are constant along the slanted lines. ",
        wn_rounded(yaw * 180 / WN_PI, 2).text);
    bool is_slanted = wn_map_is_slanted(subject->map) && wn_metres_room(subject->map, frame).x > 0;
    const char *notes =
        wn_scene_format(scene, "%s%s%s%s%s%s%s", lacks_routes ? first : "",
                        rows > 1 || cols > 1 ? blocks : "", describe_fine_walls(subject, frame),
                        wn_frame_is_stretched(frame) ? "The short side is stretched. " : "",
                        is_slanted ? slant : "",
                        subject->lacks_rules ? "This map lacks cells that the rules name. " : "",
                        subject->marks_left_out ? "Crowded marks are thinned out." : "");
    if (!*notes) return box.y;
    box.y += 4;
    return wn_draw_paragraph(scene, box, WN_TEXT_NOTE, 4, notes);
}

static bool walls_would_hide_route(const wn_subject *subject, const wn_frame *frame) {
    bool has_route =
        wend_answer_route(subject->answer) || wend_answer_option_count(subject->answer);
    int64_t cells = (int64_t)frame->across.cells * frame->down.cells;
    if (wend_answer_wall_count(subject->answer)) return true;
    return has_route && wn_frame_cell_size(frame) < 5 &&
           wend_map_count(subject->map, WEND_WALL) + subject->map->thin_wall_count > cells / 5;
}

static void lay_out(wn_scene *scene, wn_subject *subject, const char *name) {
    bool has_options = wend_answer_option_count(subject->answer) > 0;
    wn_panel_grid grid = {0};
    if (has_options) grid = wn_lay_out_tradeoff(subject);
    else if (wend_answer_route_count(subject->answer) > 1) grid = wn_lay_out_routes(subject);
    wn_frame frame = grid.panels ? grid.frame : wn_fit_frame(subject->map, room_for_map);
    subject->pale_walls = walls_would_hide_route(subject, &frame);
    wn_point metres = wn_metres_room(subject->map, &frame);
    bool has_metres = metres.x > 0;
    wn_point rulers = wn_ruler_room(&frame, has_metres);
    double width = grid.panels ? grid.width : metres.x + rulers.x + wn_frame_box(&frame).width;

    wn_rect rest = {MARGIN, MARGIN - 4, fmax(LEAST_WIDTH, width), 0};
    rest.y = wn_draw_caption(scene, subject, name, rest);
    if (has_options) {
        rest.y = wn_draw_tradeoff(scene, subject, &grid, (wn_point){rest.x, rest.y + 4});
    } else if (grid.panels) {
        rest.y = wn_draw_routes(scene, subject, &grid, (wn_point){rest.x, rest.y});
    } else {
        frame.origin = (wn_point){rest.x + (has_metres ? metres.x : rulers.x), rest.y + rulers.y};
        wn_draw_rulers(scene, &frame, has_metres);
        wn_draw_metres(scene, subject->map, &frame);
        wn_draw_panel(scene, subject, &frame, wend_answer_route(subject->answer));
        rest.y = frame.origin.y + wn_frame_box(&frame).height + metres.y;
    }
    rest.y += 14;
    rest.y = wn_draw_ramp(scene, subject, rest);
    rest.y = wn_draw_legend(scene, subject, rest);
    rest.y = draw_notes(scene, subject, &frame, grid.panels, rest);
    rest.y = wn_draw_lengths(scene, subject->answer, rest);
    rest.y = wn_draw_counts(scene, subject->answer, rest);

    scene->width = (int32_t)ceil(rest.width) + 2 * MARGIN;
    scene->height = (int32_t)ceil(rest.y) + MARGIN - 6;
    wn_draw_outline(scene, (wn_rect){1, 1, scene->width - 2, scene->height - 2},
                    WN_COLOUR_FAINT_RULE);
}

wend_status wend_picture_create_polled(const wend_allocator *allocator, const wend_map *map,
                                       const wend_answer *answer, const char *name,
                                       wend_poll_fn poll, void *context, wend_picture **picture,
                                       wend_error *error) {
    if (picture) *picture = NULL;
    if (!map || !picture) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    wn_scene scene = {.run = wn_run_make(allocator, NULL)};
    scene.run.poll = poll;
    scene.run.poll_context = context;
    wn_subject subject;
    wn_subject_init(&subject, &scene.run, map, answer, WN_MOST_BANDS);
    if (!wn_answer_fits_map(&subject)) {
        wn_heap_destroy(&scene.run.scratch);
        return wn_fail(error, WEND_ERROR_ARGUMENT, "the answer is about another map");
    }
    if (!wn_stopped(&scene.run)) lay_out(&scene, &subject, name ? name : "");
    return wn_scene_finish(&scene, picture, error);
}

wend_status wend_picture_create(const wend_allocator *allocator, const wend_map *map,
                                const wend_answer *answer, const char *name, wend_picture **picture,
                                wend_error *error) {
    return wend_picture_create_polled(allocator, map, answer, name, NULL, NULL, picture, error);
}

void wend_picture_destroy(wend_picture *picture) {
    if (picture) wn_heap_destroy(&picture->run.scratch);
}

int32_t wend_picture_width(const wend_picture *picture) { return picture ? picture->width : 0; }
int32_t wend_picture_height(const wend_picture *picture) { return picture ? picture->height : 0; }
