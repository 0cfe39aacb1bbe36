#include "text/legend.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "text/stream.h"

void wn_legend_init(wn_legend *legend) {
    memset(legend, 0, sizeof *legend);
    legend->cpu = wn_cpu_level();
    wn_legend_define(legend, " ", WN_ROLE_BLANK);
}

void wn_legend_define(wn_legend *legend, const char *characters, wn_role role) {
    for (const uint8_t *at = (const uint8_t *)characters; *at; at++) {
        wn_legend_set(legend, *at, (wn_symbol){.role = (uint8_t)role});
        wn_legend_set(legend, wn_other_case(*at), (wn_symbol){.role = (uint8_t)role});
    }
}

static void set_ascii(wn_legend *legend, uint32_t code, wn_symbol symbol) {
    wn_role role = symbol.role;
    const bool member[WN_SETS] = {[WN_SET_OPEN] = role == WN_ROLE_OPEN || role == WN_ROLE_BLANK,
                                  [WN_SET_WALL] = role == WN_ROLE_WALL || role == WN_ROLE_BLANK,
                                  [WN_SET_SIMPLE] = role != WN_UNDEFINED && role <= WN_ROLE_BLANK &&
                                                    !symbol.located,
                                  [WN_SET_DOT] = wn_is_dot(code)};
    legend->ascii[code] = symbol;
    legend->lanes[code] = 0;
    for (int set = 0; set < WN_SETS; set++) {
        uint8_t *halves = &legend->nibbles[set][code % 16];
        *halves = (uint8_t)((*halves & ~(1U << code / 16)) | (unsigned)member[set] << code / 16);
        legend->lanes[code] |= (uint64_t)member[set] << 16 * set;
    }
}

static size_t wide_index(const wn_legend *legend, uint32_t code) {
    size_t index = 0;
    while (index < legend->wide_count && legend->wide_codes[index] != code) index++;
    return index;
}

bool wn_legend_set(wn_legend *legend, uint32_t code, wn_symbol symbol) {
    legend->has_costs |= symbol.extra_cost > 0;
    if (code < 128) {
        set_ascii(legend, code, symbol);
        return true;
    }
    size_t index = wide_index(legend, code);
    if (index == WN_MOST_WIDE_SYMBOLS) return false;
    legend->wide_count += index == legend->wide_count;
    legend->wide_codes[index] = code;
    legend->wide[index] = symbol;
    return true;
}

wn_symbol wn_legend_find_wide(const wn_legend *legend, uint32_t code) {
    size_t index = wide_index(legend, code);
    return index < legend->wide_count ? legend->wide[index] : (wn_symbol){0};
}

wend_status wn_fail_stray(const wn_legend *legend, uint32_t code, const char *name, int64_t line,
                          int64_t place, wend_error *error) {
    if (code >= WN_BAD_BYTE)
        return wn_fail_input(error, name, line,
                             "the byte 0x%02" PRIX32 " at character %" PRId64
                             " is not UTF-8: the file is binary, or text in another encoding",
                             code - WN_BAD_BYTE, place);
    if (code == '\t')
        return wn_fail_input(error, name, line,
                             "a tab at character %" PRId64 ", in a map whose cells are not split "
                             "by tabs; use spaces for floor",
                             place);
    if (code < ' ' || (code >= 0x7f && code < 0xa0))
        return wn_fail_input(error, name, line,
                             "the control character 0x%02" PRIX32 " at character %" PRId64
                             ": is this a binary file?",
                             code, place);
    char text[5] = "";
    wn_utf8_encode(code, text);
    char number[16] = "";
    if (code >= 128) (void)snprintf(number, sizeof number, " (U+%04" PRIX32 ")", code);
    char quote = code == '\'' ? '"' : '\'';
    char advice[96] = "";
    if (legend->takes_flags)
        (void)snprintf(advice, sizeof advice,
                       "; define it with --open %c%s%c, or --wall, --solid, --cost, --from or --to",
                       quote, text, quote);
    return wn_fail_input(error, name, line, "unknown symbol %c%s%c%s at character %" PRId64 "%s",
                         quote, text, quote, number, place, advice);
}
