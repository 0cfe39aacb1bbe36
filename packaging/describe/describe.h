/* Run while building: prints the manual page and the shells' completions from the tables that the
 * command parses its arguments with, so that none of them can fall behind. */
#pragma once

#include "commands.h"

void print_manual(void);
void print_bash(void);
void print_zsh(void);
void print_fish(void);

/* Pairs of a character's text and what stands for it, ending in NULL. */
#define ESCAPES(...) ((const char *const[]){__VA_ARGS__, NULL})
void print_escaped(const char *text, const char *const *escapes);

#define FOR_EACH_FLAG(name, chosen)                                                                \
    for (size_t place = 0; flag_at(chosen, place); place++)                                        \
        for (const flag *(name) = flag_at(chosen, place); (name); (name) = NULL)

/* What a shell can offer for a flag's value or an operand. */
typedef struct offer {
    enum { OFFER_NOTHING, OFFER_WORDS, OFFER_FILES, OFFER_FOLDERS } kind;
    char words[2048]; /* split by spaces; empty for the other kinds */
} offer;

offer offer_for_flag(const flag *which);
offer offer_for_first_operand(const command *chosen);
offer offer_commands(void);

/* Whether files may follow the first operand. */
static inline bool takes_more_files(const command *chosen) {
    return chosen->most_operands > 1 || chosen->takes_program;
}
