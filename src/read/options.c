#include "read/options.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "read/number.h"

#define CHARACTERS "one or more printable characters"
#define SYMBOL_MAPS "maps made of characters or numbers"
#define SWITCH "false|true"

static const struct {
    const char *name;
    const char *takes; /* in words, or as choices between bars */
    unsigned group;    /* 0 if it means something in every format */
    const char *is_for;
} known_options[WN_OPTIONS] = {
    [WN_OPTION_FORMAT] = {"format", NULL, 0, NULL},
    [WN_OPTION_OPEN] = {"open", CHARACTERS, WN_TAKES_SYMBOLS, SYMBOL_MAPS},
    [WN_OPTION_WALL] = {"wall", CHARACTERS, WN_TAKES_SYMBOLS, SYMBOL_MAPS},
    [WN_OPTION_SOLID] = {"solid", CHARACTERS, WN_TAKES_SYMBOLS, SYMBOL_MAPS},
    [WN_OPTION_COST] = {"cost", "CHAR=N, with a cost N from 1 to 255", WN_TAKES_SYMBOLS,
                        SYMBOL_MAPS},
    [WN_OPTION_LOCATE] = {"locate", "one character", WN_TAKES_SYMBOLS, SYMBOL_MAPS},
    [WN_OPTION_LEGEND] = {"legend",
                          "VALUE=MEANING, where VALUE is a character, a number, a range 50..100, a "
                          "colour #ff0000, a tile's property=value or *, and MEANING is open, "
                          "wall, solid, start, goal or a whole cost from 1 to 255",
                          0, NULL},
    [WN_OPTION_COSTS] = {"costs", SWITCH, WN_TAKES_SYMBOLS, SYMBOL_MAPS},
    [WN_OPTION_HEADER] = {"header", "yes|no", WN_TAKES_LINES, "text maps and tables"},
    [WN_OPTION_EMPTY_LINES] = {"empty-lines", "skip|split|floor", WN_TAKES_LINES,
                               "text maps and tables"},
    [WN_OPTION_LAYER] = {"layer", "a name", WN_TAKES_TILES, "Tiled maps"},
    [WN_OPTION_PROPERTY] = {"property", "a name", WN_TAKES_TILES, "Tiled maps"},
    [WN_OPTION_SHAPES] = {"shapes", SWITCH, WN_TAKES_TILES, "Tiled maps"},
    [WN_OPTION_UNKNOWN] = {"unknown", "open|wall|solid", WN_TAKES_UNKNOWN, "ROS maps"},
    [WN_OPTION_CLEARANCE] = {"clearance", "a radius in cells, such as 2, or metres, as 0.3m", 0,
                             NULL},
    [WN_OPTION_PIXELS] = {"pixels", SWITCH, WN_TAKES_PIXELS, "images"}};

static bool are_characters(const char *value) {
    uint32_t code = 0;
    while (wn_take_character(&value, &code))
        if (!*value) return true;
    return false;
}

/* Here "*" is a character like any other. */
static bool parse_cost(const char *value, wn_rule *rule) {
    if (!wn_parse_rule(value, rule) || !wn_is_digit(rule->value.end[1])) return false;
    if (rule->forms == WN_VALUE_OTHERS) rule->forms = WN_VALUE_CHARACTER, rule->code = '*';
    return rule->forms & WN_VALUE_CHARACTER;
}

static bool parse_clearance(const char *value, wend_read_options *options) {
    wn_span text = wn_span_of(value);
    options->clearance_in_metres = *value && text.end[-1] == 'm';
    text.end -= options->clearance_in_metres;
    return wn_parse_number(text, &options->clearance) && options->clearance >= 0 &&
           isfinite(options->clearance);
}

/* Returns whether the option takes this value. */
static bool parse(wend_read_options *options, wn_setting *setting) {
    const char *value = setting->value;
    int choice = wn_place_among(known_options[setting->option].takes, value);
    uint32_t code = 0;
    switch (setting->option) {
    case WN_OPTION_FORMAT: return (options->format = wn_format_named(value)) != WN_FORMATS;
    case WN_OPTION_COST: return parse_cost(value, &setting->rule);
    case WN_OPTION_LOCATE: return wn_take_character(&value, &code) && !*value;
    case WN_OPTION_LEGEND: return options->has_legend = wn_parse_rule(value, &setting->rule);
    case WN_OPTION_LAYER: options->layer = value; return true;
    case WN_OPTION_PROPERTY: options->property = value; return *value;
    case WN_OPTION_CLEARANCE: return parse_clearance(value, options);
    case WN_OPTION_COSTS: options->costs = choice == 2; return choice;
    case WN_OPTION_SHAPES: options->shapes = choice == 2; return choice;
    case WN_OPTION_PIXELS: options->pixels = choice == 2; return choice;
    case WN_OPTION_HEADER: options->header = (wn_header_choice)choice; return choice;
    case WN_OPTION_EMPTY_LINES: options->empty_lines = (wn_empty_lines)choice; return choice;
    case WN_OPTION_UNKNOWN:
        options->unknown = (wend_kind)(choice - 1);
        return options->has_unknown = choice;
    default: return are_characters(value);
    }
}

