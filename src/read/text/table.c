#include "read/text/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

static const char *delimiter_name(int delimiter) {
    switch (delimiter) {
    case ',': return "Commas separate";
    case ';': return "Semicolons separate";
    case '\t': return "Tabs separate";
    case ' ': return "White space separates";
    default: return "The character after \"sep=\" separates";
    }
}

wend_status wn_begin_table(wend_reader *reader, const wn_table *table, wend_error *error) {
    for (int64_t line = 0; line < table->lines; line++) wn_stream_skip_line(&reader->stream);
    WN_TRY(wn_reader_note(reader, error, "%s the cells.", delimiter_name(table->delimiter)));
    if (table->titles)
        WN_TRY(wn_reader_note(reader, error,
                              "The table begins on line %" PRId64
                              "; what is above it is skipped as a title or comment.",
                              reader->stream.line));
    if (!table->has_labels) return WEND_OK;
    return wn_reader_note(reader, error, "The first column numbers the rows, and is left out.");
}

static wend_status take_label(const wn_sheet *sheet, wn_fields *fields, wend_error *error) {
    const wn_stream *stream = &sheet->reader->stream;
    wn_span label;
    if (!wn_take_field(fields, &label) || wn_span_is_empty(label) || wn_is_number(label))
        return WEND_OK;
    return wn_fail_input(error, stream->name, stream->line,
                         "the first column numbers the rows, but here it has \"%.*s\"",
                         WN_QUOTED(label));
}

/* A text map with commas for terrain looks like a table whose fields are too long. */
static wend_status put_field(wn_sheet *sheet, const wn_table *table, wn_span field,
                             wend_error *error) {
    if (wn_span_is_empty(field)) return wn_sheet_put_blank(sheet, error);
    wend_status status = wn_sheet_put_field(sheet, field, error);
    uint32_t code = 0;
    if (status != WEND_ERROR_INPUT || !error ||
        (table->delimiter != ',' && table->delimiter != ';') || wn_field_symbol(field, &code) ||
        wn_is_number(field))
        return status;
    size_t used = strlen(error->message);
    (void)snprintf(error->message + used, sizeof error->message - used,
                   "; if '%c' is itself a cell, define it with --open, --wall or --cost",
                   table->delimiter);
    return status;
}

wend_status wn_read_table_row(wn_sheet *sheet, const wn_table *table, wend_error *error) {
    wn_stream *stream = &sheet->reader->stream;
    wn_span line = wn_look_at_line(stream);
    WN_TRY(stream->failure);
    wn_span trimmed = wn_trim(line);
    wn_fields fields = {.rest = line, .delimiter = table->delimiter};
    bool is_comment = table->delimiter == ' ' && wn_take_word(&trimmed, "# ");
    if (is_comment || (wn_span_is_empty(trimmed) && !wn_span_has(line, table->delimiter)))
        fields = (wn_fields){.rest = {line.end, line.end}, .ended = true};
    if (table->has_labels) WN_TRY(take_label(sheet, &fields, error));
    for (wn_span field; !fields.ended;) {
        if (wn_span_size(fields.rest) > 1 && wn_legend_is_simple(sheet->legend, *fields.rest.at))
            WN_TRY(wn_sheet_put_run(sheet, &fields.rest, (uint8_t)table->delimiter, false, error));
        if (!wn_take_field(&fields, &field)) break;
        WN_TRY(put_field(sheet, table, field, error));
    }
    WN_TRY(wn_sheet_end_row(sheet, error));
    stream->at = line.end;
    wn_stream_skip_empty_lines(stream);
    return WEND_OK;
}
