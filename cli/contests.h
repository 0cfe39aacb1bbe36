/* What judge, gen and stress share. */
#ifndef CLI_CONTESTS_H
#define CLI_CONTESTS_H

#include "arguments.h"

/* Runs `use` on the judge that the first operand names, with the options that were given. */
exit_code with_judge(const arguments *given, exit_code (*use)(const arguments *, wend_judge *));

/* Prints the route behind a case's answer, with its picture, or the reason that there is none. */
exit_code print_explanation(const wend_map *map, const wend_answer *answer);

#endif
