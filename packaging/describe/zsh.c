/* Completion for zsh. */
#include <stdio.h>

#include "describe.h"

static const char *const actions[] = {[OFFER_NOTHING] = " ",
                                      [OFFER_WORDS] = "",
                                      [OFFER_FILES] = "_files",
                                      [OFFER_FOLDERS] = "_files -/"};

/* For a description in single quotes. */
static void print_quoted(const char *text) {
    print_escaped(text, ESCAPES("'", "'\\''", "[", "\\[", "]", "\\]", ":", "\\:"));
}

static void print_flag(const flag *which) {
    printf(" \\\n        '%s--%s%s[", which->repeats ? "*" : "", which->name,
           which->value ? "=" : "");
    print_quoted(which->help);
    printf("]");
    if (which->value) printf(":%s:%s", which->value, actions[offer_for_flag(which)]);
    if (which->value && offer_for_flag(which) == OFFER_WORDS) {
        printf("(");
        print_flag_words(which);
        printf(")");
    }
    printf("'");
}

static void print_case(const command *chosen) {
    printf("%s)\n    _arguments -S '--help[explain this command]'", chosen->name);
    FOR_EACH_FLAG (one, chosen) print_flag(one);
    if (offer_for_first_operand(chosen) == OFFER_FILES) printf(" \\\n        ':map:_files'");
    if (offer_for_first_operand(chosen) == OFFER_WORDS) {
        printf(" \\\n        ':name:(");
        print_operand_words(chosen);
        printf(")'");
    }
    if (offer_for_later_operands(chosen) == OFFER_FILES)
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
