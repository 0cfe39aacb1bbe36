/* wend show: the map as it was understood. */
#include <inttypes.h>

#include "cases.h"
#include "output.h"
#include "picture.h"
#include "text_picture.h"
#include "wend/output.h"

static void print_words(const wend_map *map, const wend_reader *reader) {
    int32_t rows = wend_map_rows(map), cols = wend_map_cols(map);
    output_format("%" PRId32 " row%s x %" PRId32 " column%s, read as %s:", rows,
                  rows == 1 ? "" : "s", cols, cols == 1 ? "" : "s", wend_reader_format(reader));
    for (wend_kind kind = WEND_OPEN; kind <= WEND_SOLID; kind++)
        output_format(" %" PRId64 " %s%s", wend_map_count(map, kind), wend_kind_name(kind),
                      kind == WEND_SOLID ? "" : ",");
    int64_t thin = wend_map_thin_wall_count(map);
    if (thin) output_format("; %" PRId64 " thin wall%s", thin, thin == 1 ? "" : "s");
    output_text(".\n");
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
    for (size_t i = 0; wend_map_note(map, i); i++) print_note(wend_map_note(map, i));
}

static exit_code show_case(void *context, const map_case *current) {
    (void)context;
    wend_error error;
    /* --from and --to take the place of the marks, to see where they fall. */
    if (wend_query_mark(wend_request_query(current->given->request), current->map, &error) !=
        WEND_OK)
        return report_case_error(current, &error);
    if (flag_given(current->given, &flag_json)) {
        wend_write_map_json(current->map, current->reader, output_write, NULL, NULL);
        return save_picture(current, NULL);
    }
    print_words(current->map, current->reader);
    exit_code code =
        print_text_picture(current->map, NULL, !flag_given(current->given, &flag_picture));
    return worse(code, save_picture(current, NULL));
}

static exit_code run_show(const arguments *given) { return for_each_case(given, show_case, NULL); }

const command command_show = {
    .name = "show",
    .usage = "[MAP]",
    .summary = "the map as it was understood",
    .details = "Prints the map's format, size, cell counts and marks, every choice that was made "
               "in reading it, and its picture. It needs no start or goal.",
    .example = "wend show examples/walls.txt",
    .takes = TAKES_ENDS | TAKES_LIMITS | TAKES_READ_OPTIONS,
    .flags = FLAGS(&flag_json, &flag_picture),
    .most_operands = 1,
    .run = run_show,
};
