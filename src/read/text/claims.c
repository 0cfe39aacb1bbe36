#include "read/text/claims.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"
#include "read/text/list.h"

/* Each list has a space before and after every word. */
static const char grid_words[] = " grid map maze cells board matrix tiles rows labyrinth ";
static const char start_words[] = " start source src begin entrance entry spawn ";
static const char goal_words[] = " goal goals end exit exits target dest destination dst finish ";
static const char axis_words[] = " x y r c i j row col ";

/* Takes the next word of "mazeStart" or "MAZE_START" off the name, in the form of those lists. */
static bool take_word(const char **name, char *word) {
    const char *at = *name;
    size_t size = 0;
    while (*at && !wn_is_letter((uint8_t)*at)) at++;
    for (word[size++] = ' '; wn_is_letter((uint8_t)*at); at++) {
        if (size > 1 && *at <= 'Z' && at[-1] >= 'a') break;
        word[size++] = (char)(*at | ' ');
    }
    memcpy(word + size, " ", 2);
    *name = at;
    return size > 1;
}

void wn_label_add(wn_label *label, const char *name, bool is_key) {
    wn_label own = {0};
    char word[sizeof own.name + 2];
    for (const char *rest = name; take_word(&rest, word); own.words++) {
        own.grid |= strstr(grid_words, word) != NULL;
        own.is_axis |= strstr(axis_words, word) != NULL;
        if (strstr(start_words, word)) own.ends |= WEND_ASSUMED_FROM;
        if (strstr(goal_words, word)) own.ends |= WEND_ASSUMED_TO;
    }
    if (is_key && strcmp(name, "from") == 0) own.ends = WEND_ASSUMED_FROM;
    if (is_key && strcmp(name, "to") == 0) own.ends = WEND_ASSUMED_TO;
    if (own.grid && own.words == 1) own.grid = WN_EXACT_NAME;
    if (own.grid || own.ends || !(label->grid || label->ends))
        (void)snprintf(label->name, sizeof label->name, "%s", name);
    label->words++;
    label->grid = (int)wn_max(label->grid, own.grid);
    label->ends |= own.ends;
    label->is_axis |= own.ends && own.is_axis;
    label->is_key = is_key;
}

static void skip_any(wn_span *text, const char *bytes) {
    while (text->at < text->end && *text->at && strchr(bytes, *text->at)) text->at++;
}

static bool take_index(wn_span *text, int32_t *index) {
    skip_any(text, " \t\r\n\"");
    const uint8_t *first = text->at;
    for (*index = 0; text->at < text->end && wn_is_digit(*text->at) && *index < 100000000;)
        *index = 10 * *index + (*text->at++ - '0');
    bool has_digits = text->at > first;
    if (wn_take_word(text, ".")) skip_any(text, "0");
    skip_any(text, " \t\"");
    return has_digits;
}

void wn_claim_end(wn_claims *claims, const wn_label *label, int64_t depth, wn_stream *stream) {
    claims->values++;
    if (!label->ends) return;
    wn_span text = wn_look_ahead(stream);
    skip_any(&text, " \t\"'");
    wn_span next = text;
    skip_any(&next, " \t\r\n");
    bool has_bracket = next.at < next.end && wn_closer_of(*next.at);
    if (has_bracket) text.at = next.at + 1;
    wn_claim claim = {.depth = depth};
    bool has_number = take_index(&text, &claim.pair.row);
    claim.is_pair = has_number && wn_take_word(&text, ",") && take_index(&text, &claim.pair.col);
    if (has_bracket) skip_any(&text, " \t\r\n");
    claim.is_pair &= wn_span_is_empty(text) || wn_is_closer(*text.at) || wn_is_line_end(*text.at);
    if (!has_bracket && !claim.is_pair && !(has_number && (label->is_axis || label->is_key)))
        return;
    memcpy(claim.name, label->name, sizeof claim.name);
    for (int end = 0; end < 2; end++) {
        wn_claim *old = &claims->ends[end];
        if (!(label->ends >> end & 1)) continue;
        claim.is_pair &= label->ends == 1U << end &&
                         (!old->name[0] || (old->is_pair && wn_same_cell(old->pair, claim.pair)));
        *old = claim;
    }
}

static wend_cell swapped(wend_cell cell) { return (wend_cell){cell.col, cell.row}; }

/* A pair may be row,col or x,y. It is certain if both orders give one cell, or if only one of them
 * keeps every pair on the map. */
wend_status wn_apply_claims(const wn_claims *claims, wend_reader *reader, wend_map *map,
                            wend_error *error) {
    bool rows_first = true, columns_first = true;
    for (const wn_claim *each = claims->ends; each < claims->ends + 2; each++) {
        rows_first &= !each->is_pair || wend_map_contains(map, each->pair);
        columns_first &= !each->is_pair || wend_map_contains(map, swapped(each->pair));
    }
    for (int end = 0; end < 2; end++) {
        const wn_claim *claim = &claims->ends[end];
        if (!claim->name[0] || (end ? map->goals.count > 0 : map->has_start)) continue;
        wend_cell cell = rows_first ? claim->pair : swapped(claim->pair);
        if (!claim->is_pair || claim->depth > claims->grid_depth || !(rows_first || columns_first))
            WN_TRY(wn_reader_doubt_ends(reader, map, error,
                                        "the file has its own \"%s\", which wend cannot take for "
                                        "a cell of the grid",
                                        claim->name));
        else if (rows_first && columns_first && cell.row != cell.col)
            WN_TRY(wn_reader_doubt_ends(reader, map, error,
                                        "the file's \"%s\" could mean %" PRId32 ",%" PRId32
                                        " (the row first) or x=%" PRId32 ",y=%" PRId32,
                                        claim->name, cell.row, cell.col, cell.row, cell.col));
        else WN_TRY((end ? wend_map_add_goal : wend_map_set_start)(map, cell, error));
    }
    return WEND_OK;
}
