/* A command, as data from which its parsing, its help, the manual page and the completions are
 * made. To add one, define it in a file of its own, and list it in commands.c. */
#pragma once

#include "report.h"
#include "wend/contest.h"

/* Known by its address, so commands may share one flag or each have their own of the same name. The
 * rules, limits and read options are flags too, and come from the library's tables. */
typedef wend_setting flag;

#define FLAGS(...) ((const flag *const[]){__VA_ARGS__, NULL})

/* The groups of the library's settings that a command can take. */
enum {
    TAKES_ENDS = 1 << 0,
    TAKES_OWN_RULES = 1 << 1, /* those of its question */
    TAKES_ALL_RULES = 1 << 2,
    TAKES_LIMITS = 1 << 3,
    TAKES_JOBS = 1 << 4,
    TAKES_READ_OPTIONS = 1 << 5
};

typedef struct arguments arguments;

typedef struct command {
    const char *name;
    const char *usage;   /* what follows the name: "[MAP] --moves T" */
    const char *summary; /* a few words for the list of commands */
    const char *details; /* a paragraph; help wraps it */
    const char *example; /* whole command lines, split by newlines */
    wend_question question;
    unsigned takes;
    const flag *const *flags; /* its own, or NULL. One hides a setting of the same name */
    wend_settings_fn options; /* a table of the library whose rows are its own flags, or NULL */
    unsigned judge_options;   /* a WEND_FOR_ value: those options are its own flags too */
    int least_operands;
    int most_operands;
    bool takes_program; /* whether the words after "--" are a program, and not operands */
    exit_code (*run)(const arguments *given);
} command;

/* Every flag that the command's help lists, by rising `index`, and NULL past the last. */
const flag *flag_at(const command *chosen, size_t index);

/* The flag that this name stands for, or NULL. Beyond those listed, a question accepts every rule,
 * since the library lets each be given its default, and --jobs goes with the other limits. */
const flag *find_flag(const command *chosen, const char *name);

/* Whether it is a row of this table of the library. */
bool is_among(wend_settings_fn table, const flag *which);

extern const flag flag_json;

/* For the details of each command about routes that enter no cell twice. */
#define ROUTE_RULES                                                                                \
    "Either end may be 'any', and a route may have to pass --via cells in order, follow "          \
    "--one-way arrows, or keep to so many --breaks."
