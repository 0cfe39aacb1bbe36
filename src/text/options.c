#include "text/options.h"

#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "text/stream.h"

#define ONLY(format) (1U << WN_FORMAT_##format)
#define WITH_SYMBOLS                                                                               \
    (ONLY(TEXT) | ONLY(TABLE) | ONLY(LIST) | ONLY(ROOMS) | ONLY(MOVINGAI) | ONLY(JSON))

static const struct {
    const char *name;
    unsigned formats;
    const char *purpose;
} known_options[WN_OPTIONS] = {
    [WN_OPTION_FORMAT] = {"format", ~0U, NULL},
    [WN_OPTION_OPEN] = {"open", WITH_SYMBOLS, "--open is for maps made of characters"},
    [WN_OPTION_WALL] = {"wall", WITH_SYMBOLS, "--wall is for maps made of characters"},
    [WN_OPTION_SOLID] = {"solid", WITH_SYMBOLS, "--solid is for maps made of characters"},
    [WN_OPTION_COST] = {"cost", WITH_SYMBOLS, "--cost is for maps made of characters"},
    [WN_OPTION_LOCATE] = {"locate", WITH_SYMBOLS,
                          "a character can name a cell only on a map made of characters"},
    [WN_OPTION_LAYER] = {"layer", ONLY(TILED), "--layer is for Tiled maps"},
    [WN_OPTION_PROPERTY] = {"property", ONLY(TILED), "--property is for Tiled maps"},
    [WN_OPTION_UNKNOWN] = {"unknown", ONLY(ROS), "--unknown is for ROS maps"},
    [WN_OPTION_CLEARANCE] = {"clearance", ~0U, NULL},
    [WN_OPTION_PIXELS] = {"pixels", ONLY(PNG) | ONLY(PNM), "--pixels is for images"}};

/* Each format's name, and then others that are taken for it. */
static const char *const format_names[WN_FORMATS][4] = {
    [WN_FORMAT_DETECT] = {"auto"},
    [WN_FORMAT_TEXT] = {"text", "txt"},
    [WN_FORMAT_TABLE] = {"table", "csv", "tsv", "numpy"},
    [WN_FORMAT_LIST] = {"list", "python"},
    [WN_FORMAT_ROOMS] = {"rooms"},
    [WN_FORMAT_MOVINGAI] = {"movingai", "map"},
    [WN_FORMAT_JSON] = {"json"},
    [WN_FORMAT_PNG] = {"png"},
    [WN_FORMAT_PNM] = {"pnm", "pbm", "pgm", "ppm"},
    [WN_FORMAT_ROS] = {"ros", "yaml"},
    [WN_FORMAT_TILED] = {"tiled", "tmx", "tmj"}};

const char *wn_format_name(wn_format format) { return format_names[format][0]; }

static bool parse_format(const char *value, wn_format *format) {
    for (int candidate = 0; candidate < WN_FORMATS; candidate++)
        for (size_t i = 0; i < WN_COUNT_OF(format_names[0]) && format_names[candidate][i]; i++)
            if (strcmp(value, format_names[candidate][i]) == 0) {
                *format = (wn_format)candidate;
                return true;
            }
    return false;
}

/* Takes one character that can be a cell. */
static bool take_symbol(const char **text, uint32_t *code) {
    size_t bytes = wn_utf8_decode(*text, (*text)[0] ? 4 : 0, code);
    *text += bytes;
    return bytes && *code >= ' ' && (*code < 0x7f || *code >= 0xa0);
}

static bool are_symbols(const char *value) {
    uint32_t code = 0;
    while (take_symbol(&value, &code))
        if (!*value) return true;
    return false;
}

/* The N of "CHAR=N", or 0. */
static int parse_cost(const char *value) {
    uint32_t code = 0;
    if (!take_symbol(&value, &code) || *value++ != '=') return 0;
    int cost = 0;
    while (wn_is_digit(*value) && cost <= WEND_MAX_COST) cost = 10 * cost + *value++ - '0';
    return *value || cost > WEND_MAX_COST ? 0 : cost;
}

