#include "request.h"

#include <inttypes.h>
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

static wend_status check_default_start(const wend_map *map, wend_error *error) {
    if (wend_map_no_corners(map)) return WEND_OK; /* the solver says why */
    size_t marked_goals = 0;
    wend_map_goals(map, &marked_goals);
    if (marked_goals)
        return wn_fail(error, WEND_ERROR_ARGUMENT,
                       "the map marks a goal but no start; mark one with S, or give --from");
    wend_kind corner = wend_map_kind(map, (wend_cell){0, 0});
    if (corner == WEND_OPEN) return WEND_OK;
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "the map marks no start, and the default, row 0 col 0, is inside %s; give "
                   "--from and --to",
                   corner == WEND_WALL ? "a wall" : "a solid cell");
}

/* Left to the solver, this would speak of a wall that the user's file does not have. */
static wend_status check_clearance(const arguments *given, const wend_map *map,
                                   const wend_cell *start, wend_error *error) {
    const char *clearance = flag_text(given, &flag_clearance);
    if (!clearance || !wend_map_contains(map, *start)) return WEND_OK;
    if (wend_map_kind(map, *start) == WEND_OPEN) return WEND_OK;
    bool swap_is_open = wend_map_kind(map, (wend_cell){start->col, start->row}) == WEND_OPEN;
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "the start, row %" PRId32 " col %" PRId32
                   ", is inside an obstacle or within --clearance %s of one%s",
                   start->row, start->col, clearance,
                   swap_is_open ? "; with row and col swapped it is open" : "");
}

wend_status fit_query(const arguments *given, const wend_map *map, const wend_reader *reader,
                      wend_query *query, assumptions *assumed, wend_error *error) {
    WN_TRY(set_query_ends(given, map, reader, query, error));
    const wend_cell *start =
        wend_query_start(query) ? wend_query_start(query) : wend_map_start(map);
    WN_TRY(start ? check_clearance(given, map, start, error) : check_default_start(map, error));
    size_t marked_goals = 0;
    wend_map_goals(map, &marked_goals);

    wend_question question = wend_query_question(query);
    bool takes_breaks = find_flag(command_of(question)->flags, flag_breaks.name);
    int64_t breaks = wend_reader_default_breaks(reader);
    int64_t moves = wend_reader_default_moves(reader);
    bool lacks_moves = question == WEND_EXACT && !flag_given(given, &flag_moves);
    *assumed = (assumptions){
        .breaks_from_header = takes_breaks && breaks >= 0 && !flag_given(given, &flag_breaks),
        .header_breaks_unused = !takes_breaks && breaks > 0,
        .moves_from_header = lacks_moves,
        .goal_in_corner = wend_map_start(map) && !marked_goals && !flag_given(given, &flag_to)};
    if (assumed->breaks_from_header) WN_TRY(wend_query_set_max_breaks(query, breaks, error));
    if (!lacks_moves) return WEND_OK;
    if (moves != WEND_NONE) return wend_query_set_moves(query, moves, error);
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "exact needs --moves T, since the map has no header that gives it");
}
