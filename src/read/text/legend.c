#include "read/text/legend.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "read/stream.h"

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

bool wn_is_all_symbols(wn_span text, const wn_legend *legend, const char *others) {
    while (text.at < text.end) {
        uint32_t code = *text.at;
        text.at += code < 128 ? 1 : wn_character_at(text.at, wn_span_size(text), &code);
        if (wn_legend_has(legend, code) || wn_is_blank((int)code)) continue;
        if (!code || code >= 128 || !strchr(others, (int)code)) return false;
    }
    return true;
}

static void define_defaults(wn_legend *legend, wn_format format) {
    enum { FULL_BLOCK = 0x2588 };
    wn_legend_init(legend);
    legend->takes_flags = true;
    if (format == WN_FORMAT_MOVINGAI) {
        wn_legend_define(legend, " ", WN_UNDEFINED);
        wn_legend_define(legend, ".GS", WN_ROLE_OPEN);
        wn_legend_define(legend, "T", WN_ROLE_WALL);
        wn_legend_define(legend, "@OW", WN_ROLE_SOLID);
        return;
    }
    wn_legend_define(legend, ".0", WN_ROLE_OPEN);
    wn_legend_define(legend, "#X1+-|", WN_ROLE_WALL);
    wn_legend_set(legend, FULL_BLOCK, (wn_symbol){.role = WN_ROLE_WALL});
    wn_legend_define(legend, "%", WN_ROLE_SOLID);
    wn_legend_define(legend, "S", WN_ROLE_START);
    wn_legend_define(legend, "DEG", WN_ROLE_GOAL);
}

static wn_symbol changed_by(wn_symbol symbol, wn_setting setting, uint32_t code) {
    uint8_t open = code == ' ' ? WN_ROLE_BLANK : WN_ROLE_OPEN;
    switch (setting.option) {
    case WN_OPTION_WALL: return (wn_symbol){WN_ROLE_WALL, 0, symbol.located};
    case WN_OPTION_SOLID: return (wn_symbol){WN_ROLE_SOLID, 0, symbol.located};
    case WN_OPTION_COST: return (wn_symbol){open, setting.rule.symbol.extra_cost, symbol.located};
    case WN_OPTION_OPEN: return (wn_symbol){open, symbol.extra_cost, symbol.located};
    default: return (wn_symbol){symbol.role ? symbol.role : open, symbol.extra_cost, true};
    }
}

/* Applies a setting to its characters as they are written, or to their other case. */
static bool apply(wn_legend *legend, wn_setting setting, bool other_case) {
    if (setting.option < WN_OPTION_OPEN || setting.option > WN_OPTION_LOCATE) return true;
    uint32_t code = 0;
    for (const char *text = setting.value; wn_take_character(&text, &code);) {
        if (other_case) code = wn_other_case(code);
        if (!wn_legend_set(legend, code, changed_by(wn_legend_find(legend, code), setting, code)))
            return false;
        if (setting.option == WN_OPTION_COST) break;
    }
    return true;
}

wend_status wn_options_legend(const wend_read_options *options, wn_format format, wn_legend *legend,
                              wend_error *error) {
    define_defaults(legend, format);
    /* The written case goes last, so that "--open a --wall A" tells the two apart. */
    for (int other_case = 1; other_case >= 0; other_case--)
        for (size_t i = 0; i < options->count; i++)
            if (!apply(legend, options->settings[i], other_case))
                return wn_fail(error, WEND_ERROR_ARGUMENT,
                               "a legend can have at most %d characters outside ASCII",
                               WN_MOST_WIDE_SYMBOLS);
    return WEND_OK;
}
