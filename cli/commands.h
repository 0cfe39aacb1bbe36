/* The commands, as data: these tables drive parsing and help alike. To add a command, define it in
 * a file of its own, declare it here and list it in commands.c. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "report.h"

/* Known by its address, so commands may share one flag or each have their own of the same name. */
typedef struct flag {
    const char *name;    /* without the dashes */
    const char *value;   /* as help shows it: "K", "FILE", "DIR" or "a|b|c"; NULL for a switch */
    const char *help;    /* lower case, with no full stop */
    const char *neutral; /* of a rule: the value that leaves it off */
    bool repeats;
} flag;

#define FLAGS(...) ((const flag *const[]){__VA_ARGS__, NULL})

typedef struct arguments arguments;

typedef struct command {
    const char *name;
    const char *usage;   /* what follows the name: "[MAP] --moves T" */
    const char *summary; /* a few words for the list of commands */
    const char *details; /* a paragraph; help wraps it */
    const char *example; /* whole command lines, split by newlines */
    const flag *const *flags;
    const flag *const *idle_flags; /* accepted, if neutral, and ignored; help leaves them out */
    int least_operands;
    int most_operands;
    bool takes_program; /* whether the words after "--" are a program, and not operands */
    exit_code (*run)(const arguments *given);
} command;

/* In the order of the help, and NULL at the end. */
extern const command *const commands[];

extern const command command_shortest, command_tradeoff;
extern const command command_exact, command_lengths, command_longest, command_count;
extern const command command_batch, command_check, command_show;
extern const command command_judge, command_gen, command_stress;
extern const command command_help, command_version;

/* NULL, after reporting it with the nearest name, if there is no such command. */
const command *find_command(const char *name);

#endif
