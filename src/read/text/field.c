#include "read/text/field.h"

#include <inttypes.h>

#include "base/number.h"

static const char savetxt_tail[] = ".000000000000000000e+00";

/* What NumPy writes by default, in files so large that the general parser would show. */
static bool is_savetxt_digit(wn_span field) {
    return wn_span_size(field) == sizeof savetxt_tail && wn_is_digit(*field.at) &&
           memcmp(field.at + 1, savetxt_tail, sizeof savetxt_tail - 1) == 0;
}

static bool splits(const wn_fields *fields, int byte) {
    return byte == fields->delimiter || (fields->delimiter == ' ' && byte == '\t');
}

bool wn_take_field(wn_fields *fields, wn_span *field) {
    if (fields->delimiter == ' ') {
        fields->rest = wn_trim(fields->rest);
        fields->ended = wn_span_is_empty(fields->rest);
    }
    if (fields->ended) return false;
    const uint8_t *at = fields->rest.at;
    if (wn_span_size(fields->rest) >= sizeof savetxt_tail &&
        is_savetxt_digit((wn_span){at, at + sizeof savetxt_tail}))
        at += sizeof savetxt_tail;
    for (bool quoted = false; at < fields->rest.end && (quoted || !splits(fields, *at)); at++)
        quoted ^= *at == '"';
    *field = wn_trim((wn_span){fields->rest.at, at});
    fields->ended = at == fields->rest.end;
    fields->rest.at = at + !fields->ended;
    if (wn_span_size(*field) >= 2 && (*field->at == '"' || *field->at == '\'') &&
        field->end[-1] == *field->at)
        *field = wn_trim((wn_span){field->at + 1, field->end - 1});
    return true;
}

bool wn_field_value(wn_span field, wn_value *value) {
    size_t size = wn_span_size(field);
    if (!size) return false;
    *value = (wn_value){.code = *field.at};
    if ((size == 1 && value->code < 128) || is_savetxt_digit(field)) return true;
    if (value->code >= 128) return wn_character_at(field.at, size, &value->code) == size;
    double number = 0;
    bool is_cell = wn_parse_number(field, &number);
    if (!is_cell) {
        number = wn_is_word(field, "true");
        is_cell = number == 1 || wn_is_word(field, "false");
    }
    *value = wn_number_value(number);
    return is_cell;
}

wn_field_tally wn_tally_fields(wn_span line, int delimiter, const wn_legend *legend) {
    wn_field_tally tally = {0};
    wn_fields fields = {.rest = line, .delimiter = delimiter};
    for (wn_span field, word = {line.at, line.at}; wn_take_field(&fields, &field); tally.fields++) {
        wn_value value;
        if (!wn_field_value(field, &value)) {
            if (wn_span_is_empty(field)) continue;
            tally.repeats += wn_span_size(field) == wn_span_size(word) &&
                             memcmp(field.at, word.at, wn_span_size(word)) == 0;
            tally.words++;
            word = field;
            continue;
        }
        wn_role role = wn_legend_meaning(legend, value).role;
        tally.cells++;
        tally.unknown += role == WN_UNDEFINED;
        tally.floor += role == WN_ROLE_OPEN;
        tally.digits += wn_is_digit((int)value.code);
        tally.wide += wn_span_size(field) > 1 && *field.at < 128;
    }
    return tally;
}

/* Commas come last, as they may be decimal. The first cells of a long line tell enough. */
int wn_delimiter_of(wn_span line, const wn_legend *legend) {
    enum { ENOUGH = 400 };
    for (const char *each = ";\t,"; *each; each++) {
        const uint8_t *first = memchr(line.at, *each, wn_span_size(line));
        if (!first || wn_legend_has(legend, (uint32_t)*each)) continue;
        wn_span start = {line.at, first + wn_min(ENOUGH, line.end - first)};
        wn_field_tally tally = wn_tally_fields(start, *each, legend);
        bool is_alone = tally.cells == 1 && tally.wide; /* as in a row "1010" that a tab indents */
        if (tally.cells > tally.words && !is_alone) return *each;
    }
    return ' ';
}

wend_status wn_sheet_put_field(wn_sheet *sheet, wn_span field) {
    wn_value value = {0};
    if (wn_field_value(field, &value)) return wn_sheet_put(sheet, value);
    if (wn_span_has(field, 0)) return wn_sheet_put(sheet, (wn_value){0});
    return wn_sheet_fail(sheet,
                         "\"%.*s\" in column %" PRId64
                         " is not a cell, which is one character, a number, True or False",
                         WN_QUOTED(field), sheet->row.length + 1);
}

/* What a run's fields look like. Each is a byte from `lowest` to `highest`, and its delimiter. */
typedef struct run {
    uint8_t lowest;
    uint8_t highest;
    uint8_t delimiter;
} run;

WN_INLINE bool is_in_run(run kind, const uint8_t *at) {
    return (at[0] >= kind.lowest) & (at[0] <= kind.highest) & (at[0] != kind.delimiter) &
           (at[1] == kind.delimiter);
}

/* Copies the symbols of up to `most` fields that are `pitch` bytes apart, and counts them. */
static size_t gather(run kind, const uint8_t *restrict at, size_t pitch, size_t most,
                     uint8_t *restrict symbols) {
    enum { BLOCK = 32 }; /* with no branch in it, so that the compiler can use vectors */
    size_t count = 0;
    for (; pitch == 2 && count + BLOCK <= most; count += BLOCK) {
        uint8_t misfits = 0;
        for (size_t i = 0; i < BLOCK; i++) {
            misfits |= !is_in_run(kind, at + 2 * (count + i));
            symbols[count + i] = at[2 * (count + i)];
        }
        if (misfits) break;
    }
    for (at += pitch * count; count < most && is_in_run(kind, at) && (pitch == 2 || at[2] == ' ');
         at += pitch)
        symbols[count++] = *at;
    return count;
}

wend_status wn_sheet_put_run(wn_sheet *sheet, wn_span *text, uint8_t delimiter, bool only_digits) {
    enum { BATCH = 1024 };
    run kind = {only_digits ? '0' : '!', only_digits ? '9' : '~', delimiter};
    if (wn_span_size(*text) < 3 || !is_in_run(kind, text->at)) return WEND_OK;
    size_t pitch = text->at[2] == ' ' ? 3 : 2;
    uint8_t symbols[BATCH + WN_STREAM_SLACK];
    for (size_t count = BATCH; count == BATCH; text->at += pitch * count) {
        size_t most = (size_t)wn_min(BATCH, (int64_t)(wn_span_size(*text) / pitch));
        count = gather(kind, text->at, pitch, most, symbols);
        memset(symbols + count, 0, WN_STREAM_SLACK);
        WN_TRY(wn_sheet_put_simple(sheet, symbols, count, &count));
    }
    return WEND_OK;
}
