/* Run while building: prints the manual page and the shells' completions from the tables that the
 * command parses its arguments with, so that none of them can fall behind. */
#ifndef DESCRIBE_H
#define DESCRIBE_H

#include "commands.h"

void print_manual(void);
void print_bash(void);
void print_zsh(void);
void print_fish(void);

/* Pairs of a character's text and what stands for it, ending in NULL. */
#define ESCAPES(...) ((const char *const[]){__VA_ARGS__, NULL})
void print_escaped(const char *text, const char *const *escapes);

#define FOR_EACH_FLAG(name, chosen)                                                                \
    for (const flag *(name) = flag_at(chosen, 0); (name); (name) = flag_after(chosen, name))
const flag *flag_after(const command *chosen, const flag *which);

/* What a shell can offer for a value or an operand. */
typedef enum offer { OFFER_NOTHING, OFFER_WORDS, OFFER_FILES, OFFER_FOLDERS } offer;

offer offer_for_flag(const flag *which);
offer offer_for_first_operand(const command *chosen);
offer offer_for_later_operands(const command *chosen);

/* The words of an OFFER_WORDS, split by spaces. */
void print_flag_words(const flag *which);
void print_operand_words(const command *chosen);
void print_command_names(void);

#endif
