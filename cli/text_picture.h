/* Draws a map on standard output, in the way that suits the terminal. */
#pragma once

#include "report.h"
#include "wend/answer.h"
#include "wend/map.h"

/* `answer` may be NULL. A map that does not fit is left out, and with `advises` a line then points
 * to --picture. */
exit_code print_text_picture(const wend_map *map, const wend_answer *answer, bool advises);
