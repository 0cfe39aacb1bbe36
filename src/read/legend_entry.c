/* Parses the entries of a legend, and matches numbers against them. */
#include "read/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "read/stream.h"

bool wn_take_character(const char **text, uint32_t *code) {
    size_t size = 0;
    while (size < WN_LONGEST_CHARACTER && (*text)[size]) size++;
    size_t bytes = wn_character_at((const uint8_t *)*text, size, code);
    *text += bytes;
    return bytes && *code >= ' ' && (*code < 0x7f || *code >= 0xa0) && *code < WN_BAD_BYTE;
}

bool wn_may_group_thousands(wn_span number) {
    const uint8_t *comma = memchr(number.at, ',', wn_span_size(number));
    return comma && comma - number.at <= 3 && number.end - comma == 4 && *number.at >= '1' &&
           *number.at <= '9' && wn_is_digit(comma[2]);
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
    bool is_cost =
        wn_parse_number(text, &cost) && wn_is_cost(cost) && !wn_may_group_thousands(text);
    return is_cost ? wn_symbol_of_cost(cost) : (wn_symbol){0};
}

static bool parse_numbers(const char *text, wn_legend_entry *entry) {
    wn_span first = entry->value;
    wn_span last = entry->value;
    const uint8_t *dots = (const uint8_t *)strstr(text, "..");
    bool is_range = dots && dots < last.end;
    if (is_range) first.end = dots, last.at = dots + 2;
    return wn_parse_number(first, &entry->least) && wn_parse_number(last, &entry->most) &&
           (!is_range || entry->least <= entry->most);
}

static unsigned parse_value(const char *text, wn_legend_entry *entry) {
    size_t size = wn_span_size(entry->value);
    if (wn_is_word(entry->value, "*")) return WN_VALUE_OTHERS;
    if (size == 7 && *text == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6) {
        entry->code = (uint32_t)strtoul(text + 1, NULL, 16);
        return WN_VALUE_COLOUR;
    }
    unsigned forms = parse_numbers(text, entry) ? WN_VALUE_NUMBERS : 0;
    const char *rest = text;
    if (wn_take_character(&rest, &entry->code) && rest == text + size) forms |= WN_VALUE_CHARACTER;
    return forms || *text == '=' || !wn_span_has(entry->value, '=') ? forms : WN_VALUE_PROPERTY;
}

bool wn_parse_entry(const char *text, wn_legend_entry *entry) {
    const char *equals = strrchr(text, '=');
    if (!equals) return false;
    *entry = (wn_legend_entry){.value = {(const uint8_t *)text, (const uint8_t *)equals},
                               .symbol = parse_meaning(wn_span_of(equals + 1))};
    entry->forms = parse_value(text, entry);
    return entry->forms && entry->symbol.role;
}

bool wn_entry_has_number(const wn_legend_entry *entry, double number) {
    if (!(entry->forms & WN_VALUE_NUMBERS)) return false;
    if (number >= entry->least && number <= entry->most) return true;
    if (isnan(number)) return isnan(entry->least);
    /* A fraction such as 0.1 is stored inexactly, most of all in single precision. */
    return number != floor(number) &&
           ((float)number == (float)entry->least || (float)number == (float)entry->most);
}
