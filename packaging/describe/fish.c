/* Completion for fish. */
#include <stdio.h>

#include "describe.h"

static const char opening[] = "# Completion for wend(1), made from the command's own tables.\n"
                              "function __wend_is\n"
                              "    set -l words (commandline -opc)\n"
                              "    test \"$words[2]\" = $argv[1]\n"
                              "end\n"
                              "complete -c wend -f\n"
                              "complete -c wend -l help -d 'explain wend, or a command'\n";

static void print_description(const char *text) {
    printf(" -d '");
    print_escaped(text, ESCAPES("'", "\\'", "\\", "\\\\"));
    printf("'\n");
}

static void print_flag(const command *chosen, const flag *which) {
    printf("complete -c wend -n '__wend_is %s' -l %s", chosen->name, which->name);
    offer value = which->value ? offer_for_flag(which) : (offer){0};
    if (value.kind == OFFER_WORDS) printf(" -xa '%s'", value.words);
    else if (value.kind == OFFER_FOLDERS) printf(" -xa '(__fish_complete_directories)'");
    else if (which->value) printf(value.kind == OFFER_FILES ? " -rF" : " -x");
    print_description(which->help);
}

static void print_operands(const command *chosen) {
    offer first = offer_for_first_operand(chosen);
    if (first.kind == OFFER_FILES) printf("complete -c wend -n '__wend_is %s' -F\n", chosen->name);
    if (first.kind != OFFER_WORDS) return;
    printf("set -l names %s\n"
           "set -l named \"test (count (commandline -opc)) -gt 2; and __fish_seen_subcommand_from"
           " $names\"\n"
           "complete -c wend -n '__wend_is %s' -n \"not begin; $named; end\" -a \"$names\"\n",
           first.words, chosen->name);
    if (takes_more_files(chosen))
        printf("complete -c wend -n '__wend_is %s' -n \"$named\" -F\n", chosen->name);
}

void print_fish(void) {
    printf("%s", opening);
    for (const command *const *chosen = commands; *chosen; chosen++) {
        printf("\ncomplete -c wend -n __fish_use_subcommand -a %s", (*chosen)->name);
        print_description((*chosen)->summary);
        print_operands(*chosen);
        FOR_EACH_FLAG (one, *chosen) print_flag(*chosen, one);
    }
}
