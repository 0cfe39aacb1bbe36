/* Tables: CSV and TSV as spreadsheets save them, and cells with white space between. */
#include "read/text/heading.h"

#include <stdio.h>

#include "base/number.h"

int wn_take_declared_delimiter(wn_stream *stream) {
    wn_span text = wn_look_ahead(stream);
    wn_take_word(&text, "\"");
    if (!wn_take_word(&text, "sep=") || wn_span_is_empty(text) || wn_is_line_end(*text.at))
        return 0;
    int delimiter = *text.at;
    wn_stream_skip_line(stream);
    return delimiter;
}

/* Text maps have spaces too, as floor. They separate cells if they stand between numbers, or if
 * they split every row into equally many symbols and the floor is among those. */
static bool is_split_by_spaces(const wn_sheet *sheet, wn_span text) {
    int64_t fields = 0;
    bool has_floor = false;
    int64_t rows = sheet->header.line ? sheet->header.rows : INT64_MAX;
    for (wn_span line; rows-- && wn_take_filled_line(&text, &line);) {
        if (fields && wn_has_words(line, sheet->legend)) break;
        wn_field_tally row = wn_tally_fields(line, ' ', sheet->legend);
        if (row.words || (fields && row.fields != fields)) return false;
        /* One column can only be told by cells that no text map has, such as 1.0e+00 or "1". */
        if (row.fields == 1)
            return wn_is_letter(*line.at) ? row.wide
                                          : *line.at == '"' || (wn_span_has(line, 'e') &&
                                                                !sheet->legend->ascii['e'].located);
        if (row.wide || (row.digits && row.floor)) return true;
        fields = row.fields;
        has_floor |= row.floor || row.digits;
    }
    return has_floor;
}

/* A bar is a wall too, but not if one stands between every two cells of the first two rows. A
 * Markdown table counts, so that its rule is refused. */
static bool is_split_by_bars(wn_span first, wn_span second, const wn_legend *legend) {
    if (!wn_span_has(first, '|') || !wn_span_has(second, '|')) return false;
    wn_field_tally above = wn_tally_fields(first, '|', legend);
    wn_field_tally below = wn_tally_fields(second, '|', legend);
    bool is_rule =
        wn_take_word(&second, "|-") || wn_take_word(&second, "| -") || wn_take_word(&second, "|:");
    return above.cells && !above.words && above.fields == below.fields &&
           (above.fields > 4 || above.floor || below.floor) &&
           (is_rule || (below.cells && !below.words));
}

int wn_find_delimiter(const wn_sheet *sheet, wn_span text) {
    wn_span rest = text;
    wn_span first, second;
    if (!wn_take_content_line(&rest, &first)) return 0;
    int delimiter = wn_delimiter_of(first, sheet->legend);
    if (delimiter != ' ') return delimiter;
    /* The first line may be column names, or a damaged row. */
    if (!wn_take_content_line(&rest, &second)) second = first;
    delimiter = wn_delimiter_of(second, sheet->legend);
    if (delimiter != ' ' && wn_span_has(first, delimiter)) return delimiter;
    wn_format asked = sheet->options->format;
    if (asked == WN_FORMAT_TEXT) return 0;
    if (is_split_by_bars(first, second, sheet->legend)) return '|';
    return asked == WN_FORMAT_TABLE || is_split_by_spaces(sheet, text) ? ' ' : 0;
}

/* A number as itself, and a letter as its code. */
static bool take_ordinal(wn_fields *fields, double *ordinal) {
    wn_span field;
    wn_value value;
    if (!wn_take_field(fields, &field) || !wn_field_value(field, &value)) return false;
    *ordinal = value.code == WN_NUMBER        ? value.number
               : wn_is_digit((int)value.code) ? value.code - '0'
                                              : value.code;
    return true;
}

/* Whether the cells of the line count up by one, as in "0,1,2" or ",A,B". */
static bool counts_up(wn_span line, int delimiter, int64_t cells, double *first) {
    wn_fields fields = {.rest = line, .delimiter = delimiter};
    int64_t count = 0;
    for (double ordinal = 0; count < cells && !fields.ended;) {
        if (!take_ordinal(&fields, &ordinal)) continue;
        if (!count) *first = ordinal;
        if (ordinal != *first + (double)count++) return false;
    }
    return true;
}

static bool is_label_name(wn_span name) {
    wn_span ending = {name.end - wn_min(3, (int64_t)wn_span_size(name)), name.end};
    return wn_span_is_empty(name) || wn_is_word(name, "id") || wn_is_word(ending, "_id") ||
           wn_is_word(name, "index") || wn_is_word(name, "row") || wn_is_word(name, "unnamed: 0");
}

/* pandas and R label the rows, under a name that is empty or says so. If the names are numbers or
 * that one is missing, the labels must count up from 0 or 1. */
