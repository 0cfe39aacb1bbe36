/* The table of rules: the one definition of what a query can say.
 *
 * A row is ROW(C type, field, default, description). From it come the field of wend_query, setting
 * by name with its range check, the check that a question takes the rule, and the rule's member in
 * an answer's JSON, both written and read back. Front ends list the table through wend_rule, and
 * so make their flags, help and arguments from it.
 *
 * A new rule is a row here and its code in the engines and the checker. */
#pragma once

#include <math.h>

#include "base/error.h"
#include "base/heap.h"
#include "wend/query.h"

/* Sets of questions */
enum {
    WN_FOR_SHORTEST = 1 << WEND_SHORTEST,
    WN_FOR_EXACT = 1 << WEND_EXACT,
    WN_FOR_COUNT = 1 << WEND_COUNT,
    WN_FOR_DISTANCES = 1 << WEND_DISTANCES,
    WN_FOR_WALLS = 1 << WEND_WALLS,
    WN_FOR_CHEAPEST = WN_FOR_SHORTEST | 1 << WEND_TRADEOFF | WN_FOR_DISTANCES | WN_FOR_WALLS,
    WN_FOR_ROUTES = 1 << WEND_ROUTES,
    WN_FOR_ALL = (2 << WEND_ROUTES) - 1
};

/* What the rule `moves` holds when it is not one number, nor WEND_NONE. */
enum { WN_MOVES_ALL = -2, WN_MOVES_SHORTEST = -3, WN_MOVES_RANGE = -4 };

/* The values of a rule of type TEXT as they were given, each followed by a NUL. query/terms.h
 * parses them. */
typedef WN_LIST(char) wn_terms;

#define WN_SQRT_2 1.4142135623730951

