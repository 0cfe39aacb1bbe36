/* The JSON of a map, of a check, and of a failure. */
#include "base/error.h"
#include "wend/output.h"
#include "write/json/writer.h"

enum { SCALE_PLACES = 9 };

static void put_scale(wn_json *json, const wend_map *map) {
    if (wend_map_scale(map, WEND_SCALE_RESOLUTION) == 0) return;
    wn_json_rounded(json, "resolution", wend_map_scale(map, WEND_SCALE_RESOLUTION), SCALE_PLACES);
    wn_json_open(json, "origin", "[");
    for (wend_scale_part part = WEND_SCALE_ORIGIN_X; part <= WEND_SCALE_YAW; part++)
        wn_json_rounded(json, NULL, wend_map_scale(map, part), SCALE_PLACES);
    wn_json_close(json, "]");
}

wend_status wend_write_map_json(const wend_map *map, const wend_reader *reader, wend_write_fn write,
                                void *context, wend_error *error) {
    if (!map || !write) return wn_fail_null(error);
    wn_json json;
    wn_json_begin(&json, NULL, write, context);
    wn_json_integer(&json, "rows", wend_map_rows(map));
    wn_json_integer(&json, "cols", wend_map_cols(map));
    for (wend_kind kind = WEND_OPEN; kind <= WEND_SOLID; kind++)
        wn_json_integer(&json, wend_kind_name(kind), wend_map_count(map, kind));
    if (wend_map_thin_wall_count(map))
        wn_json_integer(&json, "thin_walls", wend_map_thin_wall_count(map));
    if (wend_map_start(map)) wn_json_cell(&json, "from", *wend_map_start(map));
    size_t goal_count = 0;
    const wend_cell *goals = wend_map_goals(map, &goal_count);
    wn_json_cells(&json, "goals", goals, goal_count);
    wn_json_integer(&json, "default_breaks", wend_reader_default_breaks(reader));
    wn_json_integer(&json, "default_moves", wend_reader_default_moves(reader));
    put_scale(&json, map);
    wn_json_text(&json, "read_as", wend_reader_format(reader));
    wn_json_open(&json, "notes", "[");
    for (size_t i = 0; wend_map_note(map, i); i++) wn_json_text(&json, NULL, wend_map_note(map, i));
    wn_json_close(&json, "]");
    return wn_json_end(&json, error);
}

wend_status wend_write_check_json(const wend_check *check, wend_write_fn write, void *context,
                                  wend_error *error) {
    if (!write) return wn_fail_null(error);
    wn_json json;
    wn_json_begin(&json, NULL, write, context);
    wn_json_text(&json, "verdict", wend_verdict_name(wend_check_verdict(check)));
    wn_json_text(&json, "text", check ? wend_check_text(check) : "the question was never asked");
    wn_json_text(&json, "fault", wend_fault_name(wend_check_fault(check)));
    return wn_json_end(&json, error);
}

wend_status wend_write_failure_json(const wend_error *failure, const char *members,
                                    wend_write_fn write, void *context, wend_error *error) {
    if (!failure || !write) return wn_fail_null(error);
    wn_json json;
    wn_json_begin(&json, members, write, context);
    wn_json_failure(&json, failure);
    return wn_json_end(&json, error);
}
