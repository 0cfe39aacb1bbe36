/* Finds the grid in pasted code or in a JSON object.
 *
 * One pass goes through the text, and labels each list by the name that it is assigned to. A list
 * of rows that is named "grid" or "maze" outranks any other. The best is the map, and a tie is an
 * error. Values named "start" or "goal" go to claims.c. */

#include "read/text/heading.h"
#include "read/text/list.h"

enum { POSSIBLE = 1, CERTAIN }; /* the ranks of a list that may be the map */

/* The statement being read. All zeros is one that has not begun. */
typedef struct statement {
    wn_naming label;
    bool is_assigned; /* its '=' or ':' has been passed */
    bool is_indexed;  /* its name has an index without variables, as in "maze[1][2]" */
    bool transforms;  /* it has an operator or a call that would turn one grid into another */
    int previous;     /* the last byte of its last token, with 'a' for any word */
} statement;

typedef struct scanner {
    wn_stream *stream;
    const wn_legend *legend;
    statement now;
    bool has_begun; /* some statement has ended, or assigned a value */
    int64_t depth;
    wn_claims claims;
    wn_naming grid;        /* the label of the best list so far */
    wn_naming coordinates; /* of a list of pairs */
    wn_naming obstacles;   /* of a list with a name such as "walls" */
    int64_t edit_line;     /* of a statement that changes the grid */
} scanner;

static bool is_name(int byte) {
    return wn_is_letter((uint32_t)byte) || wn_is_digit(byte) || byte == '_' || byte >= 0x80;
}

static bool names_grid(const scanner *s) {
    return s->grid.name[0] && strcmp(s->now.label.name, s->grid.name) == 0;
}

