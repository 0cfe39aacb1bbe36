#include "arguments.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "spelling.h"

#define refuse(error, ...) wn_fail(error, WEND_ERROR_ARGUMENT, __VA_ARGS__)

const flag *find_flag(const flag *const *flags, const char *name) {
    for (; flags && *flags; flags++)
        if (strcmp((*flags)->name, name) == 0) return *flags;
    return NULL;
}

static wend_status refuse_flag(const command *chosen, const char *word, const char *name,
                               wend_error *error) {
    bool has_both_dashes = word[1] == '-';
    for (const command *const *other = commands; *other && has_both_dashes; other++)
        if (find_flag((*other)->flags, name))
            return refuse(error, "%s does not support --%s, which is a flag of %s", chosen->name,
                          name, (*other)->name);
    near_miss miss = {.word = name};
    for (const flag *const *each = chosen->flags; each && *each; each++)
        near_miss_try(&miss, (*each)->name);
    if (miss.best)
        return refuse(error, "%s has no flag %s; did you mean --%s?", chosen->name, word,
                      miss.best);
    return refuse(error, "%s has no flag %s; 'wend %s --help' lists them", chosen->name, word,
                  chosen->name);
}

wend_status check_idle_flag(const command *chosen, setting idle, wend_error *error) {
    const char *name = idle.flag->name, *neutral = idle.flag->neutral;
    if (!neutral || strcmp(idle.value, neutral) == 0) return WEND_OK;
    return wn_fail(error, WEND_ERROR_UNSUPPORTED, "%s does not support --%s %s, only --%s %s",
                   chosen->name, name, idle.value, name, neutral);
}

static bool is_flag_of(const command *chosen, const char *word) {
    return strncmp(word, "--", 2) == 0 && find_flag(chosen->flags, word + 2);
}

/* Takes the flag at `**cursor` and its value, and leaves the cursor on the last word used. */
static wend_status take_flag(arguments *given, char ***cursor, wend_error *error) {
    const char *word = **cursor;
    const char *equals = strchr(word, '=');
    const char *start = word + 1 + (word[1] == '-');
    char name[64];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    const flag *idle = find_flag(given->command->idle_flags, name);
    const flag *found = idle ? idle : find_flag(given->command->flags, name);
    if (!found || word[1] != '-') return refuse_flag(given->command, word, name, error);

    const char *value = equals ? equals + 1 : "true";
    if (!found->value && equals) return refuse(error, "--%s takes no value", name);
    if (found->value && !equals) {
        value = *++*cursor;
        if (!value || is_flag_of(given->command, value))
            return refuse(error, "--%s needs a value: --%s %s", name, name, found->value);
    }
    if (idle) return check_idle_flag(given->command, (setting){idle, value}, error);
    const char *earlier = found->repeats ? NULL : flag_text(given, found);
    if (earlier && strcmp(earlier, value) != 0)
        return refuse(error, "--%s is given twice, as '%s' and as '%s'", name, earlier, value);
    given->settings[given->setting_count++] = (setting){found, value};
    return WEND_OK;
}

static wend_status check_operands(const arguments *given, wend_error *error) {
    const command *chosen = given->command;
    if (given->operand_count < chosen->least_operands)
        return refuse(error, "too few arguments; usage: wend %s %s", chosen->name, chosen->usage);
    if (given->operand_count > chosen->most_operands)
        return refuse(error, "unexpected argument '%s'; usage: wend %s %s",
                      given->operands[chosen->most_operands], chosen->name, chosen->usage);
    return WEND_OK;
}

wend_status parse_arguments(const command *chosen, char **words, arguments *given,
                            wend_error *error) {
    size_t count = 0;
    while (words[count]) count++;
    *given = (arguments){.command = chosen,
                         .settings = calloc(count + 1, sizeof *given->settings),
                         .operands = calloc(count + 1, sizeof *given->operands)};
    if (!given->settings || !given->operands) return wn_fail_memory(error);
    for (bool flags_ended = false; *words; words++) {
        const char *word = *words;
        if (flags_ended || word[0] != '-' || word[1] == '\0') {
            given->operands[given->operand_count++] = word;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            given->wants_help = true;
            return WEND_OK;
        } else if (strcmp(word, "--") != 0) {
            WN_TRY(take_flag(given, &words, error));
        } else if (chosen->takes_program) {
            given->program = words[1] ? words + 1 : NULL;
            break;
        } else {
            flags_ended = true;
        }
    }
    return check_operands(given, error);
}

void release_arguments(arguments *given) {
    free(given->settings);
    free(given->operands);
}

const char *operand(const arguments *given, int index) {
    return index < given->operand_count ? given->operands[index] : NULL;
}

const char *input_path(const arguments *given, int index) {
    const char *path = operand(given, index);
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

const char *flag_text(const arguments *given, const flag *wanted) {
    for (size_t i = 0; i < given->setting_count; i++)
        if (given->settings[i].flag == wanted) return given->settings[i].value;
    return NULL;
}

wend_status flag_integer(const arguments *given, const flag *wanted, int64_t least, int64_t most,
                         int64_t *value, wend_error *error) {
    const char *text = flag_text(given, wanted);
    if (!text) return WEND_OK;
    const char *digits = text + (*text == '-' || *text == '+');
    if (!*digits || digits[strspn(digits, "0123456789")])
        return refuse(error, "--%s needs a whole number, not '%s'", wanted->name, text);
    errno = 0;
    int64_t number = strtoll(text, NULL, 10);
    if (most == INT64_MAX && number < least)
        return refuse(error, "--%s must be %" PRId64 " or more, not %s", wanted->name, least, text);
    if (errno || number < least || number > most)
        return refuse(error, "--%s must be from %" PRId64 " to %" PRId64 ", not %s", wanted->name,
                      least, most, text);
    *value = number;
    return WEND_OK;
}

wend_status flag_amount(const arguments *given, const flag *wanted, double *value,
                        wend_error *error) {
    const char *text = flag_text(given, wanted);
    if (!text) return WEND_OK;
    char *end = NULL;
    double number = strtod(text, &end);
    if (*end || text[strspn(text, "0123456789.eE+-")] || !(number > 0) || !isfinite(number))
        return refuse(error, "--%s needs a number above 0, not '%s'", wanted->name, text);
    *value = number;
    return WEND_OK;
}

wend_status flag_choice(const arguments *given, const flag *wanted, int *value, wend_error *error) {
    const char *text = flag_text(given, wanted);
    if (!text) return WEND_OK;
    const char *choice = wanted->value;
    for (int place = 0; *choice; place++) {
        size_t size = strcspn(choice, "|");
        if (size == strlen(text) && strncmp(choice, text, size) == 0) {
            *value = place;
            return WEND_OK;
        }
        choice += size + (choice[size] == '|');
    }
    return refuse(error, "--%s must be one of %s, not '%s'", wanted->name, wanted->value, text);
}
