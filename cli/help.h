#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "commands.h"

void print_command_help(const command *chosen);

#endif
