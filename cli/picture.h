/* --picture: saves a drawing of each case. */
#pragma once

#include "case.h"
#include "wend/answer.h"

extern const flag flag_picture;

/* Both do nothing without the flag, and report their own failures. */

/* Whether the case's picture could be saved, and without harm to the input. It may be asked before
 * any case is read, and must be asked of each case before that is solved. */
exit_code check_picture(const map_case *current);

/* `answer` is NULL for the map alone. A no gains its evidence, which the picture shows. */
exit_code save_picture(const map_case *current, wend_answer *answer);
