/* Finds the grid in pasted code or in a JSON object.
 *
 * One pass goes through the text, and labels each list by the names before it in its statement. A
 * list of rows that is named "grid" or "maze" outranks one named "my_maze", and that one any other.
 * The best is the map, and a tie is an error. Values named "start" or "goal" go to claims.c. */
#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"
#include "read/text/claims.h"
#include "read/text/heading.h"
#include "read/text/list.h"
#include "read/text/parsers.h"

enum { UNNAMED = 1, WELL_NAMED, BEST_NAMED };

typedef struct scanner {
    wn_stream *stream;
    const wn_legend *legend;
    wn_label label;   /* of the statement in hand */
    bool is_assigned; /* an '=' or a ':' has been passed in it */
    bool edits_grid;  /* it began with the grid's name and an index */
    int previous;     /* the last byte of the last token, or 0 at the start of a statement */
    int64_t tokens;
    int64_t depth;
    wn_claims claims;
    wn_label grid;        /* the label of the best list so far */
    wn_label coordinates; /* of a list of pairs */
} scanner;

static bool is_name(int byte) {
    return wn_is_letter((uint32_t)byte) || wn_is_digit(byte) || byte == '_' || byte >= 0x80;
}

static void end_statement(scanner *s) {
    s->label = (wn_label){0};
    s->is_assigned = s->edits_grid = false;
    s->previous = 0;
}

/* Takes a name, a number or a string, and keeps its first bytes. */
static void take_token(wn_stream *stream, char *text, size_t capacity) {
    int quote = wn_is_quote(*stream->at) ? *stream->at++ : 0;
    size_t size = 0;
    for (int byte; (byte = wn_stream_byte(stream)) != WN_END && !wn_is_line_end(byte);) {
        if (!quote && !is_name(byte)) break;
        stream->at++;
        if (byte == quote) break;
        if (byte == '\\' && (wn_stream_byte(stream) == quote || wn_stream_byte(stream) == '\\'))
            stream->at++;
        if (size + 1 < capacity) text[size++] = (char)byte;
    }
    text[size] = 0;
}

/* Skips the bracket that is next, with all that it holds. */
static void skip_list(wn_stream *stream) {
    char text[1];
    int64_t depth = 0;
    do {
        int byte = wn_next_token(stream, true);
        if (byte == WN_END) return;
        depth += (wn_closer_of(byte) != 0) - wn_is_closer(byte);
        if (wn_is_quote(byte)) take_token(stream, text, sizeof text);
        else stream->at++;
    } while (depth);
}

/* 0 for a list that cannot be the map. One that is damaged still counts if its name or its place
 * says that it is the map, so that its fault is reported and no other list stands in for it. */
static int rank_of(scanner *s, wn_glimpse list) {
    if (list.kind == WN_NOT_A_LIST || s->label.ends) return 0;
    if (!s->label.name[0] && !s->depth) return s->tokens ? list.is_literal * UNNAMED : BEST_NAMED;
    bool is_best = s->label.grid == WN_EXACT_NAME;
    if (!list.is_literal) return is_best && s->is_assigned ? WELL_NAMED : 0;
    /* Pairs are more likely coordinates, even as "cells" or "tiles", than a grid of two columns. */
    bool is_plural = is_best && s->label.name[strlen(s->label.name) - 1] == 's';
    if (list.width == 2 && s->is_assigned && (!is_best || is_plural)) {
        s->coordinates = s->label;
        return 0;
    }
    return is_best ? BEST_NAMED : (s->label.grid ? WELL_NAMED : UNNAMED);
}

/* Handles the bracket that is next. Returns its rank, and has then taken nothing if that is not 0.
 */
