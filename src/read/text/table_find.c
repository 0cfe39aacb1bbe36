/* Finds a table's delimiter and its first row.
 *
 * Skipping a damaged row as a title would be a silent misread. So a line is a row if most of its
 * fields look like cells, defined or not, and a title needs a character that no map could have. */
#include "read/text/table.h"

typedef struct tally {
    int64_t cells;
    int64_t others;
    bool leads_with_cell;
} tally;

/* The first fields tell enough. */
static tally count_fields(wn_span line, int delimiter) {
    enum { ENOUGH = 32 };
    tally count = {0};
    wn_fields fields = {.rest = line, .delimiter = delimiter};
    for (wn_span field; count.cells + count.others < ENOUGH && wn_take_field(&fields, &field);) {
        if (wn_span_is_empty(field)) continue;
        uint32_t code = 0;
        bool is_cell = wn_field_symbol(field, &code) || wn_is_number(field);
        count.leads_with_cell |= is_cell && !count.others;
        *(is_cell ? &count.cells : &count.others) += 1;
    }
    return count;
}

/* The space tells it from a spreadsheet's error in a first cell, such as #N/A. */
static bool is_comment(wn_span line, const wn_legend *legend) {
    line = wn_trim(line);
    if (!wn_take_word(&line, "# ")) return false;
    line = wn_trim(line);
    return !wn_span_is_empty(line) && *line.at != ',' && *line.at != ';' &&
           !wn_span_has(line, '#') && !wn_is_all_symbols(line, legend, ",;");
}

static bool is_row(wn_span line, const wn_legend *legend, int delimiter) {
    if (is_comment(line, legend)) return false;
    tally count = count_fields(line, delimiter);
    return count.cells > count.others || (count.cells == count.others && count.leads_with_cell);
}

/* Text maps are split by white space too, so this takes only numbers that they cannot hold, such
 * as "1.0", or else any under a comment. */
static bool is_numpy_row(wn_span line, bool under_comment) {
    wn_fields fields = {.rest = line, .delimiter = ' '};
    wn_span first;
    wn_span second;
    if (!wn_take_field(&fields, &first)) return false;
    uint32_t code = 0;
    bool is_cell = wn_field_symbol(first, &code);
    if (!wn_is_number(first)) return is_cell && wn_span_size(first) > 3 && code < 128;
    bool decimal = wn_span_has(first, '.') && wn_is_digit(first.end[-1]);
    if (decimal && wn_span_has(first, 'e')) return true;
    if (!wn_take_field(&fields, &second) || !wn_is_number(second)) return false;
    return (under_comment && is_cell) ||
           (decimal && wn_span_has(second, '.') && wn_is_digit(second.end[-1]));
}

/* The delimiter by which this line is a row, or 0. Commas come last, as they may be decimal. */
static int delimiter_of(wn_span line, const wn_legend *legend, bool under_comment) {
    for (const char *each = ";\t,"; *each; each++) {
        if (!wn_span_has(line, *each) || wn_legend_has(legend, (uint32_t)*each)) continue;
        bool may_be_alone = *each == ',' || (*each == ';' && !wn_span_has(line, ','));
        if (is_row(line, legend, *each) && (may_be_alone || count_fields(line, *each).cells > 1))
            return *each;
    }
    if (wn_span_is_empty(line)) return 0;
    if (*line.at == '"' && !wn_legend_has(legend, '"') && is_row(line, legend, ',')) return ',';
    return is_numpy_row(line, under_comment) ? ' ' : 0;
}

static int find_delimiter(wn_span text, const wn_legend *legend, bool allow_titles) {
    bool titled = false;
    bool commented = true;
    for (wn_span line; wn_take_line(&text, &line);) {
        int delimiter = delimiter_of(line, legend, titled && commented);
        if (delimiter == ' ' && !commented) return 0;
        if (delimiter) return delimiter;
        line = wn_trim(line);
        if (wn_span_is_empty(line)) continue;
        if (!wn_is_all_symbols(line, legend, ",;\"")) {
            if (!allow_titles) return 0;
            titled = true;
            commented &= *line.at == '#';
        } else if (!titled && wn_span_size(line) > 1 && *line.at != ',' && *line.at != ';' &&
                   *line.at != '"') {
            return 0;
        }
    }
    return 0;
}

