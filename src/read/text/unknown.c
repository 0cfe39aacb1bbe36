#include "read/text/legend.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/utf8.h"

enum { MOST_CELLS = 1 << 22, MOST_LISTED_BYTES = 400 };

bool wn_unknowns_add(wn_unknowns *unknowns, wn_value value, int64_t line, int64_t place) {
    if (!unknowns->cells++) unknowns->first_line = line, unknowns->first_place = place;
    unknowns->last_line = line;
    size_t at = 0;
    for (; at < unknowns->count; at++) {
        wn_value seen = unknowns->values[at];
        if (seen.code == value.code && (value.code != WN_NUMBER || seen.number == value.number ||
                                        (isnan(seen.number) && isnan(value.number))))
            break;
    }
    if (at == unknowns->count) unknowns->values[unknowns->count++] = value;
    return unknowns->count < WN_MOST_UNKNOWNS && unknowns->cells < MOST_CELLS;
}

typedef struct spelling {
    char plain[32];  /* as an option takes it */
    char listed[48]; /* a character in quotes, and outside ASCII with its code too */
} spelling;

static spelling spell(wn_value value) {
    spelling text = {"", ""};
    if (value.code == WN_NUMBER) {
        (void)snprintf(text.plain, sizeof text.plain, "%.10g", value.number);
        char *point = strchr(text.plain, ','); /* from the caller's locale */
        if (point) *point = '.';
        memcpy(text.listed, text.plain, sizeof text.plain);
        return text;
    }
    wn_utf8_encode(value.code, text.plain);
    char quote = value.code == '\'' ? '"' : '\'';
    int size = snprintf(text.listed, sizeof text.listed, "%c%s%c", quote, text.plain, quote);
    if (value.code >= 128)
        (void)snprintf(text.listed + size, sizeof text.listed - size, " (U+%04" PRIX32 ")",
                       value.code);
    return text;
}

static void advise(const wn_unknowns *unknowns, bool costs, char *advice, size_t size) {
    bool all_numbers = true, all_characters = true, may_be_costs = true;
    for (const wn_value *each = unknowns->values; each < unknowns->values + unknowns->count;
         each++) {
        bool is_number = each->code == WN_NUMBER;
        all_characters &= !is_number;
        all_numbers &= is_number || wn_is_digit((int)each->code);
        may_be_costs &= !is_number || !(each->number > 0 && isfinite(each->number)) ||
                        wn_symbol_of_cost(each->number).role;
    }
    spelling first = spell(unknowns->values[0]);
    bool may_be_ends = all_characters && !costs && unknowns->cells == (int64_t)unknowns->count;
    int used = 0;
    if (may_be_ends && unknowns->count == 2) {
        used = snprintf(advice, size, "if they are the ends, give `from='%s'` `to='%s'`; if not, ",
                        first.plain, spell(unknowns->values[1]).plain);
    } else if (may_be_ends && unknowns->count == 1) {
        used = snprintf(advice, size, "if it is an end, give `from='%s'` or `to='%s'`; if not, ",
                        first.plain, first.plain);
    } else if (all_numbers && costs) {
        used = snprintf(advice, size, "a cost is a whole number from 1 to %d, so ", WEND_MAX_COST);
    } else if (all_numbers && may_be_costs && unknowns->count > 1) {
        used = snprintf(advice, size, "if the numbers are costs, give `costs`; if not, ");
    }
    (void)snprintf(advice + used, size - used,
                   "define %s as in `legend='%s=wall'` (or open, solid, start, goal or a cost)",
                   unknowns->count > 1 ? "each" : "it", first.plain);
}

wend_status wn_fail_unknowns(const wn_unknowns *unknowns, wend_reader *reader, const char *hint) {
    char list[MOST_LISTED_BYTES + sizeof(spelling)] = "";
    size_t listed = 0;
    for (size_t used = 0; listed < unknowns->count && used < MOST_LISTED_BYTES; listed++)
        used += (size_t)snprintf(list + used, sizeof list - used, "%s%s", listed ? ", " : "",
                                 spell(unknowns->values[listed]).listed);
    char advice[320];
    advise(unknowns, reader->options->costs, advice, sizeof advice);
    bool has_more = listed < unknowns->count || listed == WN_MOST_UNKNOWNS;
    return wn_reader_fail(
        reader, unknowns->first_line, "unknown symbol%s %s%s%s in column %" PRId64 "; %s%s",
        wn_plural((int64_t)listed), list, has_more ? " and more" : "",
        unknowns->cells > 1 ? ", first" : "", unknowns->first_place, advice, hint);
}

wend_status wn_fail_stray(const wn_stream *stream, uint32_t code, int64_t place,
                          wend_error *error) {
    if (wn_is_printable(code))
        return wn_stream_fail(stream, error, "unknown symbol %s at character %" PRId64,
                              spell((wn_value){.code = code}).listed, place);
    if (code >= WN_BAD_BYTE)
        return wn_stream_fail(stream, error,
                              "the byte 0x%02" PRIX32 " at character %" PRId64
                              " is not UTF-8: the file is binary, or text in another encoding",
                              code - WN_BAD_BYTE, place);
    return wn_stream_fail(stream, error,
                          "the control character 0x%02" PRIX32 " at character %" PRId64
                          ": is this a binary file?",
                          code, place);
}
