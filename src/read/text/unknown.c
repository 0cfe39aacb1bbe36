#include "read/text/legend.h"

#include <inttypes.h>
#include <math.h>

#include "base/utf8.h"
#include "read/text/strokes.h"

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

/* As an option takes it. */
static wn_phrase spell(wn_value value) {
    wn_phrase plain = {""};
    if (value.code != WN_NUMBER) {
        wn_utf8_encode(value.code, plain.text);
        return plain;
    }
    plain = wn_say("%.10g", value.number);
    char *point = strchr(plain.text, ','); /* from the caller's locale */
    if (point) *point = '.';
    return plain;
}

/* A character in quotes, and outside ASCII with its code too. */
static wn_phrase quote(wn_value value) {
    if (value.code == WN_NUMBER) return spell(value);
    if (value.code >= 128) return wn_say("'%s' (U+%04" PRIX32 ")", spell(value).text, value.code);
    return wn_say(value.code == '\'' ? "\"%s\"" : "'%s'", spell(value).text);
}

static bool is_unknown(const wn_unknowns *unknowns, uint32_t code) {
    for (size_t i = 0; i < unknowns->count; i++)
        if (unknowns->values[i].code == code) return true;
    return false;
}

/* These three name a setting that would give some of the values a meaning, or say nothing. */

static const char *suggest_one_way(const wn_unknowns *unknowns) {
    for (const char *arrow = "^>v<"; *arrow; arrow++)
        if (is_unknown(unknowns, (uint32_t)*arrow))
            return "for arrows that are one-way cells, ask with `one-way`; ";
    return "";
}

static const char *suggest_rooms(const wn_unknowns *unknowns, const wend_read_options *options) {
    uint32_t first = unknowns->values[0].code;
    bool is_drawn = wn_arms_of(first) || (first == '_' && unknowns->first_place <= 2);
    return is_drawn && !options->rooms ? "for a maze that is drawn in lines, give `rooms`; " : "";
}

static wn_phrase suggest_key(const wn_unknowns *unknowns, const wend_read_options *options) {
    bool has_keys = false;
    for (uint32_t key = 'a'; key <= 'z'; key++)
        has_keys |= wn_is_feature(options, key) && wn_is_feature(options, wn_other_case(key));
    for (size_t i = 0; i < unknowns->count; i++) {
        uint32_t code = unknowns->values[i].code;
        if (wn_is_letter(code) && code != 'v' &&
            (has_keys || is_unknown(unknowns, wn_other_case(code))))
            return wn_say("for a key and its door, ask with `key='%c=%c'`; ", (char)(code | ' '),
                          (char)(code & ~(uint32_t)' '));
    }
    return (wn_phrase){""};
}

/* What to try before the legend, which may be nothing. */
static wn_phrase advise(const wn_unknowns *unknowns, bool costs) {
    bool all_numbers = true, all_characters = true;
    for (const wn_value *each = unknowns->values; each < unknowns->values + unknowns->count;
         each++) {
        bool is_number = each->code == WN_NUMBER;
        all_characters &= !is_number;
        all_numbers &= is_number || wn_is_digit((int)each->code);
    }
    wn_phrase first = spell(unknowns->values[0]);
    bool may_be_ends = all_characters && !costs && unknowns->cells == (int64_t)unknowns->count;
    if (may_be_ends && unknowns->count == 2)
        return wn_say("if they are the ends, give `from='%s'` `to='%s'`; if not, ", first.text,
                      spell(unknowns->values[1]).text);
    if (may_be_ends && unknowns->count == 1)
        return wn_say("if it is an end, give `from='%s'` or `to='%s'`; if not, ", first.text,
                      first.text);
    if (all_numbers && unknowns->count > 1)
        return wn_say("if the numbers are costs, give `costs`; if not, ");
    return (wn_phrase){""};
}

wend_status wn_fail_unknowns(const wn_unknowns *unknowns, wend_reader *reader, const char *hint) {
    wn_phrase list = quote(unknowns->values[0]);
    size_t listed = 1;
    for (; listed < unknowns->count && strlen(list.text) < MOST_LISTED_BYTES; listed++)
        list = wn_say("%s, %s", list.text, quote(unknowns->values[listed]).text);
    bool has_more = listed < unknowns->count || listed == WN_MOST_UNKNOWNS;
    return wn_reader_fail(
        reader, unknowns->first_line,
        "unknown symbol%s %s%s%s in column %" PRId64
        "; %s%s%s%sdefine %s as in `legend='%s=wall'` (or open, solid, start, goal or a cost)%s",
        wn_plural((int64_t)listed), list.text, has_more ? " and more" : "",
        unknowns->cells > 1 ? ", first" : "", unknowns->first_place,
        suggest_rooms(unknowns, reader->options), suggest_key(unknowns, reader->options).text,
        suggest_one_way(unknowns), advise(unknowns, reader->options->costs).text,
        unknowns->count > 1 ? "each" : "it", spell(unknowns->values[0]).text, hint);
}

wend_status wn_fail_stray(const wn_stream *stream, uint32_t code, int64_t place,
                          wend_error *error) {
    if (wn_is_printable(code))
        return wn_stream_fail(stream, error, "unknown symbol %s at character %" PRId64,
                              quote((wn_value){.code = code}).text, place);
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
