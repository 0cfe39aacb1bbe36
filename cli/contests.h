/* What the commands about online judges share. */
#pragma once

#include "command.h"

#define ABOUT_ID "ID is a problem from 'wend judge --list', or the path of a problem file. "

/* Runs `use` on the judge that the first operand names, with the options that were given. */
exit_code with_judge(const arguments *given, exit_code (*use)(const arguments *, wend_judge *));
