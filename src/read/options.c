#include "read/options.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "read/reader.h"

#define CHARACTERS "one or more printable characters"
#define TEXT .type = WEND_TYPE_TEXT
#define TEXTS .type = WEND_TYPE_TEXT, .repeats = true
#define SWITCH .type = WEND_TYPE_SWITCH
#define CHOICE .type = WEND_TYPE_CHOICE
#define SYMBOLS .group = WN_TAKES_SYMBOLS, .is_for = "maps made of characters or numbers"
#define LINES .group = WN_TAKES_LINES, .is_for = "text maps and tables"
#define TILES .group = WN_TAKES_TILES, .is_for = "Tiled maps"

typedef struct option_row {
    wend_setting about;
    const char *takes; /* for the message about a bad text */
    unsigned group;    /* 0 if it means something in every format */
    const char *is_for;
} option_row;

/* In the order of wn_option. */
static const option_row known_options[WN_OPTIONS] = {
    {{"format", "NAME", WN_FORMAT_NAMES " (default: found from the content)", TEXT},
     .takes = WN_FORMAT_NAMES},
    {{"open", "CHARS", "characters that are open", TEXTS}, CHARACTERS, SYMBOLS},
    {{"wall", "CHARS", "characters that are walls, which can be broken", TEXTS},
     CHARACTERS,
     SYMBOLS},
    {{"solid", "CHARS", "characters that are solid, and cannot be broken", TEXTS},
     CHARACTERS,
     SYMBOLS},
    {{"cost", "CHAR=N", "CHAR is open terrain that costs N, any number from 0, to enter", TEXTS},
     "CHAR=N, with a finite cost N from 0, such as 3 or 0.5",
     SYMBOLS},
    {{"locate", "CHAR", "a character that is open, and can name an end", TEXTS},
     "one character",
     SYMBOLS},
    {{"legend", "VALUE=MEANING",
      "a character, number, range 50..100, colour #ff0000, Tiled tile id or property=value, or * "
      "for all others, is open, wall, solid, start, goal or a cost",
      TEXTS},
     .takes = "VALUE=MEANING, where VALUE is a character, a number, a range 50..100, a colour "
              "#ff0000, a tile's property=value or *, and MEANING is open, wall, solid, start, "
              "goal or a finite cost from 0"},
    {{"costs", NULL, "the grid's numbers are costs; negative ones, inf and nan are solid", SWITCH},
     SYMBOLS},
    {{"header", "yes|no",
      "whether the first line is a header or column names, where the file cannot say", CHOICE},
     LINES},
    {{"empty-lines", "skip|split|floor",
      "an empty line between rows is left out, begins another map, or is a row of floor", CHOICE},
     LINES},
    {{"layer", "NAME", "Tiled: a tile layer, object layer or group of walls", TEXTS},
     "a name",
     TILES},
    {{"property", "NAME", "Tiled: tiles and objects with this property, or NAME=VALUE, are walls",
      TEXTS},
     "a name",
     TILES},
    {{"shapes", NULL, "Tiled: tiles with a collision shape are walls", SWITCH}, TILES},
    {{"unknown", "open|wall|solid", "ROS: what unknown cells are (default: solid)", CHOICE},
     .group = WN_TAKES_UNKNOWN,
     "ROS maps"},
    {{"clearance", "R", "cells within R (2, or 0.3m) of an obstacle become that obstacle", TEXT},
     .takes = "a radius in cells, such as 2, or metres, as 0.3m"},
    {{"pixels", NULL, "keep an image at one cell a pixel, even if it draws a coarser grid", SWITCH},
     .group = WN_TAKES_PIXELS,
     "images"},
    {{"feature", "CHAR", "a located character that is a key, a door, an arrow or the like", TEXTS},
     "one character",
     SYMBOLS},
    {{"rooms", NULL, "read a maze a room a cell, with thin walls between the cells", SWITCH},
     .group = 0}};