static bool small_number(wn_span field, int64_t *value) {
    *value = 0;
    if (wn_span_size(field) > 10) return false;
    for (const uint8_t *at = field.at; at < field.end; at++) {
        if (!wn_is_digit(*at)) return false;
        *value = 10 * *value + *at - '0';
    }
    return !wn_span_is_empty(field);
}

/* Column names that look like cells: "0,1,2,3" from pandas, or "A,B,C". */
static bool counts_columns(wn_span line, const wn_legend *legend, int delimiter) {
    enum { ENOUGH = 16 };
    wn_fields fields = {.rest = line, .delimiter = delimiter};
    int64_t count = 0;
    int64_t last = 0;
    bool foreign = false;
    bool numbers = false;
    bool indented = false;
    for (wn_span field; count < ENOUGH && wn_take_field(&fields, &field);) {
        if (wn_span_is_empty(field)) {
            indented |= !count;
            continue;
        }
        int64_t value = 0;
        numbers = small_number(field, &value);
        if (!numbers && (wn_span_size(field) > 1 || !wn_is_letter(*field.at))) return false;
        if (!numbers) value = *field.at;
        if (count++ && value != last + 1) return false;
        last = value;
        foreign |= wn_span_size(field) > 1 || !wn_legend_has(legend, *field.at);
    }
    return foreign && count + indented >= (numbers ? 4 : 2);
}

/* pandas and R leave the heading of the column that numbers the rows empty. */
static bool has_labels(wn_span heading, wn_span rows, int delimiter) {
    wn_fields fields = {.rest = heading, .delimiter = delimiter};
    wn_span field;
    if (!wn_take_field(&fields, &field) || !wn_span_is_empty(field)) return false;
    int64_t labels[3];
    size_t count = 0;
    for (wn_span line; count < WN_COUNT_OF(labels) && wn_take_filled_line(&rows, &line); count++) {
        fields = (wn_fields){.rest = line, .delimiter = delimiter};
        if (!wn_take_field(&fields, &field) || !small_number(field, &labels[count])) return false;
        if (labels[count] != labels[0] + (int64_t)count) return false;
    }
    return count && labels[0] <= 1;
}

/* Excel's way to name the delimiter: a first line of "sep=;". */
static int take_declared_delimiter(wn_span *text) {
    wn_span rest = *text;
    wn_span line;
    if (!wn_take_line(&rest, &line)) return 0;
    wn_take_word(&line, "\"");
    if (!wn_take_word(&line, "sep=") || wn_span_is_empty(line)) return 0;
    *text = rest;
    return *line.at;
}

static int64_t filled(tally count) { return count.cells + count.others; }

/* A line as full as the row below it, with a cell among its fields, is a damaged row. */
static bool is_like_row(wn_span line, wn_span below, const wn_legend *legend, int delimiter) {
    tally count = count_fields(line, delimiter);
    return count.cells && wn_take_filled_line(&below, &line) && is_row(line, legend, delimiter) &&
           filled(count_fields(line, delimiter)) == filled(count);
}

static bool is_title(wn_span line, wn_span below, const wn_legend *legend, const wn_table *table) {
    int delimiter = table->delimiter;
    if (delimiter == ' ') return *wn_trim(line).at == '#';
    if (is_comment(line, legend) || counts_columns(line, legend, delimiter)) return true;
    if (is_row(line, legend, delimiter) || is_like_row(line, below, legend, delimiter))
        return false;
    bool underlines = table->titles && filled(count_fields(line, delimiter)) == 1;
    return underlines || !wn_is_all_symbols(line, legend, (const char[]){(char)delimiter, '"', 0});
}

bool wn_find_table(wn_span text, const wn_legend *legend, bool allow_titles, wn_table *table) {
    *table = (wn_table){.delimiter = take_declared_delimiter(&text)};
    table->lines = table->delimiter != 0;
    if (!table->delimiter) table->delimiter = find_delimiter(text, legend, allow_titles);
    if (!table->delimiter || !allow_titles) return table->delimiter != 0;
    int64_t lines = table->lines;
    wn_span heading = {text.at, text.at};
    for (wn_span line, rows = text; wn_take_line(&text, &line); lines++, rows = text) {
        if (!filled(count_fields(line, table->delimiter))) continue;
        if (!is_title(line, text, legend, table)) {
            table->has_labels = table->titles && has_labels(heading, rows, table->delimiter);
            break;
        }
        table->titles++;
        heading = line;
    }
    if (table->titles) table->lines = lines; /* without a title, empty rows may be floor */
    return true;
}
