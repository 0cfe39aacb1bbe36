/* The list of commands. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "command.h"

/* In the order of the help, and NULL at the end. */
extern const command *const commands[];

/* NULL, after reporting it with the nearest name, if there is no such command. */
const command *find_command(const char *name);

#endif
