/* Lays out a picture from the top down: caption, map, legend, chart and notes. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "write/picture/caption.h"
#include "write/picture/charts.h"
#include "write/picture/legend.h"
#include "write/picture/panel.h"
#include "write/picture/style.h"

enum { MARGIN = 24, LEAST_WIDTH = 600, CAPTION_LINES = 6 };
static const wn_frame_room room_for_map = {.width = 800, .height = 640, .most = 1200};

static double draw_header(wn_scene *scene, const wn_subject *subject, const char *name,
                          wn_box box) {
    size_t size = (name ? strlen(name) : 0) + 64;
    char *caption = wn_scene_take(scene, WN_CAPTION_BYTES, 1),
         *about = wn_scene_take(scene, size, 1);
    if (!caption || !about) return box.y;
    int rows = wend_map_rows(subject->map), cols = wend_map_cols(subject->map);
    bool named = name && *name;
    (void)snprintf(about, size, "%s%s%d row%s, %d column%s", named ? name : "", named ? ": " : "",
                   rows, wn_plural(rows), cols, wn_plural(cols));
    wn_write_caption(subject->map, subject->answer, caption);
    scene->caption = caption;
    scene->role = "caption";
    box.y = wn_draw_paragraph(scene, box, WN_TYPE_CAPTION, CAPTION_LINES, caption) + 2;
    scene->role = NULL;
    return wn_draw_paragraph(scene, box, WN_TYPE_NOTE, 3, about) + 16;
}

/* Says where the picture is not the whole truth. */
static double draw_notes(wn_scene *scene, const wn_subject *subject, const wn_frame *frame,
                         wn_box box) {
    char blocks[80] = "", notes[240];
    int rows = frame->down.block, cols = frame->across.block;
    if (rows > 1 || cols > 1)
        (void)snprintf(blocks, sizeof blocks, "One dot stands for %d x %d cells. ", rows, cols);
    (void)snprintf(notes, sizeof notes, "%s%s%s", blocks,
                   wn_frame_is_stretched(frame) ? "The short side is stretched. " : "",
                   subject->marks_left_out ? "Crowded marks are thinned out." : "");
    if (!*notes) return box.y;
    box.y += 4;
    return wn_draw_paragraph(scene, box, WN_TYPE_NOTE, 3, notes);
}

static bool walls_would_hide_route(const wn_subject *subject, const wn_frame *frame) {
    bool has_route =
        wend_answer_route(subject->answer) || wend_answer_option_count(subject->answer);
    int64_t cells = (int64_t)frame->across.cells * frame->down.cells;
    return has_route && wn_frame_cell_size(frame) < 5 &&
           wend_map_count(subject->map, WEND_WALL) > cells / 5;
}

static void lay_out(wn_scene *scene, wn_subject *subject, const char *name) {
    bool has_options = wend_answer_option_count(subject->answer) > 0;
    wn_tradeoff_layout tradeoff = {0};
    if (has_options) tradeoff = wn_lay_out_tradeoff(subject);
    wn_frame frame = has_options ? tradeoff.frame : wn_fit_frame(subject->map, room_for_map);
    subject->pale_walls = walls_would_hide_route(subject, &frame);
    wn_point rulers = wn_ruler_room(&frame);
    double width = has_options ? tradeoff.width : rulers.x + wn_frame_box(&frame).width;

    wn_box rest = {MARGIN, MARGIN - 4, fmax(LEAST_WIDTH, width), 0};
    rest.y = draw_header(scene, subject, name, rest);
    if (has_options) {
        rest.y = wn_draw_tradeoff(scene, subject, &tradeoff, (wn_point){rest.x, rest.y + 4});
    } else {
        frame.origin = (wn_point){rest.x + rulers.x, rest.y + rulers.y};
        wn_draw_rulers(scene, &frame);
        wn_draw_panel(scene, subject, &frame, wend_answer_route(subject->answer));
        rest.y = frame.origin.y + wn_frame_box(&frame).height;
    }
    rest.y += 14;
    rest.y = wn_draw_legend(scene, subject, rest);
    rest.y = draw_notes(scene, subject, &frame, rest);
    rest.y = wn_draw_lengths(scene, subject->answer, rest);
    rest.y = wn_draw_counts(scene, subject->answer, rest);

    scene->width = (int32_t)ceil(rest.width) + 2 * MARGIN;
    scene->height = (int32_t)ceil(rest.y) + MARGIN - 6;
    wn_draw_outline(scene, (wn_box){1, 1, scene->width - 2, scene->height - 2},
                    WN_COLOUR_FAINT_RULE);
}

wend_status wend_picture_create(const wend_allocator *allocator, const wend_map *map,
                                const wend_answer *answer, const char *name, wend_picture **picture,
                                wend_error *error) {
    if (picture) *picture = NULL;
    if (!map || !picture) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    wn_heap heap = wn_heap_make(allocator, NULL);
    wn_scene *scene = wn_heap_take(&heap, 1, sizeof *scene);
    if (!scene) return wn_fail_memory(error);
    *scene = (wn_scene){.heap = heap};

    wn_subject subject;
    wend_status status = wn_subject_study(&subject, allocator, map, answer, error);
    if (status == WEND_OK) lay_out(scene, &subject, name);
    wn_subject_release(&subject);
    if (scene->out_of_memory) status = wn_fail_memory(error);
    if (status == WEND_OK) *picture = scene;
    else wend_picture_destroy(scene);
    return status;
}

void wend_picture_destroy(wend_picture *picture) {
    if (picture) wn_heap_destroy(&picture->heap);
}

int32_t wend_picture_width(const wend_picture *picture) { return picture ? picture->width : 0; }
int32_t wend_picture_height(const wend_picture *picture) { return picture ? picture->height : 0; }
