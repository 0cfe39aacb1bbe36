/* The syntax of the rules whose values are texts: steps, link, key and keep-away. It needs no map,
 * so a mistake is reported before one is read. */
#pragma once

#include "base/span.h"
#include "query/cell_name.h"
#include "query/rules.h"

/* One value of such a rule. */
typedef struct wn_term {
    wn_cell_name cells[2]; /* the ends of a link, or a key and its door */
    double amount;         /* the cost of a link or of a step, or the radius to keep away */
    bool in_metres;        /* of that radius */
    wn_span offsets;       /* of a set of steps, for wn_take_offset */
    int64_t uses;          /* of that set; WEND_NONE for no limit */
} wn_term;

wend_status wn_parse_term(wn_rule_id rule, const char *text, wn_term *term, wend_error *error);

/* Takes one step, as rows down and columns right, off the front of a term's offsets. False at their
 * end, or at one that is misspelt. */
bool wn_take_offset(wn_span *offsets, wend_cell *offset);

/* The value after `term`, or the first for NULL. NULL past the last. */
WN_INLINE const char *wn_next_term(const wn_terms *terms, const char *term) {
    size_t at = term ? (size_t)(term - terms->items) + strlen(term) + 1 : 0;
    return at < terms->count ? terms->items + at : NULL;
}

/* The arrows of `one-way`, by the side that each points to (grid/directions.h). */
#define WN_ARROWS ">v<^"

/* The characters that a reader must locate for this value of any rule. */
typedef struct wn_characters {
    int count;
    char items[4][5];
} wn_characters;

wn_characters wn_characters_of(wn_rule_id rule, const char *value);
