#include "read/rule.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/utf8.h"

bool wn_take_character(const char **text, uint32_t *code) {
    size_t bytes = wn_utf8_decode(*text, (*text)[0] ? 4 : 0, code);
    *text += bytes;
    return bytes && *code >= ' ' && (*code < 0x7f || *code >= 0xa0);
}

wn_symbol wn_symbol_of_cost(double cost) {
    if (!(cost >= 1 && cost <= WEND_MAX_COST) || cost != (int)cost) return (wn_symbol){0};
    return (wn_symbol){.role = WN_ROLE_OPEN, .extra_cost = (uint8_t)(cost - 1)};
}

static wn_symbol parse_meaning(wn_span text) {
    static const char *const names[] = {[WN_ROLE_OPEN] = "open",
                                        [WN_ROLE_WALL] = "wall",
                                        [WN_ROLE_SOLID] = "solid",
                                        [WN_ROLE_START] = "start",
                                        [WN_ROLE_GOAL] = "goal"};
    for (size_t role = 0; role < WN_COUNT_OF(names); role++)
        if (names[role] && wn_is_word(text, names[role])) return (wn_symbol){.role = (uint8_t)role};
    double cost = 0;
    return wn_symbol_of_cost(wn_parse_number(text, &cost) ? cost : 0);
}

static bool parse_numbers(const char *text, wn_rule *rule) {
    wn_span first = rule->value;
    wn_span last = rule->value;
    const uint8_t *dots = (const uint8_t *)strstr(text, "..");
    bool is_range = dots && dots < last.end;
    if (is_range) first.end = dots, last.at = dots + 2;
    return wn_parse_number(first, &rule->least) && wn_parse_number(last, &rule->most) &&
           (!is_range || rule->least <= rule->most);
}

static unsigned parse_value(const char *text, wn_rule *rule) {
    size_t size = wn_span_size(rule->value);
    if (wn_is_word(rule->value, "*")) return WN_VALUE_OTHERS;
    if (size == 7 && *text == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6) {
        rule->code = (uint32_t)strtoul(text + 1, NULL, 16);
        return WN_VALUE_COLOUR;
    }
    unsigned forms = parse_numbers(text, rule) ? WN_VALUE_NUMBERS : 0;
    const char *rest = text;
    if (wn_take_character(&rest, &rule->code) && rest == text + size) forms |= WN_VALUE_CHARACTER;
    return forms || *text == '=' || !wn_span_has(rule->value, '=') ? forms : WN_VALUE_PROPERTY;
}

bool wn_parse_rule(const char *text, wn_rule *rule) {
    const char *equals = strrchr(text, '=');
    if (!equals) return false;
    *rule = (wn_rule){.value = {(const uint8_t *)text, (const uint8_t *)equals},
                      .symbol = parse_meaning(wn_span_of(equals + 1))};
    rule->forms = parse_value(text, rule);
    return rule->forms && rule->symbol.role;
}

bool wn_rule_has_number(const wn_rule *rule, double number) {
    if (!(rule->forms & WN_VALUE_NUMBERS)) return false;
    if (number >= rule->least && number <= rule->most) return true;
    if (isnan(number)) return isnan(rule->least);
    /* A fraction such as 0.1 is stored inexactly, most of all in single precision. */
    return number != floor(number) &&
           ((float)number == (float)rule->least || (float)number == (float)rule->most);
}
