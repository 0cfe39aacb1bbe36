#include "command.h"

#include <string.h>

const flag flag_json = {.name = "json", .help = "print one JSON object a line"};

bool is_among(wend_settings_fn table, const flag *which) {
    return wend_setting_find(table, which->name) == which;
}

/* Takes their number from `*index` if it lies past the command's own flags. */
static const flag *own_flag_at(const command *chosen, size_t *index) {
    for (size_t row = 0; chosen->judge_options && wend_judge_option(row); row++)
        if (wend_judge_option(row)->questions & chosen->judge_options && (*index)-- == 0)
            return wend_judge_option(row);
    for (size_t row = 0; chosen->options && chosen->options(row); row++)
        if ((*index)-- == 0) return chosen->options(row);
    for (const flag *const *each = chosen->flags; each && *each; each++)
        if ((*index)-- == 0) return *each;
    return NULL;
}

static const flag *own_flag(const command *chosen, const char *name) {
    for (size_t place = 0;; place++) {
        const flag *own = own_flag_at(chosen, &(size_t){place});
        if (!own || strcmp(own->name, name) == 0) return own;
    }
}

/* The ends, and the rules whose characters a map cannot be read without. */
static bool names_cells(const flag *rule) {
    static const char *const names[] = {"from", "to", "key", "one-way", "link", "via"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(rule->name, names[i]) == 0) return true;
    return false;
}

static bool lists(const command *chosen, const flag *setting) {
    unsigned takes = chosen->takes;
    /* A request sets "locate" and "feature" by itself, for the characters that its rules name. */
    if (own_flag(chosen, setting->name) || strcmp(setting->name, "locate") == 0 ||
        strcmp(setting->name, "feature") == 0)
        return false;
    if (setting->questions)
        return takes & TAKES_ALL_RULES || (takes & TAKES_ENDS && names_cells(setting)) ||
               (takes & TAKES_OWN_RULES && setting->questions >> chosen->question & 1);
    if (!is_among(wend_limit, setting)) return takes & TAKES_READ_OPTIONS;
    return takes & (strcmp(setting->name, "jobs") == 0 ? TAKES_JOBS : TAKES_LIMITS);
}

/* The rules come first, then the command's own flags, and then the limits and read options. */
const flag *flag_at(const command *chosen, size_t index) {
    size_t row = 0;
    for (; wend_rule(row); row++)
        if (lists(chosen, wend_rule(row)) && index-- == 0) return wend_rule(row);
    const flag *own = own_flag_at(chosen, &index);
    if (own) return own;
    for (const flag *setting; (setting = wend_request_setting(row)); row++)
        if (lists(chosen, setting) && index-- == 0) return setting;
    return NULL;
}

const flag *find_flag(const command *chosen, const char *name) {
    const flag *own = own_flag(chosen, name);
    const flag *setting = own ? NULL : wend_setting_find(wend_request_setting, name);
    if (!setting || strchr(name, '_')) return own;
    bool is_accepted = setting->questions
                           ? chosen->takes & TAKES_OWN_RULES
                           : chosen->takes & TAKES_LIMITS && is_among(wend_limit, setting);
    return is_accepted || lists(chosen, setting) ? setting : NULL;
}
