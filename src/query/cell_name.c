#include "query/cell_name.h"

#include <math.h>

#include "base/error.h"
#include "base/number.h"
#include "base/utf8.h"

#define refuse(error, ...) wn_fail(error, WEND_ERROR_ARGUMENT, __VA_ARGS__)

typedef struct coordinate {
    char axis; /* 'x', 'y', or 0 if it has no name */
    double value;
    bool in_metres;
} coordinate;

static bool parse_coordinate(wn_span text, coordinate *part) {
    text = wn_trim(text);
    if (wn_take_word(&text, "x=")) part->axis = 'x';
    else if (wn_take_word(&text, "y=")) part->axis = 'y';
    part->in_metres = !wn_span_is_empty(text) && text.end[-1] == 'm';
    text.end -= part->in_metres;
    if (wn_span_has(text, ',') || !wn_parse_number(text, &part->value)) return false;
    /* Whoever writes "1.0,2.0" may well mean metres, so a row or a column has only digits. */
    bool is_index = strspn((const char *)text.at, "+-0123456789") == wn_span_size(text);
    return isfinite(part->value) && (part->in_metres || is_index);
}

/* It may be in brackets, as JSON and Python print a cell. */
static bool parse_pair(const char *whole, coordinate *first, coordinate *second) {
    const uint8_t *comma = (const uint8_t *)strchr(whole, ',');
    if (!comma) return false;
    wn_span text = wn_span_of(whole);
    if ((*text.at == '[' && text.end[-1] == ']') || (*text.at == '(' && text.end[-1] == ')'))
        text.at++, text.end--;
    if (!parse_coordinate((wn_span){text.at, comma}, first) ||
        !parse_coordinate((wn_span){comma + 1, text.end}, second) ||
        first->in_metres != second->in_metres)
        return false;
    if (first->axis && second->axis) return first->axis != second->axis;
    return !first->axis && !second->axis && !first->in_metres;
}

wend_status wn_parse_cell_name(const char *rule, const char *text, wn_cell_name *name,
                               wend_error *error) {
    *name = (wn_cell_name){.form = WN_CELL_CHARACTER};
    if (wn_is_one_character(text)) {
        memcpy(name->character, text, strlen(text) + 1);
        return WEND_OK;
    }
    coordinate first = {0}, second = {0};
    if (!parse_pair(text, &first, &second))
        return refuse(error,
                      "`%s` needs a cell such as 3,5 (row, col), x=5,y=3, x=1.5m,y=-2m "
                      "(metres, each with its m) or one character, not '%s'",
                      rule, text);
    name->x = first.axis == 'x' ? first.value : second.value;
    name->y = first.axis == 'x' ? second.value : first.value;
    name->form = first.in_metres ? WN_CELL_METRES : (first.axis ? WN_CELL_AXES : WN_CELL_INDICES);
    if (first.in_metres) return WEND_OK;
    if (fabs(name->x) > INT32_MAX || fabs(name->y) > INT32_MAX)
        return refuse(error, "`%s='%s'` is off the map", rule, text);
    name->cell = (wend_cell){(int32_t)name->y, (int32_t)name->x};
    return WEND_OK;
}

wend_status wn_find_named_cells(const char *rule, const wend_map *map, wn_cell_name *name,
                                const wend_cell **cells, size_t *count, wend_error *error) {
    *cells = &name->cell;
    *count = 1;
    if (name->form == WN_CELL_AXES && wend_map_scale(map, WEND_SCALE_RESOLUTION) > 0)
        return refuse(error,
                      "`%s='x=%.0f,y=%.0f'` has no unit, and this map has a scale; write "
                      "x=%.0fm,y=%.0fm for metres, or %.0f,%.0f for a row and a column",
                      rule, name->x, name->y, name->x, name->y, name->y, name->x);
    if (name->form == WN_CELL_METRES)
        return wend_map_from_metres(map, name->x, name->y, &name->cell, error);
    if (name->form != WN_CELL_CHARACTER) return WEND_OK;
    *cells = wend_map_located(map, name->character, count);
    if (!*cells)
        return refuse(error, "for `%s` to name '%s', read the map with `locate='%s'`", rule,
                      name->character, name->character);
    return WEND_OK;
}
