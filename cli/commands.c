#include "commands.h"

#include <string.h>

#include "spelling.h"

/* clang-format off */
const command *const commands[] = {
    &command_shortest,
    &command_tradeoff,
    &command_exact,
    &command_lengths,
    &command_longest,
    &command_count,
    &command_batch,
    &command_check,
    &command_show,
    &command_judge,
    &command_gen,
    &command_stress,
    &command_help,
    &command_version,
    NULL,
};
/* clang-format on */

const command *find_command(const char *name) {
    for (const command *const *each = commands; *each; each++)
        if (strcmp((*each)->name, name) == 0) return *each;
    near_miss miss = {.word = name};
    for (const command *const *each = commands; *each; each++) near_miss_try(&miss, (*each)->name);
    if (miss.best) report("there is no command '%s'; did you mean '%s'?", name, miss.best);
    else report("there is no command '%s'; 'wend --help' lists them", name);
    return NULL;
}