wend_status wend_read_options_create(const wend_allocator *allocator, wend_read_options **options,
                                     wend_error *error) {
    if (!options) return wn_fail_null(error);
    *options = NULL;
    WN_TRY(wn_check_allocator(allocator, error));
    wn_heap heap = wn_heap_make(allocator, NULL);
    wend_read_options *made = wn_heap_take(&heap, 1, sizeof *made);
    if (!made) return wn_fail_memory(error);
    *made = (wend_read_options){.heap = heap};
    *options = made;
    return WEND_OK;
}

void wend_read_options_destroy(wend_read_options *options) {
    if (options) wn_heap_destroy(&options->heap);
}

wend_status wend_read_options_set(wend_read_options *options, const char *name, const char *value,
                                  wend_error *error) {
    if (!options || !name || !value) return wn_fail_null(error);
    wn_option option = 0;
    while (option < WN_OPTIONS && strcmp(name, known_options[option].name) != 0) option++;
    if (option == WN_OPTIONS)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "there is no read option \"%s\"", name);
    wend_read_options trial = *options;
    if (!parse(&trial, &(wn_setting){.option = option, .value = value}))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "--%s takes %s, not \"%s\"", name,
                       option == WN_OPTION_FORMAT ? wn_format_names() : known_options[option].takes,
                       value);

    wn_setting *settings = wn_heap_grow(&options->heap, options->settings, &options->capacity,
                                        options->count + 1, sizeof *settings);
    if (!settings) return wn_fail_memory(error);
    options->settings = settings;
    const char *kept = wn_heap_copy_text(&options->heap, value);
    if (!kept) return wn_fail_memory(error);
    settings[options->count] = (wn_setting){.option = option, .value = kept};
    parse(options, &settings[options->count++]);
    return WEND_OK;
}

bool wend_read_options_get(const wend_read_options *options, size_t index, const char **name,
                           const char **value) {
    if (!options || index >= options->count) return false;
    if (name) *name = known_options[options->settings[index].option].name;
    if (value) *value = options->settings[index].value;
    return true;
}

wend_status wn_options_check(const wend_read_options *options, wn_format format, const char *name,
                             wend_error *error) {
    for (size_t i = 0; i < options->count; i++) {
        wn_option option = options->settings[i].option;
        bool is_off = strcmp(options->settings[i].value, "false") == 0 &&
                      wn_place_among(known_options[option].takes, "false");
        if (is_off || wn_format_takes(format, known_options[option].group)) continue;
        bool is_flag = option != WN_OPTION_LOCATE;
        return wn_fail_input(error, name, 0, "%s%s is for %s, and this file's format is %s%s",
                             is_flag ? "--" : "naming a cell by its character",
                             is_flag ? known_options[option].name : "",
                             known_options[option].is_for, wn_format_name(format),
                             known_options[option].group == WN_TAKES_SYMBOLS
                                 ? "; --legend serves every format"
                                 : "");
    }
    return WEND_OK;
}

wend_status wn_options_check_legend(const wend_read_options *options, unsigned forms,
                                    const char *wanted, const char *name, wend_error *error) {
    for (size_t i = 0; i < options->count; i++) {
        const wn_rule *rule = &options->settings[i].rule;
        if (rule->forms && !(rule->forms & (forms | WN_VALUE_OTHERS)))
            return wn_fail_input(error, name, 0,
                                 "--legend names \"%.*s\", but a value in this file is %s",
                                 WN_QUOTED(rule->value), wanted);
    }
    return WEND_OK;
}

wn_symbol wn_options_number(const wend_read_options *options, double number) {
    for (size_t i = options->count; i-- > 0;)
        if (wn_rule_has_number(&options->settings[i].rule, number))
            return options->settings[i].rule.symbol;
    return (wn_symbol){0};
}

wn_symbol wn_options_others(const wend_read_options *options) {
    for (size_t i = options->count; i-- > 0;)
        if (options->settings[i].rule.forms == WN_VALUE_OTHERS)
            return options->settings[i].rule.symbol;
    return (wn_symbol){0};
}
