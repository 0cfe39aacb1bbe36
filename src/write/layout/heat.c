/* The bar that explains a heat map, and the walls that help. */
#include "write/layout/axis.h"
#include "write/layout/panel.h"
#include "write/layout/style.h"

enum { BAR_WIDTH = 384, BAR_HEIGHT = 14, LEAST_WALL = 6, MOST_ENLARGED_WALLS = 400 };

/* The walls are listed best first, and the best in a tile gives it its colour. Where cells are
 * tiny, the better walls are also drawn larger. */
void wn_draw_helpful_walls(const wn_panel *panel) {
    wn_subject *subject = panel->subject;
    size_t count = wend_answer_wall_count(subject->answer);
    size_t enlarged =
        panel->cell_size < LEAST_WALL ? (size_t)wn_min((int64_t)count, MOST_ENLARGED_WALLS) : 0;
    subject->shown[WN_FEATURE_HEAT] |= count > 0;
    panel->scene->role = "helpful-walls";
    wend_thin_wall wall;
    double value = 0;
    for (size_t i = count; i-- > 0 && wn_helpful_wall(subject, i, &wall, &value) &&
                           wn_spend(&panel->scene->run, 32);) {
        wn_colour colour = wn_heat_colour(subject, wn_band_note(&subject->heat, value));
        if (wn_is_thin(wall) && panel->cell_size >= LEAST_WALL)
            wn_colour_thin_wall(panel, wall, colour);
        else wn_paint_cell(panel, wall.to, colour);
        wn_point at = wn_thin_wall_point(panel, wall);
        if (i < enlarged) wn_draw_disc(panel->scene, at, LEAST_WALL / 2.0, colour);
    }
}

void wn_draw_best_wall(const wn_panel *panel) {
    wn_subject *subject = panel->subject;
    wend_thin_wall wall;
    double value = 0;
    if (!wn_helpful_wall(subject, 0, &wall, &value)) return;
    wn_point at = wn_thin_wall_point(panel, wall), place = at;
    double size = fmax(14, wn_is_thin(wall) ? floor(panel->cell_size * 0.3) * 2 : panel->cell_size);
    double other = 0, side = panel->cell_size * 0.7;
    for (size_t i = 1; i < MOST_ENLARGED_WALLS && wn_helpful_wall(subject, i, &wall, &other); i++)
        wn_claim(panel, wn_thin_wall_point(panel, wall), side,
                 side); /* so that the label avoids them */
    panel->scene->role = "best-wall";
    wn_draw_mark(panel->scene, (wn_mark){.feature = WN_FEATURE_BEST_WALL}, at, size);
    subject->shown[WN_FEATURE_BEST_WALL] = true;
    wn_phrase text = wn_say("%s %s", subject->heat_kind == WN_HEAT_SAVING ? "Saves" : "Costs",
                            wn_brief(value, 4).text);
    wn_text_style style = {WN_COLOUR_PAPER, 12, true, WN_ALIGN_CENTRE};
    wn_point label = {wn_text_room(text.text, style) + 8, 20};
    (void)wn_find_room_beside(panel, at, size + 6, label, &place);
    wn_draw_box(panel->scene,
                (wn_rect){place.x - label.x / 2, place.y - label.y / 2, label.x, label.y}, 4,
                WN_COLOUR_TEXT);
    wn_draw_label(panel->scene, place, style, text.text);
}

static void draw_tick(wn_scene *scene, wn_rect bar, double share, const char *text) {
    double x = bar.x + round(share * (bar.width - 1));
    wn_draw_box(scene, (wn_rect){x, bar.y + bar.height, 1, 4}, 0, WN_COLOUR_WALL);
    wn_draw_label(scene, (wn_point){x, bar.y + bar.height + 12}, WN_TEXT_TICK(WN_ALIGN_CENTRE),
                  text);
}

/* Both ends, and between them round values, or where the bands are uneven those at the quarters. */
static void draw_ticks(wn_scene *scene, const wn_bands *heat, int32_t bands, wn_rect bar) {
    int digits = (int)wn_max(4, wn_bands_digits(heat));
    wn_numeral least = wn_brief(heat->from[0], digits),
               most = wn_brief(wn_bands_most(heat, bands), digits);
    draw_tick(scene, bar, 0, least.text);
    draw_tick(scene, bar, 1, most.text);
    for (int32_t quarter = 1; !heat->even && quarter < 4; quarter++) {
        int32_t band = bands * quarter / 4;
        draw_tick(scene, bar, (double)band / bands, wn_brief(heat->from[band], digits).text);
    }
    if (!heat->even) return;
    wn_text_style style = WN_TEXT_TICK(WN_ALIGN_CENTRE);
    double room =
        (fmax(wn_text_room(least.text, style), wn_text_room(most.text, style)) + 10) / bar.width;
    double range = heat->top - heat->from[0];
    wn_axis axis = {heat->from[0], heat->top, wn_round_step(range * fmax(room, 0.12)), 0};
    for (int i = 0; i < wn_tick_count(axis); i++) {
        double value = wn_tick(axis, i), share = (value - axis.low) / range;
        if (share >= room && share <= 1 - room)
            draw_tick(scene, bar, share, wn_tick_label(axis, value).text);
    }
}

/* Many bands make a bar. A few get a swatch each, as do outliers. */
double wn_draw_ramp(wn_scene *scene, const wn_subject *subject, wn_rect box) {
    const wn_bands *heat = &subject->heat;
    if (!subject->shown[WN_FEATURE_HEAT]) return box.y;
    int32_t in_bar = heat->count > WN_FEW_HEAT_VALUES ? heat->count - heat->has_outliers : 0;
    wn_phrase title =
        wn_say("%s%s", wn_heat_title(subject), in_bar && !heat->even ? ", on an uneven scale" : "");
    scene->role = "ramp";
    wn_draw_label(scene, (wn_point){box.x, box.y + 10}, WN_TEXT_HEADING, title.text);
    wn_point at = {box.x, box.y + 30};
    wn_rect bar = {box.x + 4, at.y - BAR_HEIGHT / 2.0, 0, BAR_HEIGHT};
    double width = in_bar ? floor((double)BAR_WIDTH / in_bar) : 0;
    for (int32_t band = 0; band < in_bar; band++, bar.width += width)
        wn_draw_box(scene, (wn_rect){bar.x + bar.width, bar.y, width, bar.height}, 0,
                    wn_heat_colour(subject, band));
    if (in_bar) {
        draw_ticks(scene, heat, in_bar, bar);
        at.x += bar.width + 30;
    }
    for (int32_t band = in_bar; band < heat->count; band++)
        if (wn_band_is_noted(heat, band))
            wn_draw_box(scene,
                        wn_draw_key(scene, &at, box, BAR_HEIGHT, wn_band_range(heat, band).text), 0,
                        wn_heat_colour(subject, band));
    scene->role = NULL;
    return at.y + (in_bar ? 30 : 14);
}
