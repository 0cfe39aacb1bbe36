/* What each further break saves: a small map for a few of the options, and a curve of them all. */
#include <inttypes.h>
#include <math.h>

#include "base/error.h"
#include "write/layout/axis.h"
#include "write/layout/parts.h"
#include "write/layout/style.h"
#include "write/sink.h"

enum { MOST_PANELS = 6, MOST_DOTS = 60, HEADING = 28, GAP = 24, LEAST_COLUMN = 170 };
enum { ROOM_ACROSS = 720, ROOM_DOWN = 640, ROOM_FOR_LARGE_MAPS = 1040 };
enum { CURVE_WIDTH = 300, CURVE_HEIGHT = 240, CURVE_GAP = 40 };

static wn_panel_grid layout_in_columns(const wend_map *map, size_t panels, size_t columns) {
    int32_t across = (int32_t)columns, down = (int32_t)((panels + columns - 1) / columns);
    wn_frame_room room = {(int32_t)wn_min(ROOM_ACROSS / across - GAP, 480),
                          ROOM_DOWN / down - GAP - HEADING,
                          ROOM_FOR_LARGE_MAPS / (int32_t)wn_max(2, wn_max(across, down))};
    wn_panel_grid layout = {wn_fit_frame(map, room), panels, columns, 0, 0};
    double width = wn_metres_room(map, &layout.frame).x + wn_frame_box(&layout.frame).width;
    layout.column_width = fmax(LEAST_COLUMN, width) + GAP;
    layout.width = across * layout.column_width - GAP + CURVE_GAP + CURVE_WIDTH;
    return layout;
}

static double magnification(const wn_frame *frame) {
    return fmin((double)frame->across.pitch / frame->across.block,
                (double)frame->down.pitch / frame->down.block);
}

wn_panel_grid wn_lay_out_tradeoff(const wn_subject *subject) {
    size_t options = wend_answer_option_count(subject->answer);
    WN_ASSERT(options > 0);
    size_t panels = options <= MOST_PANELS ? options : 4;
    wn_panel_grid best = layout_in_columns(subject->map, panels, panels > 1 ? 2 : 1);
    for (size_t columns = 1; columns <= panels && columns <= 3; columns++) {
        wn_panel_grid layout = layout_in_columns(subject->map, panels, columns);
        if (magnification(&layout.frame) > magnification(&best.frame)) best = layout;
    }
    return best;
}

/* The first option, the last, and some evenly between. */
static const wend_route *option_of_panel(const wend_answer *answer, size_t panel, size_t panels) {
    size_t last = wend_answer_option_count(answer) - 1;
    return wend_answer_option(answer, panel ? panel * last / (panels - 1) : 0);
}

static bool costs_are_moves(const wend_answer *answer) {
    for (size_t i = 0; i < wend_answer_option_count(answer); i++) {
        const wend_route *route = wend_answer_option(answer, i);
        if (wend_route_cost(route) != (double)wend_route_moves(route)) return false;
    }
    return true;
}

/* The letter that ties a panel to its point on the curve. */
static void draw_badge(wn_scene *scene, wn_point at, size_t panel) {
    wn_draw_disc(scene, at, 10.5, WN_COLOUR_PAPER);
    wn_draw_disc(scene, at, 9, WN_COLOUR_ROUTE);
    wn_draw_label(scene, at, (wn_text_style){WN_COLOUR_PAPER, 11, true, WN_ALIGN_CENTRE},
                  wn_say("%c", (int)('A' + panel)).text);
}

static void draw_heading(wn_scene *scene, wn_point at, const wend_route *route, bool in_moves) {
    int64_t breaks = wend_route_breaks(route), moves = wend_route_moves(route);
    if (in_moves)
        wn_draw_label(scene, at, WN_TEXT_BODY,
                      wn_say("%" PRId64 " break%s, %" PRId64 " move%s", breaks, wn_plural(breaks),
                             moves, wn_plural(moves))
                          .text);
    else
        wn_draw_label(scene, at, WN_TEXT_BODY,
                      wn_say("%" PRId64 " break%s, cost %s", breaks, wn_plural(breaks),
                             wn_brief(wend_route_cost(route), 4).text)
                          .text);
}

