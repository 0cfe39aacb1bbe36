/* --picture: saves a drawing of each case. */
#pragma once

#include "save.h"
#include "wend/picture.h"

extern const flag flag_picture;
extern const file_kind picture_file;

/* `answer` is NULL for the map alone. A no gains its evidence, which the picture shows. */
exit_code save_picture(const map_case *current, wend_answer *answer);

/* The content_fn of that. */
wend_status draw_picture(const map_case *current, void *answer, const file_output *output,
                         wend_error *error);

/* Writes it in the output's format, and destroys it. */
wend_status write_picture(wend_picture *picture, const file_output *output, wend_error *error);