/* A rule of type CELL has a field of wn_cells, and one of type COST a double. */
/* clang-format off */
#define WN_RULES(ROW) \
    ROW(wn_cells, starts, {0}, \
        .about = {"from", "CELL", \
                  "the start: 3,5 (row, col), x=5,y=3, x=1.5m,y=-2m on a map with a scale, or a " \
                  "character on the map; a cheapest route begins at the best of several, and " \
                  "other routes may begin at 'any' open cell (default: the map's mark or a gap " \
                  "in its outer wall, else on a plain grid top left)", \
                  WEND_TYPE_CELL, .repeats = true, .questions = WN_FOR_ALL}) \
    ROW(wn_cells, goals, {0}, \
        .about = {"to", "CELL", \
                  "the goal; a cheapest route ends at the best of several, and other routes may " \
                  "end at 'any' cell (default: the map's marks or a gap in its outer wall, else " \
                  "on a plain grid bottom right)", \
                  WEND_TYPE_CELL, .repeats = true, .questions = WN_FOR_ALL & ~WN_FOR_DISTANCES}) \
    ROW(wn_cells, toward, {0}, .member = "toward", \
        .about = {"toward", "CELL", \
                  "give the cost of getting here from each cell, and not that of reaching it", \
                  WEND_TYPE_CELL, .repeats = true, .questions = WN_FOR_DISTANCES}) \
    ROW(double, within, INFINITY, .member = "within", \
        .about = {"within", "C", "leave out the cells that cost more than C", \
                  WEND_TYPE_COST, .questions = WN_FOR_DISTANCES}) \
    ROW(int64_t, moves, WEND_NONE, .member = "asked_moves", \
        .about = {"moves", "T", \
                  "'all' to enter every open cell; for exact, count and routes also a length in " \
                  "moves, one fewer than its cells; for the last two also 'shortest' or A..B", \
                  WEND_TYPE_INTEGER, .most = INT64_MAX, \
                  .questions = WN_FOR_ALL & ~WN_FOR_CHEAPEST}) \
    ROW(int64_t, max_breaks, 0, .member = "max_breaks", .is_always_stated = true, \
        .about = {"breaks", "K", "the most walls to break, or 'any' (default: 0, or any for " \
                                 "tradeoff; cheapest routes and exact take a header's K)", \
                  WEND_TYPE_INTEGER, .most = WEND_ANY_BREAKS, .unlimited = "any", \
                  .questions = WN_FOR_ALL & ~WN_FOR_WALLS}) \
    ROW(double, break_cost, 0, .member = "break_cost", \
        .about = {"break-cost", "N", "what a break adds to the cost (default: 0)", \
                  WEND_TYPE_COST, .questions = WN_FOR_CHEAPEST}) \
    ROW(wend_diagonal, diagonal, WEND_DIAGONAL_NEVER, .member = "diagonal", \
        .about = {"diagonal", "never|clear|always|one", \
                  "when a move may be diagonal; clear needs both side cells open, and one needs " \
                  "either (default: never; clear for a .scen)", \
                  WEND_TYPE_CHOICE, .most = WEND_DIAGONAL_ONE, .questions = WN_FOR_CHEAPEST}) \
    ROW(double, diagonal_cost, WN_SQRT_2, .member = "diagonal_cost", \
        .about = {"diagonal-cost", "N", \
                  "a diagonal move costs N times its cell's cost (default: sqrt(2))", \
                  WEND_TYPE_COST, .questions = WN_FOR_CHEAPEST}) \
    ROW(wn_terms, steps, {0}, .member = "steps", \
        .about = {"steps", "SET[:cost=N][:uses=K]", \
                  "in place of the four moves: four, knight, letters of UDLR, or offsets such as " \
                  "2,0/-2,0; each costs N times its cell's cost, and at most K are taken", \
                  WEND_TYPE_TEXT, .repeats = true, .questions = WN_FOR_CHEAPEST}) \
    ROW(bool, one_way, false, .member = "one_way", \
        .about = {"one-way", NULL, \
                  "^ > v < on the map are open cells that can be left only in that direction", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_ALL}) \
    ROW(wn_terms, links, {0}, .member = "link", \
        .about = {"link", "CELL:CELL[:COST]", \
                  "one more move, from the first cell to the second, for COST (default: 1)", \
                  WEND_TYPE_TEXT, .repeats = true, .questions = WN_FOR_CHEAPEST}) \
    ROW(wn_terms, keys, {0}, .member = "key", \
        .about = {"key", "KEY=DOOR", \
                  "two characters, as in a=A, or two cells: a door can be entered only after its " \
                  "key was", \
                  WEND_TYPE_TEXT, .repeats = true, .questions = WN_FOR_CHEAPEST}) \
    ROW(wn_cells, via, {0}, .member = "via", \
        .about = {"via", "CELL", "a checkpoint; the route passes them in the order given", \
                  WEND_TYPE_CELL, .repeats = true, .questions = WN_FOR_ALL}) \
    ROW(double, turn_cost, 0, .member = "turn_cost", \
        .about = {"turn-cost", "N", "what each 90 degrees between two moves adds (default: 0)", \
                  WEND_TYPE_COST, .questions = WN_FOR_CHEAPEST}) \
    ROW(int32_t, facing, WEND_NONE, .member = "facing", \
        .about = {"facing", "U|D|L|R", \
                  "the heading at the start (default: the first move is no turn)", \
                  WEND_TYPE_CHOICE, .most = 3, .questions = WN_FOR_CHEAPEST}) \
    ROW(bool, fewest_turns, false, .member = "fewest_turns", \
        .about = {"fewest-turns", NULL, "of the best routes, give one that turns the least", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_CHEAPEST}) \
    ROW(int64_t, size, 1, .member = "size", \
        .about = {"size", "N", \
                  "the unit covers N x N cells, is placed by the top left one, and breaks nothing", \
                  WEND_TYPE_INTEGER, .least = 1, .most = 32768, .questions = WN_FOR_CHEAPEST}) \
    ROW(wn_terms, keep_away, {0}, .member = "keep_away", \
        .about = {"keep-away", "R", \
                  "cells within R (3, or 0.5m) of an obstacle cost more the nearer they are", \
                  WEND_TYPE_TEXT, .questions = WN_FOR_CHEAPEST}) \
    ROW(bool, nearest, false, .member = "asked_nearest", \
        .about = {"nearest", NULL, \
                  "when there is no route, add one to the reachable cell closest to the goal", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_SHORTEST}) \
    ROW(bool, all, false, .member = "asked_all", \
        .about = {"all", NULL, "also list the cells on some cheapest route, and on every one", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_SHORTEST}) \
    ROW(bool, waypoints, false, .member = "asked_waypoints", \
        .about = {"waypoints", NULL, \
                  "also give a few cells joined by clear straight lines that cost no more", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_SHORTEST}) \
    ROW(bool, by_moves, false, \
        .about = {"by-moves", NULL, "also count the routes of each length", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_COUNT}) \
    ROW(int64_t, at_most, WEND_NONE, .member = "asked_at_most", \
        .about = {"at-most", "N", "stop at N routes; 2 tests that a puzzle has just one solution", \
                  WEND_TYPE_INTEGER, .least = 1, .most = INT64_MAX, .questions = WN_FOR_COUNT}) \
    ROW(int64_t, limit, 100, .member = "limit", \
        .about = {"limit", "N", "list at most N routes, or 'all' (default: 100)", \
                  WEND_TYPE_INTEGER, .least = 1, .most = INT64_MAX, .unlimited = "all", \
                  .questions = WN_FOR_ROUTES}) \
    ROW(int64_t, sample, WEND_NONE, .member = "sample", \
        .about = {"sample", "N", "draw N routes, each uniformly from all of them", \
                  WEND_TYPE_INTEGER, .least = 1, .most = INT64_MAX, .questions = WN_FOR_ROUTES}) \
    ROW(int64_t, seed, 1, .member = "seed", \
        .about = {"seed", "S", "the same seed draws the same sample (default: 1)", \
                  WEND_TYPE_INTEGER, .most = INT64_MAX, .questions = WN_FOR_ROUTES}) \
    ROW(bool, no_route, false, \
        .about = {"no-route", NULL, "leave out the route and the broken walls, or the distances", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_ALL}) \
    ROW(bool, length_only, false, .member = "length_only", \
        .about = {"length-only", NULL, \
                  "give only the verdict and the length, which is fastest: no route, no count of " \
                  "breaks, and no closer reason for a no than 'exhausted'", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_SHORTEST | WN_FOR_EXACT})
