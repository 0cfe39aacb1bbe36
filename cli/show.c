/* wend show: the map as it was understood. */
#include <inttypes.h>

#include "base/error.h"
#include "cases.h"
#include "flags.h"
#include "output.h"
#include "picture.h"
#include "render/sink.h"
#include "request.h"
#include "text_picture.h"

static void put_cell_list(wn_sink *sink, const wend_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++)
        wn_put_format(sink, "%s[%" PRId32 ",%" PRId32 "]", i ? "," : "", cells[i].row,
                      cells[i].col);
}

static void put_scale(wn_sink *sink, const wend_map *map) {
    static const char *const before[] = {",\"resolution\":", ",\"origin\":[", ",", ","};
    if (wend_map_scale(map, WEND_SCALE_RESOLUTION) == 0) return;
    for (wend_scale_part part = WEND_SCALE_RESOLUTION; part <= WEND_SCALE_YAW; part++) {
        wn_put(sink, before[part]);
        wn_put_rounded(sink, wend_map_scale(map, part), 9);
    }
    wn_put(sink, "]");
}

static void print_json(const wend_map *map, const wend_reader *reader) {
    wn_sink sink;
    wn_sink_begin(&sink, output_write, NULL);
    wn_put_format(&sink, "{\"format\":1,\"rows\":%" PRId32 ",\"cols\":%" PRId32, wend_map_rows(map),
                  wend_map_cols(map));
    for (wend_kind kind = WEND_OPEN; kind <= WEND_SOLID; kind++)
        wn_put_format(&sink, ",\"%s\":%" PRId64, wend_kind_name(kind), wend_map_count(map, kind));
    if (wend_map_start(map)) {
        wn_put(&sink, ",\"from\":");
        put_cell_list(&sink, wend_map_start(map), 1);
    }
    size_t goal_count = 0;
    const wend_cell *goals = wend_map_goals(map, &goal_count);
    wn_put(&sink, ",\"goals\":[");
    put_cell_list(&sink, goals, goal_count);
    wn_put(&sink, "]");
    if (wend_reader_default_breaks(reader) != WEND_NONE)
        wn_put_format(&sink, ",\"default_breaks\":%" PRId64, wend_reader_default_breaks(reader));
    if (wend_reader_default_moves(reader) != WEND_NONE)
        wn_put_format(&sink, ",\"default_moves\":%" PRId64, wend_reader_default_moves(reader));
    put_scale(&sink, map);
    wn_put(&sink, ",\"read_as\":");
    wn_put_json_string(&sink, wend_reader_format(reader));
    wn_put(&sink, ",\"notes\":[");
    for (size_t i = 0; wend_reader_note(reader, i); i++) {
        if (i) wn_put(&sink, ",");
        wn_put_json_string(&sink, wend_reader_note(reader, i));
    }
    wn_put(&sink, "]}\n");
    wn_sink_end(&sink, NULL);
}

static void print_words(const wend_map *map, const wend_reader *reader) {
    int32_t rows = wend_map_rows(map), cols = wend_map_cols(map);
    output_format("%" PRId32 " row%s x %" PRId32 " column%s, read as %s:", rows, wn_plural(rows),
                  cols, wn_plural(cols), wend_reader_format(reader));
    for (wend_kind kind = WEND_OPEN; kind <= WEND_SOLID; kind++)
        output_format(" %" PRId64 " %s%s", wend_map_count(map, kind), wend_kind_name(kind),
                      kind == WEND_SOLID ? ".\n" : ",");
    const wend_cell *start = wend_map_start(map);
    size_t goal_count = 0;
    const wend_cell *goals = wend_map_goals(map, &goal_count);
    if (start) output_format("Start (row,col): %" PRId32 ",%" PRId32 "\n", start->row, start->col);
    if (goal_count) output_format("Goal (row,col): %" PRId32 ",%" PRId32, goals->row, goals->col);
    if (goal_count > 1) output_format(" and %zu more", goal_count - 1);
    if (goal_count) output_text("\n");
    if (wend_reader_default_breaks(reader) != WEND_NONE)
        output_format("The header gives --breaks %" PRId64 ".\n",
                      wend_reader_default_breaks(reader));
    if (wend_reader_default_moves(reader) != WEND_NONE)
        output_format("The header gives --moves %" PRId64 ".\n", wend_reader_default_moves(reader));
    if (wend_map_scale(map, WEND_SCALE_RESOLUTION) > 0)
        output_format(
            "A cell is %g m; the bottom left corner is x=%gm,y=%gm, with a yaw of %g.\n",
            wend_map_scale(map, WEND_SCALE_RESOLUTION), wend_map_scale(map, WEND_SCALE_ORIGIN_X),
            wend_map_scale(map, WEND_SCALE_ORIGIN_Y), wend_map_scale(map, WEND_SCALE_YAW));
    print_reader_notes(reader);
}

static wend_status mark_ends(wend_map *map, wend_query *ends, wend_error *error) {
    if (!wend_query_start(ends) && wend_map_start(map))
        WN_TRY(wend_query_set_start(ends, *wend_map_start(map), error));
    size_t goal_count = 0;
    const wend_cell *goals = wend_query_goals(ends, &goal_count);
    if (goal_count) wend_map_clear_marks(map);
    for (size_t i = 0; i < goal_count; i++) WN_TRY(wend_map_add_goal(map, goals[i], error));
    const wend_cell *start = wend_query_start(ends);
    return start ? wend_map_set_start(map, *start, error) : WEND_OK;
}

/* Lets --from and --to take the place of the map's marks, to see where they fall. */
static wend_status move_marks(const map_case *current, wend_error *error) {
    wend_query *ends = NULL;
    WN_TRY(wend_query_create(NULL, WEND_SHORTEST, &ends, error));
    wend_status status = set_query_ends(current->given, current->map, current->reader, ends, error);
    if (status == WEND_OK) status = mark_ends(current->map, ends, error);
    wend_query_destroy(ends);
    return status;
}

static exit_code show_case(void *context, const map_case *current) {
    (void)context;
    wend_error error;
    if (move_marks(current, &error) != WEND_OK) return report_case_error(current, &error);
    if (flag_given(current->given, &flag_json)) {
        print_json(current->map, current->reader);
        return save_picture(current, NULL);
    }
    print_words(current->map, current->reader);
    exit_code code =
        print_text_picture(current->map, NULL, !flag_given(current->given, &flag_picture));
    return worse(code, save_picture(current, NULL));
}

static exit_code run_show(const arguments *given) {
    return for_each_case(given, NULL, show_case, NULL);
}

const command command_show = {
    .name = "show",
    .usage = "[MAP]",
    .summary = "the map as it was understood",
    .details = "Prints the map's format, size, cell counts and marks, every choice that was made "
               "in reading it, and its picture. It needs no start or goal.",
    .example = "wend show examples/walls.txt",
    .flags = FLAGS(&flag_from, &flag_to, &flag_json, &flag_picture, &flag_time_limit,
                   &flag_memory_limit, READING_FLAGS),
    .idle_flags = FLAGS(&flag_jobs),
    .most_operands = 1,
    .run = run_show,
};
