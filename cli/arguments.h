/* Splits a command line by its command's table of flags, and reads the values. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "commands.h"

typedef struct setting {
    const flag *flag;
    const char *value; /* "true" for a switch */
} setting;

struct arguments {
    const command *command;
    setting *settings; /* in the order given */
    size_t setting_count;
    const char **operands;
    int operand_count;
    char **program; /* the words after "--", ending in NULL; NULL if there are none */
    bool wants_help;
};

/* `words` follow the command's name and end in NULL. Release `given` whatever comes back. */
wend_status parse_arguments(const command *chosen, char **words, arguments *given,
                            wend_error *error);
void release_arguments(arguments *given);

/* The flag of this name in a list, or NULL. */
const flag *find_flag(const flag *const *flags, const char *name);

/* Refuses one of the command's idle flags whose value asks for a rule that the command lacks. */
wend_status check_idle_flag(const command *chosen, setting idle, wend_error *error);

/* NULL for an operand or a flag that was not given. */
const char *operand(const arguments *given, int index);
const char *flag_text(const arguments *given, const flag *wanted);

static inline bool flag_given(const arguments *given, const flag *wanted) {
    return flag_text(given, wanted) != NULL;
}

/* An operand that names an input: NULL when it is missing or "-", which are standard input. */
const char *input_path(const arguments *given, int index);

/* Each of these leaves `*value` as it is when the flag was not given. */
wend_status flag_integer(const arguments *given, const flag *wanted, int64_t least, int64_t most,
                         int64_t *value, wend_error *error);

/* A number above 0, such as seconds or megabytes. */
wend_status flag_amount(const arguments *given, const flag *wanted, double *value,
                        wend_error *error);

/* The place, from 0, of the value among the flag's "a|b|c". */
wend_status flag_choice(const arguments *given, const flag *wanted, int *value, wend_error *error);

#endif
