/* The two forms that a line of a batch can have. Each parser makes the job's request, with the
 * batch's defaults, and leaves it there whatever comes back. */
#pragma once

#include "host/batch/batch.h"
#include "host/batch/edit_json.h"
#include "host/batch/pool.h"

/* Also adds the line's "id" to the job's members, and parses its edits. */
wend_status wn_parse_json_line(const wend_batch *batch, wn_span line, wn_job *job,
                               wn_line_edits *edits, wend_error *error);

/* `corner` becomes the bottom right cell of the map that the scenario is for. */
wend_status wn_parse_scenario_line(const wend_batch *batch, wn_span line, wn_job *job,
                                   wend_cell *corner, wend_error *error);