const wend_setting *wend_read_option(size_t index) {
    return index < WN_OPTIONS ? &known_options[index].about : NULL;
}

#define ROW(id, name, aliases, options, ...) [WN_FORMAT_##id] = {name, aliases, options},
static const struct {
    const char *name;
    const char *aliases; /* with bars between */
    unsigned options;
} formats[WN_FORMATS] = {{"auto", "", 0}, WN_TEXT_FORMATS(ROW) WN_FILE_FORMATS(ROW)};

const char *wend_format_name(size_t index) {
    return index < WN_FORMATS ? formats[index].name : NULL;
}

/* The format with this name, or WN_FORMATS. */
static wn_format format_named(const char *name) {
    wn_format format = 0;
    while (format < WN_FORMATS && !wn_place_among(formats[format].name, name) &&
           !wn_place_among(formats[format].aliases, name))
        format++;
    return format;
}

static bool are_characters(const char *value) {
    uint32_t code = 0;
    while (wn_take_character(&value, &code))
        if (!*value) return true;
    return false;
}

/* Here "*" is a character like any other. */
static bool parse_cost(const char *value, wn_legend_entry *entry) {
    if (!wn_parse_entry(value, entry) || wn_is_letter(entry->value.end[1])) return false;
    if (entry->forms == WN_VALUE_OTHERS) entry->forms = WN_VALUE_CHARACTER, entry->code = '*';
    return entry->forms & WN_VALUE_CHARACTER;
}

static bool parse_clearance(const char *value, wend_read_options *options) {
    wn_span text = wn_span_of(value);
    options->clearance_in_metres = *value && text.end[-1] == 'm';
    text.end -= options->clearance_in_metres;
    return wn_parse_number(text, &options->clearance) && options->clearance >= 0 &&
           isfinite(options->clearance);
}

/* Returns whether the option takes this value. `choice` is that of a switch or a choice. */
static bool parse(wend_read_options *options, wn_given_option *given, int64_t choice) {
    const char *value = given->value;
    switch (given->option) {
    case WN_OPTION_FORMAT: return (options->format = format_named(value)) != WN_FORMATS;
    case WN_OPTION_COST: return parse_cost(value, &given->entry);
    case WN_OPTION_FEATURE:
    case WN_OPTION_LOCATE: return wn_take_character(&value, &given->entry.code) && !*value;
    case WN_OPTION_LEGEND: return options->has_legend = wn_parse_entry(value, &given->entry);
    case WN_OPTION_LAYER: options->layer = value; return true;
    case WN_OPTION_PROPERTY: options->property = value; return *value;
    case WN_OPTION_CLEARANCE: return parse_clearance(value, options);
    case WN_OPTION_COSTS: options->costs = choice; return true;
    case WN_OPTION_SHAPES: options->shapes = choice; return true;
    case WN_OPTION_PIXELS: options->pixels = choice; return true;
    case WN_OPTION_ROOMS: options->rooms = choice; return true;
    case WN_OPTION_HEADER: options->header = (wn_header_choice)(choice + 1); return true;
    case WN_OPTION_EMPTY_LINES: options->empty_lines = (wn_empty_lines)(choice + 1); return true;
    case WN_OPTION_UNKNOWN:
        options->unknown = (wend_kind)choice;
        return options->has_unknown = true;
    default: return are_characters(value);
    }
}

wend_status wend_read_options_create(const wend_allocator *allocator, wend_read_options **options,
                                     wend_error *error) {
    if (!options) return wn_fail_null(error);
    *options = NULL;
    return WN_CREATE(wend_read_options, allocator, options, error);
}

void wend_read_options_destroy(wend_read_options *options) {
    if (options) wn_heap_destroy(&options->heap);
}

