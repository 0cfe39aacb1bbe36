/* What judge, gen and stress share. */
#ifndef CLI_CONTESTS_H
#define CLI_CONTESTS_H

#include <limits.h>

#include "arguments.h"
#include "contest/judge/answer.h"
#include "contest/judge/write.h"

extern const flag flag_seed;

/* The judge that the first operand names. */
wend_status choose_judge(const arguments *given, const wn_judge **judge, wend_error *error);

wend_status read_seed(const arguments *given, int64_t *seed, wend_error *error);

/* Prints the route behind a case's answer, with its picture, or the reason that there is none. */
exit_code print_explanation(wn_answerer *answerer, const wn_case *item);

/* Makes the folder and those above it, and checks that it can be written. */
wend_status prepare_folder(const char *folder, wend_error *error);

/* Writes STEM.in and STEM.out, with a number after the stem if either exists. If it fails, it
 * leaves neither. `path` becomes that of the input. */
wend_status save_pair(const char *folder, const char *stem, const wn_text *input,
                      const wn_text *expected, char path[PATH_MAX], wend_error *error);

#endif
