/* --out: saves the distance field of each case. */
#pragma once

#include "save.h"

extern const flag flag_out;
extern const file_kind field_file;

/* An unknown has no field, and saves nothing. */
exit_code save_field(const map_case *current, wend_answer *answer);
