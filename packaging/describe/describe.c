#include "describe.h"

#include <stdio.h>
#include <string.h>

void print_escaped(const char *text, const char *const *escapes) {
    for (; *text; text++) {
        const char *const *pair = escapes;
        while (*pair && **pair != *text) pair += 2;
        if (*pair) printf("%s", pair[1]);
        else printf("%c", *text);
    }
}

const flag *flag_after(const command *chosen, const flag *which) {
    size_t index = 0;
    while (flag_at(chosen, index) != which) index++;
    return flag_at(chosen, index + 1);
}

static bool is_format(const flag *which) { return strcmp(which->name, "format") == 0; }
static bool is_help(const command *chosen) { return strcmp(chosen->name, "help") == 0; }

offer offer_for_flag(const flag *which) {
    if (is_format(which) || strchr(which->value, '|')) return OFFER_WORDS;
    if (strcmp(which->value, "DIR") == 0) return OFFER_FOLDERS;
    return strcmp(which->value, "FILE") == 0 ? OFFER_FILES : OFFER_NOTHING;
}

offer offer_for_first_operand(const command *chosen) {
    if (is_help(chosen) || strncmp(chosen->usage, "ID", 2) == 0) return OFFER_WORDS;
    return chosen->most_operands ? OFFER_FILES : OFFER_NOTHING;
}

offer offer_for_later_operands(const command *chosen) {
    return chosen->most_operands > 1 || chosen->takes_program ? OFFER_FILES : OFFER_NOTHING;
}

void print_flag_words(const flag *which) {
    if (!is_format(which)) print_escaped(which->value, ESCAPES("|", " "));
    for (size_t format = 0; is_format(which) && wend_format_name(format); format++)
        printf("%s%s", format ? " " : "", wend_format_name(format));
}

void print_command_names(void) {
    for (const command *const *each = commands; *each; each++)
        printf("%s%s", each == commands ? "" : " ", (*each)->name);
}

void print_operand_words(const command *chosen) {
    if (is_help(chosen)) print_command_names();
    for (size_t i = 0; !is_help(chosen) && wend_problem_at(i); i++)
        for (size_t site = 0; wend_problem_id(wend_problem_at(i), site); site++)
            printf("%s%s", i || site ? " " : "", wend_problem_id(wend_problem_at(i), site));
}

int main(int argc, char **argv) {
    const char *kind = argc == 2 ? argv[1] : "";
    if (strcmp(kind, "manual") == 0) print_manual();
    else if (strcmp(kind, "bash") == 0) print_bash();
    else if (strcmp(kind, "zsh") == 0) print_zsh();
    else if (strcmp(kind, "fish") == 0) print_fish();
    else return report_failure(EXIT_BAD_INPUT, "usage: wend-describe manual|bash|zsh|fish");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_YES : EXIT_SYSTEM;
}
