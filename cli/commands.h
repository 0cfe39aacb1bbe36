/* The list of commands. */
#pragma once

#include "command.h"

/* In the order of the help, and NULL at the end. */
extern const command *const commands[];

/* NULL, after reporting it with the nearest name, if there is no such command. */
const command *find_command(const char *name);
