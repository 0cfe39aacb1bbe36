#include "puzzle/write/json.h"

#include "puzzle/level.h"

static void put_broken_walls(wn_json *json, const wend_level *level) {
    wn_json_open(json, "broken", "[");
    for (int i = 0; i <= level->moves; i++)
        if (wn_level_symbol(level, level->route[i]) == '#')
            wn_json_cell(json, NULL, level->route[i]);
    wn_json_close(json, "]");
}

void wn_json_level(wn_json *json, const wend_level *level) {
    wn_json_text(json, "kind", wn_puzzle_kind_name(level->spec.kind));
    wn_json_integer(json, "rows", level->spec.rows);
    wn_json_integer(json, "cols", level->spec.cols);
    wn_json_integer(json, "seed", level->seed);
    wn_json_integer(json, "number", level->number);
    wn_json_text(json, "difficulty", wn_difficulty_name(level->spec.difficulty));
    wn_json_integer(json, "score", level->score);
    wn_json_text(json, "map", level->map);
    wn_json_open(json, "flags", "[");
    for (int i = 0; i < level->rule_count; i++) {
        wn_json_text(json, NULL, wn_say("--%s", level->rules[i].name).text);
        wn_json_text(json, NULL, level->rules[i].value);
    }
    wn_json_close(json, "]");
    wn_json_cells(json, "via", level->checkpoints, (size_t)level->checkpoint_count);
    wn_json_integer(json, "moves", level->moves);
    wn_json_integer(json, "breaks", level->bombs);
    wn_json_cells(json, "route", level->route, (size_t)level->moves + 1);
    put_broken_walls(json, level);
}

wend_status wend_level_write_json(const wend_level *level, wend_write_fn write, void *context,
                                  wend_error *error) {
    if (!level || !write) return wn_fail_null(error);
    wn_json json;
    wn_json_begin(&json, NULL, write, context);
    wn_json_level(&json, level);
    return wn_json_end(&json, error);
}
