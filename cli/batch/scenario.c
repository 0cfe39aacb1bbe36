/* A line of a Moving AI scenario file: bucket, map name, the map's width and height, the start's x
 * and y, the goal's x and y, and the published length. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "batch/queries.h"
#include "flags.h"
#include "request.h"

enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, FIELDS };

static bool is_space(char byte) { return byte == ' ' || byte == '\t'; }

/* Takes the whole part of the last field off the line. */
static bool take_last_number(const char *text, size_t *size, bool may_be_real, int32_t *number) {
    while (*size && is_space(text[*size - 1])) --*size;
    size_t end = *size;
    while (*size && !is_space(text[*size - 1])) --*size;
    bool negative = *size < end && text[*size] == '-';
    size_t first = *size + negative, at = first;
    int64_t value = 0;
    for (; at < end && text[at] >= '0' && text[at] <= '9'; at++)
        value = wn_min(10 * value + text[at] - '0', INT32_MAX);
    *number = (int32_t)(negative ? -value : value);
    return at > first && (at == end || (may_be_real && text[at] == '.'));
}

/* From the right, as a map's name may have spaces. */
static bool split_fields(const char *text, size_t size, int32_t *fields) {
    for (int field = FIELDS - 1; field >= 0; field--)
        if (!take_last_number(text, &size, field == LENGTH, &fields[field])) return false;
    return size > 0;
}

static wend_status take_command_flags(query_source *source, wend_error *error) {
    const arguments *given = source->given;
    for (size_t i = 0; i < given->setting_count; i++) {
        setting each = given->settings[i];
        if (each.flag == &flag_from || each.flag == &flag_to || each.flag == &flag_moves ||
            each.flag == &flag_by_moves)
            return wn_fail(error, WEND_ERROR_ARGUMENT, "a scenario does not support --%s",
                           each.flag->name);
    }
    source->flags = *given;
    return WEND_OK;
}

wend_status parse_scenario_line(query_source *source, const char *text, size_t size,
                                batch_query *next) {
    wend_error *error = &next->error;
    int32_t fields[FIELDS];
    if (!split_fields(text, size, fields))
        return wn_fail(error, WEND_ERROR_INPUT,
                       "a scenario needs a bucket, a map's name, its width and height, x and y of "
                       "the start and of the goal, and a length");
    WN_TRY(take_command_flags(source, error));
    WN_TRY(build_query(source, WEND_SHORTEST, next));
    const wend_map *map = next->from->map;
    if (fields[WIDTH] != wend_map_cols(map) || fields[HEIGHT] != wend_map_rows(map))
        return wn_fail(error, WEND_ERROR_INPUT,
                       "the scenario is for a map of another size: %" PRId32 " wide and %" PRId32
                       " high, while this one is %" PRId32 " wide and %" PRId32 " high",
                       fields[WIDTH], fields[HEIGHT], wend_map_cols(map), wend_map_rows(map));
    if (!flag_given(source->given, &flag_diagonal))
        WN_TRY(wend_query_set_diagonal(next->query, WEND_DIAGONAL_CLEAR, error));
    WN_TRY(wend_query_set_start(next->query, (wend_cell){fields[START_Y], fields[START_X]}, error));
    WN_TRY(wend_query_add_goal(next->query, (wend_cell){fields[GOAL_Y], fields[GOAL_X]}, error));
    return fit_query(&source->flags, map, next->from->reader, next->query, error);
}