static bool parse_clearance(const char *value, wend_read_options *options) {
    enum { MOST_DIGITS = 30 };
    double number = 0;
    double unit = 1;
    int digits = 0;
    for (; wn_is_digit(*value); digits++) number = 10 * number + (*value++ - '0');
    if (*value == '.')
        for (value++; wn_is_digit(*value); digits++) {
            number = 10 * number + (*value++ - '0');
            unit *= 10;
        }
    options->clearance = number / unit;
    options->clearance_in_metres = *value == 'm';
    return digits && digits <= MOST_DIGITS && !value[options->clearance_in_metres];
}

static bool parse_unknown(const char *value, wend_read_options *options) {
    options->has_unknown = true;
    for (options->unknown = WEND_OPEN; options->unknown <= WEND_SOLID; options->unknown++)
        if (strcmp(value, wend_kind_name(options->unknown)) == 0) return true;
    return false;
}

/* Returns NULL, or what the option takes if this value is not that. */
static const char *parse(wend_read_options *options, wn_option option, const char *value) {
    uint32_t code = 0;
    switch (option) {
    case WN_OPTION_FORMAT:
        return parse_format(value, &options->format)
                   ? NULL
                   : "text, table, list, rooms, movingai, json, png, pnm, ros or tiled";
    case WN_OPTION_COST: return parse_cost(value) ? NULL : "CHAR=N, with a cost N from 1 to 255";
    case WN_OPTION_LOCATE: return take_symbol(&value, &code) && !*value ? NULL : "one character";
    case WN_OPTION_LAYER: options->layer = value; return NULL;
    case WN_OPTION_PROPERTY: options->property = value; return *value ? NULL : "a name";
    case WN_OPTION_UNKNOWN: return parse_unknown(value, options) ? NULL : "open, wall or solid";
    case WN_OPTION_CLEARANCE:
        return parse_clearance(value, options) ? NULL
                                               : "a radius in cells, such as 2, or metres, as 0.3m";
    case WN_OPTION_PIXELS:
        options->pixels = strcmp(value, "true") == 0;
        return options->pixels || strcmp(value, "false") == 0 ? NULL : "true or false";
    default: return are_symbols(value) ? NULL : "one or more printable characters";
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
    const char *wanted = parse(&trial, option, value);
    if (wanted)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "--%s takes %s, not \"%s\"", name, wanted,
                       value);

    wn_setting *settings = wn_heap_grow(&options->heap, options->settings, &options->capacity,
                                        options->count + 1, sizeof *settings);
    if (!settings) return wn_fail_memory(error);
    options->settings = settings;
    const char *kept = wn_heap_copy_text(&options->heap, value);
    if (!kept) return wn_fail_memory(error);
    settings[options->count++] = (wn_setting){option, kept};
    parse(options, option, kept);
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
        if (option == WN_OPTION_PIXELS && !options->pixels) continue;
        if (!(known_options[option].formats >> format & 1))
            return wn_fail_input(error, name, 0, "%s, and this file's format is %s",
                                 known_options[option].purpose, wn_format_name(format));
    }
    return WEND_OK;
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
    case WN_OPTION_COST:
        return (wn_symbol){open, (uint8_t)(parse_cost(setting.value) - 1), symbol.located};
    case WN_OPTION_OPEN: return (wn_symbol){open, symbol.extra_cost, symbol.located};
    default: return (wn_symbol){symbol.role ? symbol.role : open, symbol.extra_cost, true};
    }
}

/* Applies a setting to its characters as they are written, or to their other case. */
static bool apply(wn_legend *legend, wn_setting setting, bool other_case) {
    if (setting.option < WN_OPTION_OPEN || setting.option > WN_OPTION_LOCATE) return true;
    uint32_t code = 0;
    for (const char *text = setting.value; take_symbol(&text, &code);) {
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
