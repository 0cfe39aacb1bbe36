/* The numbers in large cells: costs, distances, and what walls save. */
#include "write/layout/panel.h"
#include "write/layout/style.h"
#include "write/sink.h"

enum { SIZE_FOR_NUMBERS = 20, SIZE_FOR_COSTS = 22, LEAST_TEXT = 8 };

static wn_text_style style_on(wn_colour ground, double size) {
    return (wn_text_style){wn_text_colour_on(ground), size, false, WN_ALIGN_CENTRE};
}

/* The largest size, up to `most`, at which a number fits into a cell; or 0. */
static double size_that_fits(const wn_panel *panel, double value, double most) {
    double room = wn_text_room(wn_brief(value, 3).text, style_on(0, 100)) / 100;
    double size = fmin(most, floor((panel->cell_size - 2) / room));
    return size >= LEAST_TEXT ? size : 0;
}

/* A number that brings its own ground, as it may go over the route or a thin wall. It is left out
 * if that would be wider than `room`. */
static void draw_tag(const wn_panel *panel, wn_point at, double value, wn_colour ground,
                     double room) {
    wn_text_style style = style_on(ground, size_that_fits(panel, value, 10));
    wn_numeral number = wn_brief(value, 3);
    double width = fmax(13, wn_text_room(number.text, style) + 1);
    if (style.size == 0 || width > room) return;
    wn_draw_box(panel->scene, (wn_rect){at.x - width / 2, at.y - 6.5, width, 13}, 4, ground);
    wn_draw_label(panel->scene, at, style, number.text);
}

static void draw_cost(const wn_panel *panel, wend_cell cell) {
    wn_subject *subject = panel->subject;
    double cost = wn_real_cost(subject->map, cell);
    if (cost == 1 || !wn_is_open(subject->map, cell)) return;
    wn_colour ground = wn_feature_colour(subject, wn_ground_at(subject, cell));
    draw_tag(panel, wn_frame_point(panel->frame, cell), cost, ground, INFINITY);
}

/* Each value of the heat map in turn, at a place as wn_helpful_wall gives one. False past the last.
 */
static bool next_value(const wn_subject *subject, size_t *index, wend_thin_wall *place,
                       double *value) {
    if (!subject->distances) return wn_helpful_wall(subject, (*index)++, place, value);
    size_t cols = (size_t)subject->map->cols;
    while (*index < cols * subject->map->rows) {
        place->from = place->to = (wend_cell){(int32_t)(*index / cols), (int32_t)(*index % cols)};
        ++*index;
        *value = wn_distance_at(subject, place->to);
        if (*value < INFINITY) return true;
    }
    return false;
}

/* All at one size, or none. */
void wn_draw_heat_values(const wn_panel *panel) {
    if (panel->cell_size < SIZE_FOR_NUMBERS) return;
    panel->scene->role = "heat-values";
    const wn_subject *subject = panel->subject;
    double size = fmin(13, fmax(10, floor(panel->cell_size * 0.33))), value = 0;
    wend_thin_wall place;
    for (size_t index = 0; size > 0 && next_value(subject, &index, &place, &value);)
        size = size_that_fits(panel, value, size);
    for (size_t index = 0; size > 0 && next_value(subject, &index, &place, &value);) {
        wn_point at = wn_thin_wall_point(panel, place);
        if (!wn_is_unclaimed(panel, at, 0, 0)) continue;
        wn_colour ground = wn_heat_colour(subject, wn_band_of(&subject->heat, value));
        if (wn_is_thin(place)) draw_tag(panel, at, value, ground, panel->cell_size * 0.6);
        else wn_draw_label(panel->scene, at, style_on(ground, size), wn_brief(value, 3).text);
    }
}

void wn_draw_costs(const wn_panel *panel) {
    const wn_subject *subject = panel->subject;

    if (panel->cell_size < SIZE_FOR_COSTS || subject->heat_kind != WN_HEAT_NONE) return;
    panel->scene->role = "costs";
    for (wend_cell cell = {0, 0}; cell.row < subject->map->rows; cell.row++)
        for (cell.col = 0; cell.col < subject->map->cols; cell.col++) draw_cost(panel, cell);
}
