#pragma once

#include "command.h"

void print_command_help(const command *chosen);

/* `commands` ends in NULL. */
void print_overview(const command *const *commands);