static bool has_labels(wn_span heading, wn_span rows, int delimiter, const wn_legend *legend) {
    wn_fields fields = {.rest = heading, .delimiter = delimiter};
    wn_span name;
    if (wn_span_is_empty(heading) || !wn_take_field(&fields, &name)) return false;
    bool is_named = is_label_name(name);
    wn_field_tally names = wn_tally_fields(heading, delimiter, legend);
    if (names.cells + names.words < wn_max(2, names.fields - 1)) return false;
    double first = 0, label = 0;
    int count = 0;
    for (wn_span line; count < 3 && wn_take_content_line(&rows, &line); count++) {
        fields = (wn_fields){.rest = line, .delimiter = delimiter};
        if (!take_ordinal(&fields, &label)) return false;
        if (is_named && (names.words || names.cells > 2)) return true;
        if (!count) first = label;
        if (label != first + count || (first != 0 && first != 1) ||
            wn_tally_fields(line, delimiter, legend).fields != names.fields + !is_named)
            return false;
    }
    return is_named || (count > 1 + !names.digits && !(names.words && names.cells));
}

/* Whether a line of 0, 1, 2, ... above these rows of costs is too unlike them to be one. It is like
 * them if they count up as well, or if it is short and they have a 0 too. */
static bool names_costs(int64_t cells, wn_span rows, int delimiter, const wn_legend *legend) {
    enum { LONGEST_BY_CHANCE = 5 };
    if (!legend->options->costs || wn_options_number(legend->options, 0).role) return false;
    int64_t count = 0;
    bool all_count_up = true, has_zero = false;
    for (wn_span line; wn_take_content_line(&rows, &line); count++) {
        double number = 0;
        all_count_up &= counts_up(line, delimiter, cells, &number);
        for (wn_fields fields = {.rest = line, .delimiter = delimiter}; !fields.ended;)
            has_zero |= take_ordinal(&fields, &number) && number == 0;
    }
    return count && !(all_count_up && count > 1) && !(has_zero && cells <= LONGEST_BY_CHANCE);
}

/* Names are words, or they count up. Numbers that count up could be a row as well. pandas writes
 * them from 0, so those are names if they can be no row, and are in doubt if they can. */
static wn_certainty are_names(wn_span line, wn_span rows, int delimiter, const wn_legend *legend) {
    wn_field_tally own = wn_tally_fields(line, delimiter, legend);
    bool has_letter = false;
    for (const uint8_t *at = line.at; at < line.end; at++) has_letter |= wn_is_letter(*at);
    if (!own.cells) return own.words > 1 && !own.repeats && has_letter ? WN_IS : WN_IS_NOT;
    double first = 0;
    if (own.words > 1 || own.cells < 2 || !counts_up(line, delimiter, own.cells, &first))
        return WN_IS_NOT;
    bool is_first_name = first == 0 || first == 'A' || first == 'a' || (first == 1 && own.unknown);
    if (is_first_name && has_labels(line, rows, delimiter, legend)) return WN_IS;
    if (own.words) return WN_IS_NOT;
    if (first == 0 && own.cells > 2)
        return own.unknown || names_costs(own.cells, rows, delimiter, legend) ? WN_IS
                                                                              : WN_CANNOT_TELL;
    return (first == 'A' || first == 'a') && own.unknown ? WN_IS : WN_IS_NOT;
}

/* Names such as "row,col,cost" stand above a list of cells, not above a grid. */
static bool names_coordinates(wn_span heading, int delimiter) {
    wn_fields fields = {.rest = heading, .delimiter = delimiter};
    wn_span first, second;
    return wn_take_field(&fields, &first) && wn_take_field(&fields, &second) &&
           ((wn_is_word(first, "x") && wn_is_word(second, "y")) ||
            (wn_is_word(first, "row") &&
             (wn_is_word(second, "col") || wn_is_word(second, "column"))));
}

wend_status wn_skip_column_names(wn_sheet *sheet, wn_span title, wn_span rows,
                                 wn_table_layout *table) {
    wend_reader *reader = sheet->reader;
    wn_header_choice choice = reader->options->header;
    wn_span below = rows;
    wn_span line;
    if (choice == WN_HEADER_NO || !wn_take_content_line(&below, &line)) return WEND_OK;
    wn_certainty verdict =
        table->delimiter ? are_names(line, below, table->delimiter, sheet->legend) : WN_IS_NOT;
    double first = 0;
    if (choice == WN_HEADER_YES &&
        (wn_span_is_empty(title) ||
         (table->delimiter && counts_up(line, table->delimiter, 3, &first))))
        verdict = WN_IS;
    if (verdict == WN_IS) title = line, rows = below;
    if (table->delimiter && !choice &&
        (names_coordinates(title, table->delimiter) || names_coordinates(line, table->delimiter)))
        return wn_sheet_fail_at(sheet, 0,
                                "its column names show a list of coordinates, which wend does not "
                                "read; a table is a grid, with one row of cells on each line");
    table->has_labels =
        table->delimiter && has_labels(title, rows, table->delimiter, sheet->legend);
    if (verdict != WN_IS_NOT) wn_skip_to_content(&reader->stream);
    if (verdict == WN_CANNOT_TELL)
        return wn_sheet_fail(sheet,
                             "this line counts 0, 1, 2, ..., as the column names of pandas do, but "
                             "could be a row; give `header='yes'` to skip it, or `header='no'`");
    if (verdict == WN_IS) {
        WN_TRY(wn_reader_note(reader, "Line %lld is skipped as a heading.",
                              (long long)reader->stream.line));
        wn_stream_skip_line(&reader->stream);
    }
    if (!table->has_labels) return WEND_OK;
    return wn_reader_note(reader, "The first column numbers the rows, and is left out.");
}

