#include "read/text/field.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"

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

/* A number as its digits that are not 0, since only those with one or none can be cells. */
typedef struct number {
    bool negative;
    bool padded; /* "01" is more likely two cells than a number */
    int64_t nonzero_digits;
    int digit;
    int64_t exponent; /* of that digit */
} number;

static int64_t take_digits(wn_span *text, number *value, bool whole) {
    const uint8_t *first = text->at;
    for (; text->at < text->end && wn_is_digit(*text->at); text->at++) {
        value->exponent += whole && value->nonzero_digits;
        if (*text->at == '0') continue;
        value->nonzero_digits++;
        value->digit = *text->at - '0';
        value->exponent = whole ? 0 : first - text->at - 1;
    }
    return text->at - first;
}

static bool take_sign(wn_span *text) { return !wn_take_word(text, "+") && wn_take_word(text, "-"); }

static bool parse_number(wn_span text, number *value) {
    enum { HUGE_EXPONENT = 1 << 20 };
    *value = (number){.negative = take_sign(&text)};
    value->padded = wn_span_size(text) > 1 && text.at[0] == '0' && wn_is_digit(text.at[1]);
    if (!take_digits(&text, value, true)) return false;
    if (wn_take_word(&text, ".")) take_digits(&text, value, false);
    else if (wn_take_word(&text, ",") && !take_digits(&text, value, false)) return false;
    if (wn_take_word(&text, "e")) {
        bool negative = take_sign(&text);
        if (wn_span_is_empty(text)) return false;
        int64_t exponent = 0;
        for (; text.at < text.end && wn_is_digit(*text.at); text.at++)
            exponent = wn_min(HUGE_EXPONENT, 10 * exponent + *text.at - '0');
        value->exponent += negative ? -exponent : exponent;
    }
    return wn_span_is_empty(text);
}

bool wn_is_number(wn_span text) {
    number value;
    return parse_number(text, &value);
}

bool wn_field_symbol(wn_span field, uint32_t *code) {
    size_t size = wn_span_size(field);
    if (!size) return false;
    *code = *field.at;
    if ((size == 1 && *code < 128) || is_savetxt_digit(field)) return true;
    if (wn_character_at(field.at, size, code) == size) return true;
    number value;
    if (parse_number(field, &value)) {
        *code = (uint32_t)('0' + value.digit);
        return !value.padded && (!value.nonzero_digits ||
                                 (value.nonzero_digits == 1 && !value.exponent && !value.negative));
    }
    *code = wn_is_word(field, "true") ? '1' : '0';
    return *code == '1' || wn_is_word(field, "false");
}

wend_status wn_sheet_put_field(wn_sheet *sheet, wn_span field, wend_error *error) {
    const wn_stream *stream = &sheet->reader->stream;
    uint32_t code = 0;
    if (wn_field_symbol(field, &code)) return wn_sheet_put(sheet, code, error);
    if (wn_span_has(field, 0)) return wn_sheet_put(sheet, 0, error);
    return wn_fail_input(error, stream->name, stream->line,
                         "\"%.*s\" in column %" PRId64 " is not a cell, which is one character, a "
                         "whole number from 0 to 9, True or False",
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

wend_status wn_sheet_put_run(wn_sheet *sheet, wn_span *text, uint8_t delimiter, bool only_digits,
                             wend_error *error) {
    enum { BATCH = 1024 };
    run kind = {only_digits ? '0' : '!', only_digits ? '9' : '~', delimiter};
    if (wn_span_size(*text) < 3 || !is_in_run(kind, text->at)) return WEND_OK;
    size_t pitch = text->at[2] == ' ' ? 3 : 2;
    uint8_t symbols[BATCH + WN_STREAM_SLACK];
    for (size_t count = BATCH; count == BATCH; text->at += pitch * count) {
        size_t most = (size_t)wn_min(BATCH, (int64_t)(wn_span_size(*text) / pitch));
        count = gather(kind, text->at, pitch, most, symbols);
        memset(symbols + count, 0, WN_STREAM_SLACK);
        WN_TRY(wn_sheet_put_simple(sheet, symbols, count, &count, error));
    }
    return WEND_OK;
}
