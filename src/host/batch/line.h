/* The two forms that a line of a batch can have. Each parser makes the job's request, with the
 * batch's defaults, and leaves it there whatever comes back. */
#pragma once

#include "host/batch/batch.h"
#include "host/batch/edit_json.h"
#include "host/batch/pool.h"
#include "write/json/writer.h"

/* Also adds the line's "id" to the job's members, and parses its edits. */
wend_status wn_parse_json_line(const wend_batch *batch, wn_span line, wn_job *job,
                               wn_line_edits *edits, wend_error *error);

/* `corner` becomes the bottom right cell of the map that the scenario is for. */
wend_status wn_parse_scenario_line(const wend_batch *batch, wn_span line, wn_job *job,
                                   wend_cell *corner, wend_error *error);

/* A number or a string as the text of a setting, or else NULL. 2.0 and 2e0 become 2, in `room`. */
const char *wn_setting_text(const wn_json_value *value, char room[24]);

/* For a line of JSON that asks for a puzzle: makes the job's puzzle, and gives the limits to its
 * request. The reply has the levels that were made, beside the job's failure if it has one. */
wend_status wn_parse_puzzle_line(const wn_json_value *object, wn_job *job, wend_error *error);
void wn_json_puzzle_reply(wn_json *json, const wn_job *job);