/* clang-format on */

#define WN_RULE_ID(type, field, ...) WN_RULE_##field,
typedef enum wn_rule_id { WN_RULES(WN_RULE_ID) WN_RULE_COUNT } wn_rule_id;

typedef struct wn_query_rule {
    wend_setting about;
    const char *member;    /* in an answer's JSON; NULL if that has code of its own, or none */
    bool is_always_stated; /* there, even at its default */
    size_t offset;         /* these two are of its field in wend_query */
    size_t size;
} wn_query_rule;

extern const wn_query_rule wn_query_rules[WN_RULE_COUNT];

/* The rule of a row that wend_rule gave. */
WN_INLINE wn_rule_id wn_rule_id_of(const wend_setting *about) {
    return (wn_rule_id)((const wn_query_rule *)about - wn_query_rules);
}

bool wn_question_takes(wend_question question, wn_rule_id rule);

/* The same for one value: `longest` takes "all" as its moves, but no number. */
bool wn_question_takes_value(wend_question question, wn_rule_id rule, const char *value);

/* Whether it is about the set of all routes, and not about one of them or their lengths. */
WN_INLINE bool wn_lists_routes(wend_question question) {
    return question == WEND_COUNT || question == WEND_ROUTES;
}

/* Whether a header's K is its default for the breaks. */
WN_INLINE bool wn_takes_header_breaks(wend_question question) {
    return ((WN_FOR_CHEAPEST & ~WN_FOR_WALLS) | WN_FOR_EXACT) >> question & 1;
}

/* Whether the question is about cheapest routes, and not about routes that enter no cell twice. */
WN_INLINE bool wn_asks_cheapest(wend_question question) { return WN_FOR_CHEAPEST >> question & 1; }

/* Whether a rule is at the table's default, which every question accepts. */
bool wn_query_has_default(const wend_query *query, wn_rule_id rule);

/* Whether every rule outside a set of WN_RULE_BITs is at its default. A tuned engine lists the
 * rules that it knows, so that a new rule never reaches it unseen. */
#define WN_RULE_BIT(field) (UINT64_C(1) << WN_RULE_##field)
bool wn_query_keeps_to(const wend_query *query, uint64_t rules);

/* The value of an integer, of a switch as 0 or 1, or of a choice as its place from 0. Setting it
 * checks the range. */
int64_t wn_query_get(const wend_query *query, wn_rule_id rule);
wend_status wn_query_put(wend_query *query, wn_rule_id rule, int64_t value, wend_error *error);

/* Such a value as wend_query_set takes it: "true", "clear", "any", "12" or "3..9". */
wn_phrase wn_query_spell(const wend_query *query, wn_rule_id rule);

/* The field of a rule of any type. */
WN_INLINE void *wn_rule_field(wend_query *query, wn_rule_id rule) {
    return (char *)query + wn_query_rules[rule].offset;
}
WN_INLINE const void *wn_rule_value(const wend_query *query, wn_rule_id rule) {
    return (const char *)query + wn_query_rules[rule].offset;
}

/* wend_query_set for a known rule. Lists grow in `heap`. */
wend_status wn_query_set(wend_query *query, wn_heap *heap, wn_rule_id rule, const char *value,
                         wend_error *error);

/* The bytes that the lists of a bound query need, and a move of them into that many. */
size_t wn_query_lists_size(const wend_query *query);
void wn_query_move_lists(wend_query *query, void *room);
