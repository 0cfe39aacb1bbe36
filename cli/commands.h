/* The commands. Each takes the words from its own name on, and returns the exit code. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

typedef enum exit_code {
    EXIT_YES = 0,
    EXIT_NO = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_UNKNOWN = 3,
    EXIT_SYSTEM = 4
} exit_code;

exit_code run_version(int argc, char **argv);

#endif