wend_status wend_read_options_set(wend_read_options *options, const char *name, const char *value,
                                  wend_error *error) {
    if (!options || !name || !value) return wn_fail_null(error);
    const wend_setting *about = wend_setting_find(wend_read_option, name);
    if (!about) return wn_fail_unknown_setting(wend_read_option, "read option", name, error);
    wn_option option = (wn_option)((const option_row *)about - known_options);
    int64_t choice = 0;
    if (about->type != WEND_TYPE_TEXT) WN_TRY(wend_setting_integer(about, value, &choice, error));
    wend_read_options trial = *options;
    if (!parse(&trial, &(wn_given_option){.option = option, .value = value}, choice))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "`%s` takes %s, not \"%s\"", about->name,
                       known_options[option].takes, value);

    wn_given_option *given = wn_heap_grow(&options->heap, options->given, &options->capacity,
                                          options->count + 1, sizeof *given);
    if (!given) return wn_fail_memory(error);
    options->given = given;
    const char *kept = wn_heap_copy_text(&options->heap, value);
    if (!kept) return wn_fail_memory(error);
    given[options->count] = (wn_given_option){.option = option, .value = kept};
    parse(options, &given[options->count++], choice);
    return WEND_OK;
}

bool wend_read_options_get(const wend_read_options *options, size_t index, const char **name,
                           const char **value) {
    if (!options || index >= options->count) return false;
    if (name) *name = known_options[options->given[index].option].about.name;
    if (value) *value = options->given[index].value;
    return true;
}

wend_status wn_reader_set_format(wend_reader *reader, wn_format format) {
    reader->format = format;
    for (size_t i = 0; i < reader->options->count; i++) {
        const wn_given_option *given = &reader->options->given[i];
        const option_row *row = &known_options[given->option];
        bool is_off = row->about.type == WEND_TYPE_SWITCH && strcmp(given->value, "false") == 0;
        if (is_off || (formats[format].options & row->group) == row->group) continue;
        const char *quote = wn_locates(given) ? "" : "`";
        return wn_reader_fail(reader, 0, "%s%s%s is for %s, and this file's format is %s%s", quote,
                              *quote ? row->about.name : "naming a cell by its character", quote,
                              row->is_for, wend_format_name(format),
                              row->group == WN_TAKES_SYMBOLS ? "; `legend` serves every format"
                                                             : "");
    }
    return WEND_OK;
}

wend_status wn_check_legend(wend_reader *reader, unsigned forms, const char *wanted) {
    for (size_t i = 0; i < reader->options->count; i++) {
        const wn_legend_entry *entry = &reader->options->given[i].entry;
        if (entry->forms && !(entry->forms & (forms | WN_VALUE_OTHERS)))
            return wn_reader_fail(reader, 0,
                                  "`legend` names \"%.*s\", but a value in this file is %s",
                                  WN_QUOTED(entry->value), wanted);
    }
    return WEND_OK;
}

wn_symbol wn_options_number(const wend_read_options *options, double number) {
    for (size_t i = options->count; i-- > 0;)
        if (wn_entry_has_number(&options->given[i].entry, number))
            return options->given[i].entry.symbol;
    return (wn_symbol){0};
}

wn_symbol wn_options_others(const wend_read_options *options) {
    for (size_t i = options->count; i-- > 0;)
        if (options->given[i].entry.forms == WN_VALUE_OTHERS) return options->given[i].entry.symbol;
    return (wn_symbol){0};
}

size_t wn_place_of_located(const wend_read_options *options, uint32_t code) {
    size_t at = 0;
    while (at < options->count &&
           (options->given[at].entry.code != code || !wn_locates(&options->given[at])))
        at++;
    return at;
}

static bool is_located(const wend_read_options *options, uint32_t code) {
    return wn_place_of_located(options, code) < options->count;
}

bool wn_is_feature(const wend_read_options *options, uint32_t code) {
    for (size_t i = 0; i < options->count; i++)
        if (options->given[i].option == WN_OPTION_FEATURE && options->given[i].entry.code == code)
            return true;
    return is_located(options, code) && wn_is_letter(code) &&
           (is_located(options, wn_other_case(code)) || (code == 'v' && is_located(options, '^')));
}
