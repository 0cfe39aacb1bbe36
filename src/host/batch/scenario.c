/* A line of a Moving AI scenario file: bucket, map name, the map's width and height, the start's x
 * and y, the goal's x and y, and the published length. */
#include "base/error.h"
#include "host/batch/line.h"

enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, FIELDS };

/* Takes the whole part of the last field off the line. */
static bool take_last_number(wn_span *line, bool may_be_real, int32_t *number) {
    wn_span field = *line = wn_trim(*line);
    while (line->end > line->at && !wn_is_blank(line->end[-1])) line->end--;
    field.at = line->end;
    bool negative = wn_take_word(&field, "-");
    int64_t value = wn_min(wn_take_digits(&field, NULL), INT32_MAX);
    *number = (int32_t)(negative ? -value : value);
    return value != WEND_NONE && (wn_span_is_empty(field) || (may_be_real && *field.at == '.'));
}

/* From the right, as a map's name may have spaces. */
static bool split_fields(wn_span line, int32_t *fields) {
    for (int field = FIELDS - 1; field >= 0; field--)
        if (!take_last_number(&line, field == LENGTH, &fields[field])) return false;
    return !wn_span_is_empty(line);
}

wend_status wn_parse_scenario_line(const wend_batch *batch, wn_span line, wn_job *job,
                                   wend_cell *corner, wend_error *error) {
    int32_t fields[FIELDS];
    if (!split_fields(line, fields))
        return wn_fail(error, WEND_ERROR_INPUT,
                       "a scenario needs a bucket, a map's name, its width and height, x and y of "
                       "the start and of the goal, and a length");
    *corner = (wend_cell){fields[HEIGHT] - 1, fields[WIDTH] - 1};
    WN_TRY(wend_request_create(NULL, WEND_SHORTEST, &job->request, error));
    wend_query *query = wend_request_query(job->request);
    WN_TRY(wend_query_set_diagonal(query, WEND_DIAGONAL_CLEAR, error));
    for (size_t i = 0; i < batch->defaults.count; i++) {
        const wend_setting *setting = batch->defaults.items[i].setting;
        if (setting->type == WEND_TYPE_CELL)
            return wn_fail(error, WEND_ERROR_ARGUMENT, "a scenario does not support `%s`",
                           setting->name);
        WN_TRY(
            wend_request_set(job->request, setting->name, batch->defaults.items[i].value, error));
    }
    WN_TRY(wend_query_set_start(query, (wend_cell){fields[START_Y], fields[START_X]}, error));
    return wend_query_add_goal(query, (wend_cell){fields[GOAL_Y], fields[GOAL_X]}, error);
}
