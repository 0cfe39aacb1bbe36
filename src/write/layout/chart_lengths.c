/* Which lengths have a route: a numbered chip for each when they are few, and else a lane for each
 * outcome along an axis. All routes between two cells have lengths of one parity, so unless an end
 * is free, only every other length is shown. */
#include <inttypes.h>
#include <math.h>

#include "write/layout/axis.h"
#include "write/layout/parts.h"
#include "write/layout/style.h"

enum { MOST_CHIPS = 100, CHIP_HEIGHT = 24, CHIP_GAP = 4, LANE_HEIGHT = 16, LANE_GAP = 6 };

typedef enum outcome { HAS_ROUTE, UNDECIDED, NO_ROUTE, OUTCOMES } outcome;

static const char *const names[OUTCOMES] = {"Has a route", "Undecided", "No route"};
static const wn_colour colours[OUTCOMES] = {WN_COLOUR_ROUTE, WN_COLOUR_UNDECIDED, WN_COLOUR_OPEN};

/* Goes through the two sorted lists together. */
typedef struct lengths {
    const int64_t *lists[2]; /* by outcome */
    size_t left[2];
    int64_t least, most, step;
    int64_t totals[OUTCOMES];
} lengths;

static lengths lengths_of(const wend_answer *answer) {
    lengths all = {
        .least = INT64_MAX, .most = -1, .step = wn_length_step(wend_answer_query(answer))};
    all.lists[HAS_ROUTE] = wend_answer_lengths(answer, &all.left[HAS_ROUTE]);
    all.lists[UNDECIDED] = wend_answer_undecided(answer, &all.left[UNDECIDED]);
    for (outcome o = HAS_ROUTE; o <= UNDECIDED; o++) {
        if (!all.left[o]) continue;
        all.least = wn_min(all.least, all.lists[o][0]);
        all.most = wn_max(all.most, all.lists[o][all.left[o] - 1]);
        all.totals[o] = (int64_t)all.left[o];
    }
    if (all.most >= 0)
        all.totals[NO_ROUTE] =
            (all.most - all.least) / all.step + 1 - all.totals[HAS_ROUTE] - all.totals[UNDECIDED];
    return all;
}

/* Each call must ask for more `moves` than the last, as it drops what lies before them. */
static outcome outcome_of(lengths *all, int64_t moves) {
    for (outcome o = HAS_ROUTE; o <= UNDECIDED; o++) {
        while (all->left[o] && *all->lists[o] < moves) all->lists[o]++, all->left[o]--;
        if (all->left[o] && *all->lists[o] == moves) return o;
    }
    return NO_ROUTE;
}

/* A length with a route is dark, an undecided one is round, and one without is struck out. */
static void draw_chip(wn_scene *scene, wn_rect box, outcome o) {
    wn_draw_box(scene, box, o == UNDECIDED ? box.height / 2 : 3, colours[o]);
    if (o == NO_ROUTE)
        wn_draw_segment(scene, (wn_point){box.x + 3, box.y + box.height - 3},
                        (wn_point){box.x + box.width - 3, box.y + 3},
                        (wn_pen){WN_COLOUR_RULE, 1.2, false});
}

static double draw_chips(wn_scene *scene, lengths *all, wn_rect box) {
    static const char *const roles[OUTCOMES] = {"has-route", "undecided", "no-route"};
    static const wn_colour inks[OUTCOMES] = {WN_COLOUR_PAPER, WN_COLOUR_TEXT, WN_COLOUR_QUIET_TEXT};
    wn_rect chip = {box.x, box.y, fmax(30, ceil(wn_number_room(all->most) * 1.3) + 12),
                    CHIP_HEIGHT};
    for (int64_t moves = all->least; moves <= all->most; moves += all->step) {
        if (chip.x + chip.width > box.x + box.width) {
            chip.x = box.x;
            chip.y += CHIP_HEIGHT + CHIP_GAP;
        }
        outcome o = outcome_of(all, moves);
        scene->role = roles[o];
        draw_chip(scene, chip, o);
        wn_draw_label(scene, (wn_point){chip.x + chip.width / 2, chip.y + CHIP_HEIGHT / 2.0},
                      (wn_text_style){inks[o], 12, o == HAS_ROUTE, WN_ALIGN_CENTRE},
                      wn_say("%" PRId64, moves).text);
        chip.x += chip.width + CHIP_GAP;
    }
    scene->role = NULL;
    wn_point at = {box.x, chip.y + CHIP_HEIGHT + 20};
    for (outcome o = 0; o < OUTCOMES; o++)
        if (all->totals[o] > 0) draw_chip(scene, wn_draw_key(scene, &at, box, 20, names[o]), o);
    return at.y + 10;
}

/* Every length with the outcome marks at least one point of the lane, so that none is lost. */
static void draw_lane(wn_scene *scene, lengths all, const wn_plot *plot, outcome o, double y) {
    wn_rect run = {0, y, 0, LANE_HEIGHT};
    double half = (double)all.step / 2;
    wn_colour colour = o == NO_ROUTE ? WN_COLOUR_WALL : colours[o];
    wn_draw_box(scene, (wn_rect){plot->box.x, y, plot->box.width, LANE_HEIGHT}, 0, WN_COLOUR_OPEN);
    for (int64_t moves = all.least; moves <= all.most && wn_spend(&scene->run, 4);
         moves += all.step) {
        if (outcome_of(&all, moves) != o) continue;
        double left = floor(wn_plot_point(plot, (double)moves - half, 0).x);
        double right = fmax(left + 1, floor(wn_plot_point(plot, (double)moves + half, 0).x));
        if (left > run.x + run.width) {
            if (run.width > 0) wn_draw_box(scene, run, 0, colour);
            run.x = left;
        }
        run.width = right - run.x;
    }
    wn_draw_box(scene, run, 0, colour);
}

static double draw_lanes(wn_scene *scene, const lengths *all, wn_rect box) {
    double left = wn_text_room(names[HAS_ROUTE], WN_TEXT_BODY) + 8;
    wn_plot plot = {.box = {box.x + left, box.y, box.width - left, 0}, .y = {.high = 1}};
    plot.x = wn_axis_across((double)all->least - 1, (double)all->most + 1, plot.box.width);
    for (outcome o = 0; o < OUTCOMES; o++) {
        if (all->totals[o] <= 0) continue;
        double y = box.y + plot.box.height;
        wn_draw_label(scene, (wn_point){box.x, y + LANE_HEIGHT / 2.0}, WN_TEXT_BODY, names[o]);
        draw_lane(scene, *all, &plot, o, y);
        plot.box.height += LANE_HEIGHT + LANE_GAP;
    }
    return wn_draw_x_axis(scene, &plot, "Moves");
}

double wn_draw_lengths(wn_scene *scene, const wend_answer *answer, wn_rect box) {
    if (!answer) return box.y;
    lengths all = lengths_of(answer);
    if (all.most < 0) return box.y;
    wn_phrase parity = wn_say(" (no %s one has a route)", all.least % 2 ? "even" : "odd");
    wn_draw_label(scene, (wn_point){box.x, box.y + 26}, WN_TEXT_HEADING,
                  wn_say("Lengths in moves%s", all.step == 2 ? parity.text : "").text);
    box.y += 42;
    if ((all.most - all.least) / all.step < MOST_CHIPS) return draw_chips(scene, &all, box);
    return draw_lanes(scene, &all, box);
}
