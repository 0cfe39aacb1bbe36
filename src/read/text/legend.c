#include "read/text/legend.h"

enum { FULL_BLOCK = 0x2588 };

static void set_ascii(wn_legend *legend, uint32_t code, wn_symbol symbol) {
    wn_role role = symbol.role;
    bool is_simple = role != WN_UNDEFINED && role <= WN_ROLE_BLANK && !symbol.located;
    const bool member[WN_SETS] = {
        [WN_SET_OPEN] = is_simple && (role == WN_ROLE_OPEN || role == WN_ROLE_BLANK),
        [WN_SET_WALL] = is_simple && (role == WN_ROLE_WALL || role == WN_ROLE_BLANK),
        [WN_SET_SIMPLE] = is_simple,
        [WN_SET_DOT] = role == WN_ROLE_OPEN && (code == '.' || wn_is_digit((int)code))};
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

/* Fails when there are too many characters outside ASCII. */
static bool set(wn_legend *legend, uint32_t code, wn_symbol symbol) {
    if (code == ' ' && symbol.role == WN_ROLE_OPEN) symbol.role = WN_ROLE_BLANK;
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

void wn_legend_init(wn_legend *legend) {
    memset(legend, 0, sizeof *legend);
    legend->cpu = wn_cpu_level();
    wn_legend_define(legend, " ", WN_ROLE_BLANK);
}

void wn_legend_define(wn_legend *legend, const char *characters, wn_role role) {
    for (const uint8_t *at = (const uint8_t *)characters; *at; at++) {
        set_ascii(legend, *at, (wn_symbol){.role = (uint8_t)role});
        set_ascii(legend, wn_other_case(*at), (wn_symbol){.role = (uint8_t)role});
    }
}

wn_symbol wn_legend_find(const wn_legend *legend, uint32_t code) {
    if (code < 128) return legend->ascii[code];
    size_t index = wide_index(legend, code);
    return index < legend->wide_count ? legend->wide[index] : (wn_symbol){0};
}

wn_symbol wn_legend_meaning(const wn_legend *legend, wn_value value) {
    bool is_number = value.code == WN_NUMBER;
    wn_symbol symbol = is_number ? wn_options_number(legend->options, value.number)
                                 : wn_legend_find(legend, value.code);
    if (!symbol.role && is_number && legend->options->costs) return wn_symbol_of_cost(value.number);
    return symbol.role ? symbol : legend->others;
}

static wn_role role_given_by(const wn_given_option *given) {
    switch (given->option) {
    case WN_OPTION_OPEN: return WN_ROLE_OPEN;
    case WN_OPTION_WALL: return WN_ROLE_WALL;
    case WN_OPTION_SOLID: return WN_ROLE_SOLID;
    default: return given->entry.forms == WN_VALUE_OTHERS ? 0 : given->entry.symbol.role;
    }
}

/* The format's own symbols. An option that names a start or a goal replaces the usual letters. With
 * "*", an option that names floor or an obstacle replaces the usual ones too, so that under
 * "-1=open" and "*=wall" a 0 is a wall. */
static void define_defaults(wn_legend *legend, wn_format format) {
    const wend_read_options *options = legend->options;
    bool named[WN_ROLE_GOAL + 1] = {false};
    bool names_numbers = false;
    for (size_t i = 0; i < options->count; i++) {
        named[role_given_by(&options->given[i])] = true;
        names_numbers |= options->given[i].entry.forms & WN_VALUE_NUMBERS;
    }
    bool has_others = legend->others.role;
    bool is_movingai = format == WN_FORMAT_MOVINGAI;
    if (!has_others || !named[WN_ROLE_OPEN])
        wn_legend_define(legend, is_movingai ? ".GS" : ".0", WN_ROLE_OPEN);
    legend->names_obstacles = named[WN_ROLE_WALL] || named[WN_ROLE_SOLID];
    if (!has_others || !legend->names_obstacles) {
        wn_legend_define(legend, is_movingai ? "T" : "#X+-|", WN_ROLE_WALL);
        wn_legend_define(legend, is_movingai ? "@OW" : "%", WN_ROLE_SOLID);
        if (!is_movingai) set(legend, FULL_BLOCK, (wn_symbol){.role = WN_ROLE_WALL});
        if (!is_movingai && !(has_others && names_numbers))
            wn_legend_define(legend, "1", WN_ROLE_WALL);
    }
    legend->names_goals = named[WN_ROLE_GOAL];
    if (!is_movingai && !named[WN_ROLE_START]) wn_legend_define(legend, "S", WN_ROLE_START);
    if (!is_movingai && !named[WN_ROLE_GOAL]) wn_legend_define(legend, "DEG", WN_ROLE_GOAL);
    for (int digit = 0; options->costs && digit <= 9; digit++)
        set(legend, '0' + digit, wn_symbol_of_cost(digit));
}

/* A letter's other case follows it, unless that would erase a mark or make one out of a wall. */
static bool define(wn_legend *legend, const wn_given_option *given, uint32_t code,
                   bool other_case) {
    if (other_case && !wn_is_letter(code)) return true;
    if (other_case && wn_locates(given) && wn_is_feature(legend->options, code)) return true;
    if (other_case) code = wn_other_case(code);
    wn_symbol symbol = wn_legend_find(legend, code);
    wn_role role = role_given_by(given);
    if (other_case && role && symbol.role && wn_max(role, symbol.role) >= WN_ROLE_START)
        return true;
    symbol.located |= wn_locates(given);
    if (wn_locates(given) && wn_is_feature(legend->options, code))
        symbol.feature = 1 + (uint32_t)wn_place_of_located(legend->options, code);
    if (role || !symbol.role) symbol.role = role ? (uint8_t)role : WN_ROLE_OPEN;
    if (role && given->option != WN_OPTION_OPEN) {
        symbol.extra_cost = given->entry.symbol.extra_cost;
        symbol.unusual_cost = given->entry.symbol.unusual_cost;
    }
    return set(legend, code, symbol);
}

static bool apply(wn_legend *legend, const wn_given_option *given, bool other_case) {
    const wn_legend_entry *entry = &given->entry;
    legend->has_costs |= entry->symbol.extra_cost > 0;
    if (entry->forms & WN_VALUE_CHARACTER) return define(legend, given, entry->code, other_case);
    for (int digit = 0; digit <= 9; digit++)
        if (wn_entry_has_number(entry, digit)) define(legend, given, '0' + digit, other_case);
    if (given->option == WN_OPTION_FEATURE) return define(legend, given, entry->code, other_case);
    if (entry->forms || given->option < WN_OPTION_OPEN || given->option > WN_OPTION_LOCATE)
        return true;
    uint32_t code = 0;
    for (const char *text = given->value; wn_take_character(&text, &code);)
        if (!define(legend, given, code, other_case)) return false;
    return true;
}

/* A feature is plain floor, whatever the format or an entry for its other case made of it. So is a
 * located 1 on a map where another digit is located too, as its digits are names. */
static void clear_features(wn_legend *legend) {
    const wend_read_options *options = legend->options;
    bool locates_digit = false;
    for (uint32_t digit = '0'; digit <= '9'; digit++)
        locates_digit |= digit != '1' && wn_place_of_located(options, digit) < options->count;
    for (size_t i = 0; i < options->count; i++) {
        uint32_t code = options->given[i].entry.code;
        if (!wn_locates(&options->given[i])) continue;
        bool is_cleared = wn_is_feature(options, code) || (code == '1' && locates_digit);
        bool is_cost = options->costs && code >= '0' && code <= '9';
        if (is_cleared && !is_cost && wn_legend_has(legend, code))
            set(legend, code, (wn_symbol){.role = WN_ROLE_OPEN});
    }
}

static wend_status apply_all(wend_reader *reader, bool other_case) {
    for (size_t i = 0; i < reader->options->count; i++)
        if (!apply(reader->legend, &reader->options->given[i], other_case))
            return wn_fail(&reader->failure, WEND_ERROR_ARGUMENT,
                           "a legend can have at most %d characters outside ASCII",
                           WN_MOST_WIDE_SYMBOLS);
    return WEND_OK;
}

wend_status wn_make_legend(wend_reader *reader, wn_format format) {
    const wend_read_options *options = reader->options;
    if (!reader->legend) reader->legend = wn_heap_take(&reader->heap, 1, sizeof *reader->legend);
    if (!reader->legend) return wn_fail_memory(&reader->failure);
    WN_TRY(
        wn_check_legend(reader, WN_VALUE_CHARACTER | WN_VALUE_NUMBERS, "a character or a number"));
    wn_legend *legend = reader->legend;
    wn_legend_init(legend);
    legend->options = options;
    legend->others = wn_options_others(options);
    legend->has_costs = options->costs;
    define_defaults(legend, format);
    /* The written case goes last, so that open='a' with wall='A' tells the two apart. */
    WN_TRY(apply_all(reader, true));
    clear_features(legend);
    WN_TRY(apply_all(reader, false));
    /* Only in a row that is a line of cells can a space be anything but a cell. */
    wn_symbol space = legend->ascii[' '];
    bool has_lines =
        format == WN_FORMAT_TEXT || format == WN_FORMAT_TABLE || format == WN_FORMAT_MOVINGAI;
    if (space.role == WN_ROLE_BLANK && !has_lines) space.role = WN_ROLE_OPEN;
    set_ascii(legend, ' ', space);
    return WEND_OK;
}
