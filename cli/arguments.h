/* Splits a command line by its command's flags, and reads the values. */
#pragma once

#include "command.h"

typedef struct given_flag {
    const flag *flag;
    const char *value; /* "true" for a switch */
} given_flag;

struct arguments {
    const command *command;
    given_flag *flags; /* in the order given */
    size_t flag_count;
    wend_request *request; /* has each of those that is a rule, a limit or a read option */
    const char **operands;
    int operand_count;
    char **program; /* the words after "--", ending in NULL; NULL if there are none */
    bool wants_help;
};

/* `words` follow the command's name, and `others` are all the commands; both end in NULL. Release
 * `given` whatever comes back. */
wend_status parse_arguments(const command *chosen, const command *const *others, char **words,
                            arguments *given, wend_error *error);
void release_arguments(arguments *given);

/* NULL for an operand or a flag that was not given. */
const char *operand(const arguments *given, int index);
const char *flag_text(const arguments *given, const flag *wanted);

static inline bool flag_given(const arguments *given, const flag *wanted) {
    return flag_text(given, wanted) != NULL;
}

/* An operand that names an input: NULL when it is missing or "-", which are standard input. */
const char *input_path(const arguments *given, int index);