static void end_statement(scanner *s) {
    bool edits = s->now.transforms || (s->now.is_indexed && s->now.is_assigned);
    if (edits && !s->edit_line && names_grid(s)) s->edit_line = s->now.label.line;
    s->has_begun |= s->now.previous != 0;
    s->now = (statement){0};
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

/* Skips the bracket that is next, with all that it holds. Returns whether that has no letter. */
static bool skip_list(wn_stream *stream) {
    char text[1];
    int64_t depth = 0;
    bool has_letter = false;
    do {
        int byte = wn_next_token(stream, true);
        if (byte == WN_END) break;
        depth += (wn_closer_of(byte) != 0) - wn_is_closer(byte);
        has_letter |= wn_is_letter((uint32_t)byte);
        if (wn_is_quote(byte)) take_token(stream, text, sizeof text);
        else stream->at++;
    } while (depth);
    return !has_letter;
}

/* 0 for a list that cannot be the map. One that is damaged still counts if its name or its place
 * says that it is the map, so that its fault is reported and no other list stands in for it. */
static int rank_of(scanner *s, wn_glimpse list) {
    const wn_naming *label = &s->now.label;
    bool is_flat = list.kind == WN_FLAT_LIST;
    if (list.kind == WN_NOT_A_LIST || label->ends) return 0;
    if (!s->has_begun && !s->now.is_assigned &&
        (!s->now.previous || (s->now.previous == '(' && !is_flat)))
        return CERTAIN;
    bool is_named = label->is_grid && (s->now.is_assigned || s->now.previous == 'a');
    if (is_flat && (*s->stream->at != '[' || !(is_named || (list.has_rows && !s->depth)))) return 0;
    if (!list.is_literal) return is_named && s->now.is_assigned ? POSSIBLE : 0;
    if (label->is_obstacles) s->obstacles = *label;
    /* Pairs and tuples are more likely coordinates or colours, even as "cells" or "tiles". */
    bool is_plural = is_named && label->name[strlen(label->name) - 1] == 's';
    if (list.has_records && (!is_named || is_plural)) {
        if (s->now.is_assigned) s->coordinates = *label;
        return 0;
    }
    if (is_named) return list.has_rows || !is_flat ? CERTAIN : POSSIBLE;
    return list.has_rows ? POSSIBLE : 0;
}

/* Handles the bracket that is next. Returns its rank, and has taken nothing if that is not 0. */
static int pass_bracket(scanner *s, bool is_attached, wn_glimpse *list) {
    statement *now = &s->now;
    int byte = *s->stream->at;
    bool is_call = byte == '(' && is_attached;
    bool is_declared =
        is_attached && !now->is_assigned && now->label.words > 1; /* Pair end(1, 2) */
    if (is_declared && byte != '[') wn_claim_end(&s->claims, &now->label, s->depth, s->stream);
    if ((byte == '[' && is_attached) || (is_call && !now->is_assigned && names_grid(s))) {
        bool is_first = now->previous == 'a' || now->is_indexed;
        bool is_constant = skip_list(s->stream);
        if (!now->is_assigned) now->is_indexed = is_first && is_constant;
        now->previous = ']';
        return 0;
    }
    *list = is_call ? (wn_glimpse){0} : wn_glimpse_list(s->stream, s->legend);
    int rank = rank_of(s, *list);
    if (rank) return rank;
    if (list->kind == WN_ROW_LIST && list->is_literal) {
        skip_list(s->stream);
    } else {
        s->stream->at++;
        s->depth++;
    }
    if (!is_call) end_statement(s);
    else if (!now->is_assigned) now->label = (wn_naming){0}; /* a function's name labels nothing */
    now->previous = is_call ? '(' : 0;
    return 0;
}

static void pass_word(scanner *s) {
    static const char transforms[] =
        "T|transpose|flip|flipud|fliplr|rot90|pad|invert|logical_not|append|insert|reverse";
    wn_stream *stream = s->stream;
    char word[sizeof s->now.label.name];
    bool is_quoted = wn_is_quote(*stream->at);
    take_token(stream, word, sizeof word);
    bool is_key =
        is_quoted && wn_stream_peek(stream, 2) >= 2 && stream->at[*stream->at == ' '] == ':';
    if (is_key) end_statement(s);
    if (is_key || (!is_quoted && !wn_is_digit(*word))) {
        if (s->now.previous == '.' && wn_place_among(transforms, word)) s->now.transforms = true;
        else if (!s->now.is_assigned) wn_naming_add(&s->now.label, word, is_key, stream->line);
    }
    s->now.previous = 'a';
}

/* A colon assigns in an object, and before a list; elsewhere it ends a condition or gives a type.
 */
static void pass_sign(scanner *s) {
    statement *now = &s->now;
    int byte = *s->stream->at++;
    int next = wn_stream_peek(s->stream, 2) >= 2 ? s->stream->at[*s->stream->at == ' '] : 0;
    bool is_comparison = next == '=' || (now->previous && strchr("=!<>", now->previous));
    bool assigns =
        byte == ':' ? now->label.words == 1 && (now->label.is_key || s->depth || wn_closer_of(next))
                    : byte == '=' && !is_comparison;
    if (assigns) wn_claim_end(&s->claims, &now->label, s->depth, s->stream);
    now->transforms |= now->is_assigned && (byte == '-' || byte == '~');
    now->is_assigned |= assigns;
    now->previous = assigns ? '=' : byte;
    s->depth -= s->depth && wn_is_closer(byte);
    if (byte == ';' || (byte == ',' && (now->is_assigned || s->depth))) end_statement(s);
}

/* Moves on to the next list that could be the map, and returns its rank, or 0 at the end. */
static int find_list(scanner *s, wn_glimpse *list) {
    wn_stream *stream = s->stream;
    for (int rank = 0;;) {
        int64_t line = stream->line;
        int previous = s->now.previous;
        bool is_attached =
            (previous == 'a' || previous == ']') && wn_closer_of(wn_stream_byte(stream));
        int byte = wn_next_token(stream, false);
        if (byte == WN_END || (stream->line > line && previous != '=' && previous != '('))
            end_statement(s);
        if (byte == WN_END) return 0;
        if (wn_closer_of(byte)) rank = pass_bracket(s, is_attached, list);
        else if (is_name(byte) || wn_is_quote(byte)) pass_word(s);
        else pass_sign(s);
        if (rank) return rank;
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
    bool is_cell = wn_field_value(inside, &value) &&
                   (wn_span_has(inside, '.') || !wn_is_digit(inside.end[-1]));
    return !is_cell && !wn_span_has(inside, *line.at) && !wn_span_has(inside, ',') &&
           !wn_span_has(inside, '=') && !wn_has_words(inside, legend);
}

bool wn_is_list(wn_span text, const wn_legend *legend) {
    if (starts_with_string(text, legend)) return true;
    bool has_bracket = false;
    for (const char *bracket = "[({"; *bracket; bracket++)
        has_bracket |= wn_span_has(text, *bracket) && !wn_legend_has(legend, (uint32_t)*bracket);
    if (!has_bracket) return false;
    wn_stream stream = wn_stream_view(text);
    scanner s = {.stream = &stream, .legend = legend};
    wn_glimpse list;
    if (!find_list(&s, &list)) return s.coordinates.name[0];
    /* A title may be in brackets too. */
    wn_span line = wn_look_at_line(&stream);
    return list.kind == WN_ROW_LIST || s.now.is_assigned || !wn_has_words(line, legend);
}

/* Anything that works on the list, as in "[[0, 1]] * 3", would make it another grid. A row or a
 * number after it shows a bracket that closed too early. */
static wend_status check_sequel(scanner *s, const wn_sheet *sheet) {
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
                       : wn_fail_unexpected(sheet, "nothing more after the grid");
    }
    return WEND_OK;
}

static wend_status check_rest(const scanner *s, bool has_grid, const wn_sheet *sheet) {
    if (!has_grid && s->coordinates.name[0])
        return wn_sheet_fail_at(
            sheet, 0,
            "\"%s\" looks like a list of coordinates, which wend does not read; "
            "if it is the map, name it \"grid\"",
            s->coordinates.name);
    if (!has_grid)
        return wn_sheet_fail_at(
            sheet, 0, "it holds no grid, which is a list of rows such as [[0, 1], [1, 0]]");
    if (s->obstacles.name[0] && strcmp(s->obstacles.name, s->grid.name) != 0)
        return wn_sheet_fail_at(sheet, s->obstacles.line,
                                "\"%s\" may add walls to \"%s\"; let one grid hold them all",
                                s->obstacles.name, s->grid.name);
    if (!s->edit_line) return WEND_OK;
    return wn_sheet_fail_at(
        sheet, s->edit_line,
        "this line changes \"%s\", and wend runs no code; print the finished grid and read that",
        s->grid.name);
}

/* Each list that outranks those before it is read at once, and its fault is kept until no better
 * one can follow. */
static wend_status read_best_list(scanner *s, wn_sheet *sheet) {
    wend_status status = WEND_OK;
    int best = 0;
    wn_glimpse list;
    for (int rank; (rank = find_list(s, &list)); s->has_begun = true, s->now = (statement){0}) {
        if (rank == best)
            status = wn_sheet_fail(sheet,
                                   "there are several grids, \"%s\" and \"%s\"; keep one, or let "
                                   "only the map be named \"grid\"",
                                   s->grid.name, s->now.label.name);
        if (rank <= best) {
            skip_list(s->stream);
            continue;
        }
        best = rank;
        s->grid = s->now.label;
        s->edit_line = s->now.transforms ? s->stream->line : 0;
        s->claims.grid_depth = s->depth;
        s->claims.counts_from_one = list.kind == WN_FLAT_LIST; /* as MATLAB and Julia do */
        wn_sheet_destroy(sheet);
        *sheet = wn_sheet_make(sheet->reader);
        sheet->reader->line = s->stream->line;
        status = wn_read_list_rows(sheet, list.kind);
        if (status == WEND_OK) status = check_sequel(s, sheet);
        if (status != WEND_OK && (best == CERTAIN || status != WEND_ERROR_INPUT)) break;
    }
    return status == WEND_OK ? check_rest(s, best, sheet) : status;
}

wend_status wn_read_list(wn_sheet *sheet, wend_map **map) {
    wend_reader *reader = sheet->reader;
    scanner s = {.stream = &reader->stream, .legend = sheet->legend};
    bool are_strings = starts_with_string(wn_look_ahead(s.stream), s.legend);
    WN_TRY(are_strings ? wn_read_list_rows(sheet, WN_BARE_STRINGS) : read_best_list(&s, sheet));
    WN_TRY(wn_sheet_finish(sheet, map));
    if (s.claims.values > 1 && s.grid.name[0])
        WN_TRY(wn_reader_note(
            reader,
            "The grid is \"%s\". No other value in the file is used, but for a start or a goal.",
            s.grid.name));
    return wn_apply_claims(&s.claims, reader, *map);
}
