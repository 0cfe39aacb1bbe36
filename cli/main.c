#include <stdlib.h>
#include <string.h>

#include "arguments.h"
#include "commands.h"
#include "help.h"
#include "output.h"

/* The library falls back in silence, which would let a test or a timing claim the wrong level. */
static exit_code check_forced_cpu_level(void) {
    const char *forced = getenv("WEND_CPU");
    if (!forced || !*forced || strcmp(forced, wend_cpu_level()) == 0) return EXIT_YES;
    if (strcmp(forced, "avx2") == 0 || strcmp(forced, "avx512") == 0)
        return report_failure(EXIT_BAD_INPUT,
                              "WEND_CPU is %s, but the best level of this processor is %s", forced,
                              wend_cpu_level());
    return report_failure(EXIT_BAD_INPUT, "WEND_CPU must be portable, avx2 or avx512, not '%s'",
                          forced);
}

static const command *choose_command(const char *word) {
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) return find_command("help");
    if (strcmp(word, "--version") == 0) return find_command("version");
    if (word[0] != '-') return find_command(word);
    report("a command must come before '%s'; 'wend --help' lists them", word);
    return NULL;
}

static exit_code run_command(char **words) {
    if (!words[0])
        return report_failure(EXIT_BAD_INPUT, "usage: wend COMMAND [ARGUMENTS] [FLAGS]; "
                                              "'wend --help' lists the commands");
    const command *chosen = choose_command(words[0]);
    if (!chosen) return EXIT_BAD_INPUT;
    arguments given;
    wend_error error;
    exit_code code = EXIT_YES;
    if (parse_arguments(chosen, commands, words + 1, &given, &error) != WEND_OK)
        code = report_error(&error);
    else if (given.wants_help) print_command_help(chosen);
    else code = chosen->run(&given);
    release_arguments(&given);
    return code;
}

int main(int argc, char **argv) {
    output_start();
    exit_code code = check_forced_cpu_level();
    if (code == EXIT_YES) code = run_command(argv + (argc > 0));
    if (output_flush()) return (int)code;
    if (output_failure_needs_report())
        report("cannot write to standard output: %s", strerror(output_failure()));
    return EXIT_SYSTEM;
}
