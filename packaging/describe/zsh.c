/* Completion for zsh. */
#include <stdio.h>

#include "describe.h"

/* For a description in single quotes. */
static void print_quoted(const char *text) {
    print_escaped(text, ESCAPES("'", "'\\''", "[", "\\[", "]", "\\]", ":", "\\:"));
}

static void print_flag(const flag *which) {
    printf(" \\\n        '%s--%s%s[", which->repeats ? "*" : "", which->name,
           which->value ? "=" : "");
    print_quoted(which->help);
    printf("]");
    static const char *const actions[] = {" ", "", "_files", "_files -/"}; /* by kind of offer */
    offer value = which->value ? offer_for_flag(which) : (offer){0};
    if (value.kind == OFFER_WORDS) printf(":%s:(%s)", which->value, value.words);
    else if (which->value) printf(":%s:%s", which->value, actions[value.kind]);
    printf("'");
}

static void print_case(const command *chosen) {
    printf("%s)\n    _arguments -S '--help[explain this command]'", chosen->name);
    FOR_EACH_FLAG (one, chosen) print_flag(one);
    offer first = offer_for_first_operand(chosen);
    if (first.kind == OFFER_FILES) printf(" \\\n        ':map:_files'");
    if (first.kind == OFFER_WORDS) printf(" \\\n        ':name:(%s)'", first.words);
    if (takes_more_files(chosen))
        printf(" \\\n        '%s:file:_files'", chosen->takes_program ? "*" : "");
    printf("\n    ;;\n");
}

void print_zsh(void) {
    printf("#compdef wend\n# Completion for wend(1), made from the command's own tables.\n"
           "if ((CURRENT == 2)); then\n    local -a names=(\n");
    for (const command *const *each = commands; *each; each++) {
        printf("        '%s:", (*each)->name);
        print_quoted((*each)->summary);
        printf("'\n");
    }
    printf("    )\n    _describe command names\n    return\nfi\n"
           "shift words\n((CURRENT--))\ncase $words[1] in\n");
    for (const command *const *each = commands; *each; each++) print_case(*each);
    printf("esac\n");
}