static int pass_bracket(scanner *s, bool is_attached, wn_glimpse *list) {
    int byte = *s->stream->at;
    if (byte == '[' && is_attached) { /* an index, or part of a type */
        s->edits_grid |= s->label.words == 1 && !s->is_assigned && wn_is_digit(s->stream->at[1]) &&
                         s->grid.name[0] && strcmp(s->label.name, s->grid.name) == 0;
        skip_list(s->stream);
        s->previous = ']';
        return 0;
    }
    bool is_call = byte == '(' && is_attached;
    *list = is_call ? (wn_glimpse){0} : wn_glimpse_list(s->stream, s->legend);
    int rank = rank_of(s, *list);
    if (rank) return rank;
    if (list->kind == WN_ROW_LIST && list->is_literal) {
        skip_list(s->stream);
        end_statement(s);
        return 0;
    }
    s->stream->at++;
    s->depth++;
    if (!is_call) end_statement(s);
    else s->previous = '(';
    return 0;
}

static void pass_word(scanner *s) {
    char word[sizeof s->label.name];
    bool is_quoted = wn_is_quote(*s->stream->at);
    take_token(s->stream, word, sizeof word);
    s->previous = 'a';
    bool is_key = is_quoted && wn_stream_byte(s->stream) != WN_END &&
                  (*s->stream->at == ':' || (s->stream->at[0] == ' ' && s->stream->at[1] == ':'));
    if (is_key) end_statement(s);
    if (is_key || (!is_quoted && !s->is_assigned && !wn_is_digit(*word))) wn_label_add(&s->label, word, is_key);
}

/* Moves on to the next list that could be the map, and returns its rank: 0 at the end of the input,
 * and -1 at an assignment to one of the grid's cells. */
static int find_list(scanner *s, wn_glimpse *list) {
    wn_stream *stream = s->stream;
    for (;; s->tokens++) {
        int64_t line = stream->line;
        bool is_attached =
            (s->previous == 'a' || s->previous == ']') && wn_closer_of(wn_stream_byte(stream));
        int byte = wn_next_token(stream, false);
        if (byte == WN_END) return 0;
        if (stream->line > line && !(s->previous && strchr("=:(", s->previous))) end_statement(s);
        if (wn_closer_of(byte)) {
            int rank = pass_bracket(s, is_attached, list);
            if (rank) return rank;
        } else if (is_name(byte) || wn_is_quote(byte)) {
            pass_word(s);
        } else {
            stream->at++;
            bool assigns = byte == ':' || (byte == '=' && wn_stream_byte(stream) != '=' &&
                                           !(s->previous && strchr("=!<>", s->previous)));
            if (assigns && byte == '=' && s->edits_grid) return -1;
            if (assigns) wn_claim_end(&s->claims, &s->label, s->depth, stream);
            s->depth -= s->depth && wn_is_closer(byte);
            s->previous = byte;
            if (byte == ';' || (byte == ',' && s->is_assigned)) end_statement(s);
            else if (assigns) s->is_assigned = byte == '=' || s->label.is_key || s->depth;
        }
    }
}

/* A row in quotes with no list round it, as copied from a program or saved in one column. */
static bool starts_with_string(wn_span text, const wn_legend *legend) {
    wn_span line;
    if (!wn_take_filled_line(&text, &line) || !wn_is_quote(*line.at) ||
        wn_legend_has(legend, *line.at))
        return false;
    line.end -= line.end[-1] == ',';
    if (wn_span_size(line) < 3 || line.end[-1] != *line.at) return false;
    wn_span inside = {line.at + 1, line.end - 1};
    wn_value value;
    bool is_cell =
        wn_field_value(inside, &value) && (value.code != WN_NUMBER || wn_span_has(inside, '.'));
    return !is_cell && !wn_span_has(inside, *line.at) && !wn_span_has(inside, ',') &&
           !wn_span_has(inside, '=') && !wn_has_words(inside, legend);
}

bool wn_is_list(wn_span text, const wn_legend *legend) {
    if (starts_with_string(text, legend)) return true;
    bool has_bracket = false;
    for (const char *bracket = "[({"; *bracket; bracket++)
        has_bracket |= wn_span_has(text, *bracket) && !wn_legend_has(legend, (uint32_t)*bracket);
    if (!has_bracket) return false;
    wn_stream stream = {.at = text.at, .end = text.end, .ended = true};
    scanner s = {.stream = &stream, .legend = legend};
    wn_glimpse list;
    if (!find_list(&s, &list)) return s.coordinates.name[0];
    /* A title may be in brackets too. */
    wn_span line = wn_look_at_line(&stream);
    return list.kind == WN_ROW_LIST || s.tokens || !wn_has_words(line, legend);
}