/* A text map with commas for terrain, or of digits and spaces, looks like a damaged table. */
static wend_status put_field(wn_sheet *sheet, int delimiter, wn_span field) {
    if (wn_span_is_empty(field)) return wn_sheet_put_blank(sheet);
    if (sheet->options->costs && delimiter != ';' && wn_may_group_thousands(field))
        return wn_sheet_fail(sheet,
                             "the comma in \"%.*s\" may mark thousands or decimals; write the "
                             "number without it, or with a point",
                             WN_QUOTED(field));
    wend_status status = wn_sheet_put_field(sheet, field);
    wn_value value;
    if (status != WEND_ERROR_INPUT || wn_field_value(field, &value)) return status;
    char *end = sheet->error->message + strlen(sheet->error->message);
    size_t room = sizeof sheet->error->message - strlen(sheet->error->message);
    if (delimiter == ' ' || delimiter == '|')
        (void)snprintf(end, room, "; if each character is a cell, give `format='text'`");
    else if (delimiter == ',' || delimiter == ';')
        (void)snprintf(end, room, "; if '%c' is itself a cell, define it with `legend`", delimiter);
    return status;
}

/* A short cut for tables of costs: takes bare numbers that have a delimiter after them. It leaves a
 * single digit to the faster wn_sheet_put_run. */
static wend_status put_wide_numbers(wn_sheet *sheet, wn_fields *fields) {
    for (wn_span *rest = &fields->rest;
         wn_span_size(*rest) > 2 && rest->at[1] != fields->delimiter;) {
        wn_span field = {rest->at, memchr(rest->at, fields->delimiter,
                                          (size_t)wn_min(32, rest->end - rest->at))};
        double number = 0;
        if (!field.end || !wn_parse_number(field, &number) ||
            (fields->delimiter != ',' && wn_may_group_thousands(field)))
            break;
        WN_TRY(wn_sheet_put(sheet, wn_number_value(number)));
        rest->at = field.end + 1;
    }
    return WEND_OK;
}

wend_status wn_read_table_row(wn_sheet *sheet, const wn_table_layout *table) {
    wn_stream *stream = sheet->stream;
    wn_span line = wn_look_at_line(stream);
    WN_TRY(stream->failure);
    wn_span trimmed = wn_trim(line);
    wn_fields fields = {.rest = line, .delimiter = table->delimiter};
    if (table->delimiter == '|' && wn_span_size(trimmed) > 1 && *trimmed.at == '|' &&
        trimmed.end[-1] == '|')
        fields.rest = (wn_span){trimmed.at + 1, trimmed.end - 1};
    bool is_empty = wn_span_is_empty(trimmed) && !wn_span_has(line, table->delimiter);
    fields.ended = is_empty || (wn_take_word(&trimmed, "# ") && wn_has_words(line, sheet->legend) &&
                                wn_tally_fields(line, table->delimiter, sheet->legend).words);
    wn_span field;
    wn_value label;
    if (table->has_labels && wn_take_field(&fields, &field) && !wn_span_is_empty(field) &&
        !wn_field_value(field, &label))
        return wn_sheet_fail(sheet, "the first column numbers the rows, but here it has \"%.*s\"",
                             WN_QUOTED(field));
    while (!fields.ended) {
        if (sheet->options->costs) WN_TRY(put_wide_numbers(sheet, &fields));
        if (wn_span_size(fields.rest) > 1 &&
            wn_legend_is_in(sheet->legend, WN_SET_SIMPLE, *fields.rest.at))
            WN_TRY(wn_sheet_put_run(sheet, &fields.rest, (uint8_t)table->delimiter, false));
        if (!wn_take_field(&fields, &field)) break;
        WN_TRY(put_field(sheet, table->delimiter, field));
    }
    WN_TRY(wn_sheet_end_row(sheet));
    stream->at = line.end;
    wn_stream_skip_empty_lines(stream);
    return WEND_OK;
}
