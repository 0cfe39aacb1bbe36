#include "cells.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"
#include "flags.h"

typedef struct coordinate {
    char axis; /* 'x', 'y', or 0 if it has no name */
    double value;
    bool is_whole;
    bool in_metres;
} coordinate;

static const char *skip_spaces(const char *text) { return text + strspn(text, " "); }

/* Returns what follows it, or NULL. */
static const char *parse_coordinate(const char *text, coordinate *part) {
    text = skip_spaces(text);
    char letter = (char)tolower((unsigned char)*text);
    if ((letter == 'x' || letter == 'y') && text[1] == '=') {
        part->axis = letter;
        text += 2;
    }
    char *end = NULL;
    part->value = strtod(text, &end);
    if (end == text || end != text + strspn(text, "0123456789+-.eE")) return NULL;
    part->is_whole = end == text + strspn(text, "0123456789+-");
    part->in_metres = *end == 'm';
    return skip_spaces(end + part->in_metres);
}

/* It may be in brackets, as JSON and Python print a cell. */
static bool parse_pair(const char *text, coordinate *first, coordinate *second) {
    const char *closing = *text == '[' ? "]" : (*text == '(' ? ")" : "");
    text = parse_coordinate(text + strlen(closing), first);
    if (!text || *text != ',') return false;
    text = parse_coordinate(text + 1, second);
    if (!text || strcmp(text, closing) != 0 || first->in_metres != second->in_metres) return false;
    bool named = first->axis && second->axis && first->axis != second->axis;
    if (first->in_metres) return named && isfinite(first->value) && isfinite(second->value);
    return first->is_whole && second->is_whole && (named || (!first->axis && !second->axis));
}

wend_status parse_cell(setting given, cell_name *name, wend_error *error) {
    size_t size = strlen(given.value);
    uint32_t code = 0;
    *name = (cell_name){.form = CELL_CHARACTER};
    if (size && wn_utf8_decode(given.value, size, &code) == size) return WEND_OK;

    coordinate first = {0}, second = {0};
    if (!parse_pair(given.value, &first, &second))
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "--%s needs a cell such as 3,5 (row, col), x=5,y=3, x=1.5m,y=-2m or one "
                       "character, not '%s'",
                       given.flag->name, given.value);
    name->x = first.axis == 'x' ? first.value : second.value;
    name->y = first.axis == 'x' ? second.value : first.value;
    name->form = first.in_metres ? CELL_METRES : (first.axis ? CELL_AXES : CELL_INDICES);
    if (first.in_metres) return WEND_OK;
    if (fabs(name->x) > INT32_MAX || fabs(name->y) > INT32_MAX)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "--%s %s is off the map", given.flag->name,
                       given.value);
    name->cell = (wend_cell){(int32_t)name->y, (int32_t)name->x};
    return WEND_OK;
}

wend_status locate_cells(setting given, const wend_map *map, const wend_reader *reader,
                         cell_name *name, const wend_cell **cells, size_t *count,
                         wend_error *error) {
    WN_TRY(parse_cell(given, name, error));
    *cells = &name->cell;
    *count = 1;
    if (name->form == CELL_AXES && wend_map_scale(map, WEND_SCALE_RESOLUTION) > 0)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "--%s %s has no unit, and this map has a scale; write x=%gm,y=%gm for "
                       "metres, or %g,%g for a row and a column",
                       given.flag->name, given.value, name->x, name->y, name->y, name->x);
    if (name->form == CELL_INDICES || name->form == CELL_AXES) return WEND_OK;
    if (name->form == CELL_METRES)
        return wend_map_from_metres(map, name->x, name->y, &name->cell, error);
    *cells = wend_reader_locate(reader, given.value, count);
    if (*count == 0)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "--%s names '%s', which is not on the map",
                       given.flag->name, given.value);
    if (*count > 1 && given.flag == &flag_from)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "--from names '%s', which is on the map %zu times; a route has one start",
                       given.value, *count);
    return WEND_OK;
}
