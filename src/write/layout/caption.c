/* The words at the top of a picture. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "wend/output.h"
#include "write/layout/parts.h"
#include "write/layout/style.h"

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
    return wn_scene_format(
        scene, "%" PRId64 " open cell%s, %" PRId64 " wall%s and %" PRId64 " solid cell%s.", open,
        wn_plural(open), walls, wn_plural(walls), solid, wn_plural(solid));
}

double wn_draw_caption(wn_scene *scene, const wn_subject *subject, const char *name, wn_rect box) {
    scene->caption = subject->answer ? describe_answer(scene, subject->answer)
                                     : describe_map(scene, subject->map);
    scene->role = "caption";
    box.y = wn_draw_paragraph(scene, box, WN_TEXT_CAPTION, MOST_LINES, scene->caption) + 2;
    scene->role = NULL;
    int rows = wend_map_rows(subject->map), cols = wend_map_cols(subject->map);
    const char *about = wn_scene_format(scene, "%s%s%d row%s, %d column%s", name, *name ? ": " : "",
                                        rows, wn_plural(rows), cols, wn_plural(cols));
    return wn_draw_paragraph(scene, box, WN_TEXT_NOTE, 3, about) + 16;
}
