#include "request.h"

#include <string.h>

#include "base/error.h"
#include "cells.h"
#include "flags.h"
#include "picture.h"

wend_status make_read_options(const arguments *given, wend_read_options **options,
                              wend_error *error) {
    *options = NULL;
    for (size_t i = 0; i < given->setting_count; i++) {
        setting each = given->settings[i];
        const char *name = each.flag->name;
        if (each.flag == &flag_from || each.flag == &flag_to) {
            cell_name cell;
            WN_TRY(parse_cell(each, &cell, error));
            if (cell.form != CELL_CHARACTER) continue;
            name = "locate";
        } else if (!is_reading_flag(each.flag)) {
            continue;
        }
        if (!*options) WN_TRY(wend_read_options_create(NULL, options, error));
        WN_TRY(wend_read_options_set(*options, name, each.value, error));
    }
    return WEND_OK;
}

static wend_status read_breaks(const arguments *given, int64_t *breaks, wend_error *error) {
    const char *text = flag_text(given, &flag_breaks);
    if (text && strcmp(text, "any") == 0) {
        *breaks = WEND_ANY_BREAKS;
        return WEND_OK;
    }
    if (text && text[strspn(text, "0123456789+-")])
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "--breaks needs a whole number or 'any', not '%s'", text);
    return flag_integer(given, &flag_breaks, 0, INT64_MAX, breaks, error);
}

/* A picture draws its routes, and the words list the walls on the way to a nearest cell. */
static bool needs_no_cells(const arguments *given) {
    return flag_given(given, &flag_no_route) && !flag_given(given, &flag_picture) &&
           !flag_given(given, &flag_nearest);
}

wend_status make_query(const arguments *given, wend_question question, wend_query **query,
                       wend_error *error) {
    WN_TRY(wend_query_create(NULL, question, query, error));
    int64_t breaks = wend_query_max_breaks(*query), moves = WEND_NONE, break_cost = 0;
    int diagonal = WEND_DIAGONAL_NEVER;
    WN_TRY(read_breaks(given, &breaks, error));
    WN_TRY(flag_integer(given, &flag_moves, 0, INT64_MAX, &moves, error));
    WN_TRY(flag_integer(given, &flag_break_cost, 0, WEND_MAX_BREAK_COST, &break_cost, error));
    WN_TRY(flag_choice(given, &flag_diagonal, &diagonal, error));

    WN_TRY(wend_query_set_max_breaks(*query, breaks, error));
    if (moves != WEND_NONE) WN_TRY(wend_query_set_moves(*query, moves, error));
    WN_TRY(wend_query_set_break_cost(*query, break_cost, error));
    WN_TRY(wend_query_set_diagonal(*query, (wend_diagonal)diagonal, error));
    WN_TRY(wend_query_set_nearest(*query, flag_given(given, &flag_nearest), error));
    WN_TRY(wend_query_set_no_route(*query, needs_no_cells(given), error));
    return wend_query_set_by_moves(*query, flag_given(given, &flag_by_moves), error);
}

wend_status check_query_flags(const arguments *given, wend_error *error) {
    wend_query *trial = NULL;
    wend_status status = make_query(given, WEND_SHORTEST, &trial, error);
    wend_query_destroy(trial);
    return status;
}

wend_status set_query_ends(const arguments *given, const wend_map *map, const wend_reader *reader,
                           wend_query *query, wend_error *error) {
    for (size_t i = 0; i < given->setting_count; i++) {
        setting each = given->settings[i];
        if (each.flag != &flag_from && each.flag != &flag_to) continue;
        cell_name name;
        const wend_cell *cells = NULL;
        size_t count = 0;
        WN_TRY(locate_cells(each, map, reader, &name, &cells, &count, error));
        if (each.flag == &flag_from) WN_TRY(wend_query_set_start(query, cells[0], error));
        for (size_t k = 0; each.flag == &flag_to && k < count; k++)
            WN_TRY(wend_query_add_goal(query, cells[k], error));
    }
    return WEND_OK;
}

wend_status fit_query(const arguments *given, const wend_map *map, const wend_reader *reader,
                      wend_query *query, wend_error *error) {
    WN_TRY(set_query_ends(given, map, reader, query, error));
    wend_question question = wend_query_question(query);
    int64_t breaks = wend_reader_default_breaks(reader);
    if (breaks != WEND_NONE && takes_breaks(question) && !flag_given(given, &flag_breaks)) {
        WN_TRY(wend_query_set_max_breaks(query, breaks, error));
        WN_TRY(wend_query_add_assumed(query, WEND_ASSUMED_BREAKS, error));
    }
    if (question != WEND_EXACT || flag_given(given, &flag_moves)) return WEND_OK;
    int64_t moves = wend_reader_default_moves(reader);
    if (moves == WEND_NONE)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "exact needs --moves T, since the map has no header that gives it");
    WN_TRY(wend_query_set_moves(query, moves, error));
    return wend_query_add_assumed(query, WEND_ASSUMED_MOVES, error);
}

bool takes_breaks(wend_question question) {
    return find_flag(command_of(question)->flags, flag_breaks.name);
}
