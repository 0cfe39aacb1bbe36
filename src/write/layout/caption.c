/* The words at the top of a picture. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "query/terms.h"
#include "wend/output.h"
#include "write/layout/parts.h"
#include "write/layout/style.h"
#include "write/sink.h"

/* A count of more digits would fill the caption, and is given by its magnitude. */
enum { MOST_DIGITS = 100, MOST_LINES = 6 };

static const char *describe_answer(wn_scene *scene, const wend_answer *answer) {
    wn_text text = {.heap = &scene->run.scratch};
    (void)wend_write_sentence(answer, wn_text_write, &text, NULL);
    if (!wn_run_require(&scene->run, text.heap, text.failed ? NULL : text.bytes)) return "";
    const char *count = wend_answer_count(answer);
    const char *place = count && strlen(count) > MOST_DIGITS ? strstr(text.bytes, count) : NULL;
    if (!place) return text.bytes;
    return wn_scene_format(scene, "%.*sabout %c.%.5s x 10^%zu%s", (int)(place - text.bytes),
                           text.bytes, count[0], count + 1, strlen(count) - 1,
                           place + strlen(count));
}

static const char *describe_map(wn_scene *scene, const wend_map *map) {
    int64_t open = wend_map_count(map, WEND_OPEN), walls = wend_map_count(map, WEND_WALL);
    int64_t solid = wend_map_count(map, WEND_SOLID);
    wn_phrase thin = wn_say(", with %" PRId64 " thin wall%s", map->thin_wall_count,
                            wn_plural(map->thin_wall_count));
    return wn_scene_format(
        scene, "%" PRId64 " open cell%s, %" PRId64 " wall%s and %" PRId64 " solid cell%s%s.", open,
        wn_plural(open), walls, wn_plural(walls), solid, wn_plural(solid),
        map->thin_wall_count ? thin.text : "");
}

static const char *describe_size(wn_scene *scene, const wend_map *map, const char *name) {
    double resolution = map->scale[WEND_SCALE_RESOLUTION];
    double radius = fmin(map->clearance * (resolution > 0 ? resolution : 1), DBL_MAX);
    wn_phrase scale = wn_say(", %s m a cell", wn_brief(resolution, 6).text);
    wn_phrase clearance =
        wn_say(", clearance %s%s", wn_brief(radius, 6).text, resolution > 0 ? " m" : "");
    return wn_scene_format(scene, "%s%s%d row%s, %d column%s%s%s", name, *name ? ": " : "",
                           (int)map->rows, wn_plural(map->rows), (int)map->cols,
                           wn_plural(map->cols), resolution > 0 ? scale.text : "",
                           radius > 0 ? clearance.text : "");
}

static void add_rule(wn_text *text, wn_rule_id rule, const char *value) {
    wn_text_format(text, "%s%s%s%.60s",
                   text->size ? "; " : "Rules: ", wn_query_rules[rule].about.name,
                   *value ? " " : "", value);
}

/* The rules that shape an answer, and that neither the map nor the sentence shows. */
static const char *describe_rules(wn_scene *scene, const wend_query *query) {
    static const wn_rule_id rules[] = {WN_RULE_within,        WN_RULE_steps,  WN_RULE_diagonal,
                                       WN_RULE_diagonal_cost, WN_RULE_size,   WN_RULE_keep_away,
                                       WN_RULE_turn_cost,     WN_RULE_facing, WN_RULE_fewest_turns,
                                       WN_RULE_break_cost};
    wn_text text = {.heap = &scene->run.scratch};
    bool omits_breaks = query->question == WEND_DISTANCES || query->question == WEND_LENGTHS ||
                        wn_lists_routes(query->question);
    if (omits_breaks && query->max_breaks > 0)
        add_rule(&text, WN_RULE_max_breaks, wn_query_spell(query, WN_RULE_max_breaks).text);
    for (size_t i = 0; i < WN_COUNT_OF(rules); i++) {
        if (wn_query_has_default(query, rules[i])) continue;
        const void *value = wn_rule_value(query, rules[i]);
        switch (wn_query_rules[rules[i]].about.type) {
        case WEND_TYPE_TEXT:
            for (const char *term = wn_next_term(value, NULL); term;
                 term = wn_next_term(value, term))
                add_rule(&text, rules[i], term);
            break;
        case WEND_TYPE_COST:
            add_rule(&text, rules[i], wn_brief(*(const double *)value, 6).text);
            break;
        case WEND_TYPE_SWITCH: add_rule(&text, rules[i], ""); break;
        default: add_rule(&text, rules[i], wn_query_spell(query, rules[i]).text);
        }
    }
    if (text.failed) (void)wn_run_require(&scene->run, text.heap, NULL);
    return text.bytes && !text.failed ? text.bytes : "";
}

double wn_draw_caption(wn_scene *scene, const wn_subject *subject, const char *name, wn_rect box) {
    scene->caption = subject->answer ? describe_answer(scene, subject->answer)
                                     : describe_map(scene, subject->map);
    scene->role = "caption";
    box.y = wn_draw_paragraph(scene, box, WN_TEXT_CAPTION, MOST_LINES, scene->caption) + 2;
    scene->role = NULL;
    box.y =
        wn_draw_paragraph(scene, box, WN_TEXT_NOTE, 3, describe_size(scene, subject->map, name));
    scene->role = "rules";
    box.y = wn_draw_paragraph(scene, box, WN_TEXT_NOTE, 3, describe_rules(scene, subject->query));
    scene->role = NULL;
    return box.y + 16;
}
