
#include <inttypes.h>
#include <stdio.h>

#include "read/text/list.h"

static const char grid_words[] = "grid|map|maze|labyrinth|level|cells|board|matrix|tiles|rows";
static const char obstacle_words[] = "walls|obstacles|collision|collisions|blocked|barriers";
static const char start_words[] = "start|source|src|begin|entrance|entry|spawn|sx|sy|sr|sc";
static const char goal_words[] =
    "goal|goals|end|exit|exits|target|dest|destination|dst|finish|stop|ex|ey|gx|gy|tx|ty";
static const char axis_words[] = "x|y|r|c|i|j|row|col|sx|sy|sr|sc|ex|ey|gx|gy|tx|ty";

/* Takes the next word of "mazeStart" or "MAZE_START" off the name, in lower case. */
static bool take_word(const char **name, char *word) {
    const char *at = *name;
    size_t size = 0;
    while (*at && !wn_is_letter((uint8_t)*at)) at++;
    for (; wn_is_letter((uint8_t)*at); at++) {
        if (size && *at <= 'Z' && at[-1] >= 'a') break;
        word[size++] = (char)(*at | ' ');
    }
    word[size] = 0;
    *name = at;
    return size > 0;
}

void wn_naming_add(wn_naming *label, const char *name, bool is_key, int64_t line) {
    wn_naming own = {0};
    char word[sizeof own.name];
    for (const char *rest = name; take_word(&rest, word); own.words++) {
        bool is_start = strncmp(word, "start", 5) == 0; /* "startx" is one word */
        own.is_grid = !own.words && wn_place_among(grid_words, word);
        own.is_obstacles |= wn_place_among(obstacle_words, word) != 0;
        own.is_axis |= wn_place_among(axis_words, word) || (is_start && strlen(word) > 5);
        if (is_start || wn_place_among(start_words, word)) own.ends |= WEND_ASSUMED_FROM;
        if (strncmp(word, "goal", 4) == 0 || wn_place_among(goal_words, word))
            own.ends |= WEND_ASSUMED_TO;
    }
    if (is_key && strcmp(name, "from") == 0) own.ends = WEND_ASSUMED_FROM;
    if (is_key && strcmp(name, "to") == 0) own.ends = WEND_ASSUMED_TO;
    if (own.is_grid || own.ends || !(label->is_grid || label->ends))
        (void)snprintf(label->name, sizeof label->name, "%s", name);
    label->line = line;
    label->words++;
    label->ends |= own.ends;
    label->is_grid |= own.is_grid;
    label->is_obstacles |= own.is_obstacles;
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

void wn_claim_end(wn_claims *claims, const wn_naming *label, int64_t depth, wn_stream *stream) {
    claims->values++;
    if (!label->ends) return;
    wn_span text = wn_look_ahead(stream);
    skip_any(&text, " \t\"'");
    wn_span next = text;
    skip_any(&next, " \t\r\n");
    bool is_list = next.at < next.end && wn_closer_of(*next.at);
    /* A pair may stand in a call, as in "new Point(1, 2)" or "np.array([1, 2])". */
    while (next.at < next.end && (wn_is_letter(*next.at) || (*next.at && strchr("_.: ", *next.at))))
        next.at++;
    bool has_bracket = next.at < next.end && wn_closer_of(*next.at);
    skip_any(&next, "([{");
    if (has_bracket) text = next;
    wn_claim claim = {.depth = depth};
    bool has_number = take_index(&text, &claim.pair.row);
    claim.is_pair = has_number && wn_take_word(&text, ",") && take_index(&text, &claim.pair.col);
    if (has_bracket) skip_any(&text, " \t\r\n");
    claim.is_pair &= wn_span_is_empty(text) || (*text.at && strchr(")]};#\r\n", *text.at));
    bool is_place = has_number && (has_bracket || label->is_axis || label->is_key);
    if (!claim.is_pair && !is_place && !(is_list && !label->is_axis)) return;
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
wend_status wn_apply_claims(const wn_claims *claims, wend_reader *reader, wend_map *map) {
    bool rows_first = true, columns_first = true;
    for (const wn_claim *each = claims->ends; each < claims->ends + 2; each++) {
        rows_first &= !each->is_pair || wend_map_contains(map, each->pair);
        columns_first &= !each->is_pair || wend_map_contains(map, swapped(each->pair));
    }
    for (int end = 0; end < 2; end++) {
        const wn_claim *claim = &claims->ends[end];
        if (!claim->name[0] || (end ? map->goals.count > 0 : map->has_start)) continue;
        wend_cell cell = rows_first ? claim->pair : swapped(claim->pair);
        if (!claim->is_pair || (claims->counts_from_one && cell.row && cell.col) ||
            claim->depth > claims->grid_depth || !(rows_first || columns_first))
            WN_TRY(wn_reader_doubt_ends(
                reader, map,
                wn_say("the file has its own \"%s\", which wend cannot take for a cell of the grid",
                       claim->name)));
        else if (rows_first && columns_first && cell.row != cell.col)
            WN_TRY(
                wn_reader_doubt_ends(reader, map,
                                     wn_say("the file's \"%s\" could mean %" PRId32 ",%" PRId32
                                            " (the row first) or x=%" PRId32 ",y=%" PRId32,
                                            claim->name, cell.row, cell.col, cell.row, cell.col)));
        else WN_TRY((end ? wend_map_add_goal : wend_map_set_start)(map, cell, &reader->failure));
    }
    return WEND_OK;
}
