/* Help, drawn from the tables of commands and flags. */
#include "help.h"

#include <stdio.h>
#include <string.h>

#include "output.h"

enum { LINE_WIDTH = 80, COMMAND_COLUMN = 13, FLAG_COLUMN = 24 };

/* The cursor already stands at `indent`. */
static void print_wrapped(const char *text, int indent) {
    for (int column = indent; *text; text += strspn(text, " ")) {
        int size = (int)strcspn(text, " ");
        if (column > indent && column + 1 + size > LINE_WIDTH) {
            output_format("\n%*s", indent, "");
            column = indent;
        }
        output_format("%s%.*s", column > indent ? " " : "", size, text);
        column += (column > indent) + size;
        text += size;
    }
    output_text("\n");
}

static void print_entry(const char *term, int column, const char *meaning) {
    if ((int)strlen(term) + 4 > column) output_format("  %s\n%*s", term, column, "");
    else output_format("  %-*s", column - 2, term);
    print_wrapped(meaning, column);
}

static void print_flags(const command *chosen, const char *title, bool for_reading) {
    int printed = 0;
    const flag *one = NULL;
    for (size_t i = 0; (one = flag_at(chosen, i)); i++) {
        if (is_among(wend_read_option, one) != for_reading) continue;
        if (printed++ == 0) output_format("\n%s:\n", title);
        char term[128], meaning[512];
        (void)snprintf(term, sizeof term, "--%s%s%s", one->name, one->value ? " " : "",
                       one->value ? one->value : "");
        (void)snprintf(meaning, sizeof meaning, "%s%s", one->help,
                       one->repeats ? "; may repeat" : "");
        print_entry(term, FLAG_COLUMN, meaning);
    }
}

void print_command_help(const command *chosen) {
    output_format("Usage: wend %s%s%s\n\n", chosen->name, *chosen->usage ? " " : "", chosen->usage);
    print_wrapped(chosen->details, 0);
    print_flags(chosen, "Flags", false);
    print_flags(chosen, "Flags for reading the map", true);
    output_format("\nExample%s:\n", strchr(chosen->example, '\n') ? "s" : "");
    for (const char *line = chosen->example; *line; line += strspn(line, "\n")) {
        int size = (int)strcspn(line, "\n");
        output_format("  %.*s\n", size, line);
        line += size;
    }
}

void print_overview(const command *const *commands) {
    output_text("wend answers route questions on grid maps, and shows why each answer is right.\n\n"
                "Usage: wend COMMAND [ARGUMENTS] [FLAGS]\n\nCommands:\n");
    for (const command *const *each = commands; *each; each++)
        print_entry((*each)->name, COMMAND_COLUMN, (*each)->summary);
    output_text("\nA missing MAP, or -, is standard input. Cells are ROW,COL from 0 at the top "
                "left.\nExit codes: 0 yes, 1 no, 2 bad usage or input, 3 unknown, 4 the system "
                "failed.\n\nExamples:\n"
                "  wend shortest examples/walls.txt --breaks 1\n"
                "  wend exact --help\n");
}
