#ifndef CLI_ASK_H
#define CLI_ASK_H

#include "arguments.h"
#include "wend/query.h"

/* Asks the question of each map in the input, and prints the answers. */
exit_code ask_question(const arguments *given, wend_question question);

#endif
