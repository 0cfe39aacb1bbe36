/* Finds settings by name, and reads their values. */
#include "wend/setting.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/number.h"

#define refuse(error, ...) wn_fail(error, WEND_ERROR_ARGUMENT, __VA_ARGS__)

static bool is_named(const wend_setting *setting, const char *name) {
    const char *own = setting->name;
    while (*own && (*own == *name || (*own == '-' && *name == '_'))) own++, name++;
    return !*own && !*name;
}

const wend_setting *wend_setting_find(wend_settings_fn table, const char *name) {
    const wend_setting *row = NULL;
    for (size_t i = 0; table && name && (row = table(i)); i++)
        if (is_named(row, name)) break;
    return row;
}

wend_status wn_fail_unknown_setting(wend_settings_fn table, const char *kind, const char *name,
                                    wend_error *error) {
    const char *best = NULL;
    for (size_t i = 0; table(i); i++) best = wend_suggest(name, table(i)->name, best);
    if (!best) return refuse(error, "there is no %s \"%s\"", kind, name);
    return refuse(error, "there is no %s \"%s\"; did you mean `%s`?", kind, name, best);
}

static wend_status read_word(const wend_setting *setting, const char *words, const char *text,
                             int64_t *value, wend_error *error) {
    int place = wn_place_among(words, text);
    if (!place && *text && !text[1]) /* a letter may be in either case */
        place = wn_place_among(words, (char[]){(char)wn_other_case((uint8_t)*text), 0});
    if (!place)
        return refuse(error, "`%s` must be one of %s, not '%s'", setting->name, words, text);
    *value = place - 1;
    return WEND_OK;
}

static wend_status read_whole(const wend_setting *setting, const char *text, int64_t *value,
                              wend_error *error) {
    const char *name = setting->name, *word = setting->unlimited;
    wn_span digits = wn_span_of(text + (*text == '-' || *text == '+'));
    bool overflows = false;
    int64_t number = wn_take_digits(&digits, &overflows);
    if (number == WEND_NONE || !wn_span_is_empty(digits))
        return refuse(error, "`%s` needs a whole number%s%s%s, not '%s'", name, word ? " or '" : "",
                      word ? word : "", word ? "'" : "", text);
    if (*text == '-') number = -number;
    if (number < setting->least && setting->most == INT64_MAX)
        return refuse(error, "`%s` must be %" PRId64 " or more, not %s", name, setting->least,
                      text);
    if (overflows || number < setting->least || number > setting->most)
        return refuse(error, "`%s` must be from %" PRId64 " to %" PRId64 ", not %s", name,
                      setting->least, setting->most, text);
    *value = number;
    return WEND_OK;
}

wend_status wend_setting_integer(const wend_setting *setting, const char *text, int64_t *value,
                                 wend_error *error) {
    if (!setting || !text || !value) return wn_fail_null(error);
    if (setting->type == WEND_TYPE_SWITCH)
        return read_word(setting, "false|true", text, value, error);
    if (setting->type == WEND_TYPE_CHOICE)
        return read_word(setting, setting->value, text, value, error);
    if (!setting->unlimited || strcmp(text, setting->unlimited) != 0)
        return read_whole(setting, text, value, error);
    *value = setting->most;
    return WEND_OK;
}

wend_status wend_setting_amount(const wend_setting *setting, const char *text, double *value,
                                wend_error *error) {
    if (!setting || !text || !value) return wn_fail_null(error);
    double number = 0;
    /* A comma is refused, as "1,000" could be one or a thousand. */
    bool may_be_0 = setting->type == WEND_TYPE_COST;
    if (!wn_parse_real(wn_span_of(text), &number) || number < 0 || (number == 0 && !may_be_0))
        return refuse(error, "`%s` needs a number %s 0, not '%s'", setting->name,
                      may_be_0 ? "from" : "above", text);
    *value = fabs(number); /* "-0" is 0 */
    return WEND_OK;
}