/* Anything that works on the list, as in "[[0, 1]] * 3", would make it another grid. A row or a
 * number after it shows a bracket that closed too early. */
static wend_status check_sequel(scanner *s, wend_error *error) {
    wn_stream *stream = s->stream;
    int64_t line = stream->line;
    bool is_over = false;
    for (int byte; (byte = wn_next_token(stream, false)) != WN_END; stream->at++) {
        is_over |= byte == ',' || byte == ';' || stream->line > line;
        if (s->depth && wn_is_closer(byte)) s->depth--;
        else if (byte != ',' && byte != ';')
            return is_over && (s->depth ||
                               !(wn_closer_of(byte) || wn_is_closer(byte) || wn_is_digit(byte)))
                       ? WEND_OK
                       : wn_fail_unexpected(stream, "nothing more after the grid", error);
    }
    return WEND_OK;
}

static wend_status fail_no_grid(const scanner *s, wend_error *error) {
    if (s->coordinates.name[0])
        return wn_fail_input(
            error, s->stream->name, 0,
            "\"%s\" looks like a list of coordinates, which wend does not read; if "
            "it is a grid of two columns, name it \"grid\"",
            s->coordinates.name);
    return wn_fail_input(error, s->stream->name, 0,
                         "it holds no grid, which is a list of rows such as [[0, 1], [1, 0]]");
}

/* Each list that outranks those before it is read at once, and its fault is kept until no better
 * one can follow. */
static wend_status read_best_list(scanner *s, wn_sheet *sheet, wend_error *error) {
    wend_error fault = {.status = fail_no_grid(s, NULL)};
    int best = 0;
    int64_t best_depth = 0;
    wn_glimpse list;
    for (int rank; (rank = find_list(s, &list)) > 0; s->tokens++, end_statement(s)) {
        if (rank == best)
            (void)wn_sheet_fail(sheet, &fault, s->stream->line,
                                "there are several grids, \"%s\" and \"%s\"; keep one, or let only "
                                "the map be named \"grid\"",
                                s->grid.name, s->label.name);
        if (rank <= best) {
            skip_list(s->stream);
            continue;
        }
        best = rank, best_depth = s->depth, s->grid = s->label;
        wn_sheet_destroy(sheet);
        *sheet = wn_sheet_make(sheet->reader);
        sheet->reader->line = s->stream->line;
        fault.status = wn_read_list_rows(sheet, list.kind, &fault);
        if (fault.status == WEND_OK) fault.status = check_sequel(s, &fault);
        if (fault.status != WEND_OK && (best == BEST_NAMED || fault.status != WEND_ERROR_INPUT))
            break;
    }
    s->claims.grid_depth = best_depth;
    if (!best) return fail_no_grid(s, error);
    if (s->edits_grid && fault.status == WEND_OK)
        return wn_sheet_fail(sheet, error, s->stream->line,
                             "this line changes \"%s\", and wend runs no code; print the finished "
                             "grid and read that",
                             s->grid.name);
    if (fault.status != WEND_OK && error) *error = fault;
    return fault.status;
}

wend_status wn_read_list(wn_sheet *sheet, wend_map **map, wend_error *error) {
    wend_reader *reader = sheet->reader;
    scanner s = {.stream = &reader->stream, .legend = sheet->legend};
    bool are_strings = starts_with_string(wn_look_ahead(s.stream), s.legend);
    WN_TRY(are_strings ? wn_read_bare_strings(sheet, error) : read_best_list(&s, sheet, error));
    WN_TRY(wn_sheet_finish(sheet, map, error));
    if (s.claims.values > 1 && s.grid.name[0])
        WN_TRY(wn_reader_note(reader, error,
                              "The grid is \"%s\". No other value in the file is used, but for a "
                              "start or a goal.",
                              s.grid.name));
    return wn_apply_claims(&s.claims, reader, *map, error);
}