static wn_point point_of(const wn_plot *plot, const wend_route *route) {
    return wn_plot_point(plot, (double)wend_route_breaks(route), wend_route_cost(route));
}

static wn_plot plot_of(const wend_answer *answer, wn_point corner) {
    const wend_route *first = wend_answer_option(answer, 0);
    const wend_route *last = wend_answer_option(answer, wend_answer_option_count(answer) - 1);
    double fewest = (double)wend_route_breaks(first), most = (double)wend_route_breaks(last);
    double dearest = wend_route_cost(first), cheapest = wend_route_cost(last);
    double x_margin = fmax(0.4, (most - fewest) * 0.06), y_margin = (dearest - cheapest) * 0.05;
    wn_plot plot = {.y = wn_axis_upright(fmax(0, cheapest - y_margin), dearest + y_margin,
                                         costs_are_moves(answer))};
    double left = wn_y_axis_room(plot.y);
    plot.box = (wn_rect){corner.x + left, corner.y + HEADING, CURVE_WIDTH - left, CURVE_HEIGHT};
    plot.x = wn_axis_across(fewest - x_margin, most + x_margin, plot.box.width);
    return plot;
}

/* In steps, since a budget between two options buys only the earlier one. */
static double draw_curve(wn_scene *scene, const wend_answer *answer, size_t panels,
                         wn_point corner) {
    size_t options = wend_answer_option_count(answer);
    wn_plot plot = plot_of(answer, corner);
    wn_draw_y_axis(scene, &plot, costs_are_moves(answer) ? "Moves" : "Cost");
    double bottom = wn_draw_x_axis(scene, &plot, "Walls broken");
    wn_point last = point_of(&plot, wend_answer_option(answer, 0));
    wn_draw_from(scene, last, (wn_pen){WN_COLOUR_ROUTE, 2, false});
    for (size_t i = 1; i < options; i++) {
        wn_point point = point_of(&plot, wend_answer_option(answer, i));
        if (point.x - last.x + point.y - last.y < 0.5 && i + 1 < options) continue;
        wn_draw_to(scene, (wn_point){point.x, last.y});
        wn_draw_to(scene, point);
        last = point;
    }
    for (size_t i = 0; options <= MOST_DOTS && i < options; i++)
        wn_draw_disc(scene, point_of(&plot, wend_answer_option(answer, i)), 3, WN_COLOUR_ROUTE);
    for (size_t panel = 0; panel < panels; panel++)
        draw_badge(scene, point_of(&plot, option_of_panel(answer, panel, panels)), panel);
    return bottom;
}

double wn_draw_tradeoff(wn_scene *scene, wn_subject *subject, const wn_panel_grid *layout,
                        wn_point corner) {
    const wend_answer *answer = subject->answer;
    wn_frame frame = layout->frame;
    wn_point metres = wn_metres_room(subject->map, &frame);
    double height = wn_frame_box(&frame).height + metres.y;
    for (size_t panel = 0; panel < layout->panels; panel++) {
        size_t row = panel / layout->columns, column = panel % layout->columns;
        wn_point at = {corner.x + (double)column * layout->column_width,
                       corner.y + (double)row * (HEADING + height + GAP)};
        const wend_route *route = option_of_panel(answer, panel, layout->panels);
        draw_badge(scene, (wn_point){at.x + 9, at.y + 8}, panel);
        draw_heading(scene, (wn_point){at.x + 25, at.y + 8}, route, costs_are_moves(answer));
        frame.origin = (wn_point){at.x + metres.x, at.y + HEADING};
        wn_draw_metres(scene, subject->map, &frame);
        wn_draw_panel(scene, subject, &frame, route);
    }
    corner.x += layout->width - CURVE_WIDTH;
    scene->role = "curve";
    double bottom = draw_curve(scene, answer, layout->panels, corner);
    scene->role = NULL;
    return fmax(bottom, frame.origin.y + height);
}
