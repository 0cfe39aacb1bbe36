/* The table of rules: the one definition of what a query can say.
 *
 * A row is ROW(C type, field, default, description). From it come the field of wend_query, setting
 * by name with its range check, the check that a question takes the rule, and the rule's member in
 * an answer's JSON, both written and read back. Front ends list the table through wend_rule, and
 * so make their flags, help and arguments from it.
 *
 * A new rule is a row here and its code in the engines and the checker. */
#pragma once

#include "base/error.h"
#include "wend/query.h"

/* Sets of questions */
enum {
    WN_FOR_SHORTEST = 1 << WEND_SHORTEST,
    WN_FOR_CHEAPEST = 1 << WEND_SHORTEST | 1 << WEND_TRADEOFF,
    WN_FOR_EXACT = 1 << WEND_EXACT,
    WN_FOR_COUNT = 1 << WEND_COUNT,
    WN_FOR_ALL = (2 << WEND_COUNT) - 1
};

/* clang-format off */
#define WN_RULES(ROW) \
    ROW(int64_t, moves, WEND_NONE, .member = "asked_moves", \
        .about = {"moves", "T", "the length in moves, one fewer than its cells", \
                  WEND_TYPE_INTEGER, .most = INT64_MAX, .questions = WN_FOR_EXACT | WN_FOR_COUNT}) \
    ROW(int64_t, max_breaks, 0, .member = "max_breaks", .is_always_stated = true, \
        .about = {"breaks", "K", "the most walls to break, or 'any' (default: from the map's " \
                                 "header, else 0; any for tradeoff)", \
                  WEND_TYPE_INTEGER, .most = WEND_ANY_BREAKS, .unlimited = "any", \
                  .questions = WN_FOR_CHEAPEST | WN_FOR_EXACT}) \
    ROW(wend_diagonal, diagonal, WEND_DIAGONAL_NEVER, .member = "diagonal", \
        .about = {"diagonal", "never|clear|always", \
                  "when a move may be diagonal, at sqrt(2) times the cost; clear needs both side " \
                  "cells open (default: never; clear for a .scen)", \
                  WEND_TYPE_CHOICE, .most = WEND_DIAGONAL_ALWAYS, .questions = WN_FOR_CHEAPEST}) \
    ROW(int64_t, break_cost, 0, .member = "break_cost", \
        .about = {"break-cost", "N", "what a break adds to the cost (default: 0)", \
                  WEND_TYPE_INTEGER, .most = WEND_MAX_BREAK_COST, .questions = WN_FOR_CHEAPEST}) \
    ROW(bool, nearest, false, .member = "asked_nearest", \
        .about = {"nearest", NULL, \
                  "when there is no route, add one to the reachable cell closest to the goal", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_SHORTEST}) \
    ROW(bool, by_moves, false, \
        .about = {"by-moves", NULL, "also count the routes of each length", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_COUNT}) \
    ROW(bool, no_route, false, \
        .about = {"no-route", NULL, "leave out the route and the broken walls", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_ALL}) \
    ROW(bool, length_only, false, .member = "length_only", \
        .about = {"length-only", NULL, \
                  "give only the verdict and the length, which is fastest: no route, no count of " \
                  "breaks, and no closer reason for a no than 'exhausted'", \
                  WEND_TYPE_SWITCH, .questions = WN_FOR_SHORTEST | WN_FOR_EXACT})
/* clang-format on */

/* The ends come first. They are cells and not numbers, so they have code of their own. */
#define WN_RULE_ID(type, field, ...) WN_RULE_##field,
typedef enum wn_rule_id { WN_RULE_from, WN_RULE_to, WN_RULES(WN_RULE_ID) WN_RULE_COUNT } wn_rule_id;
#define WN_FIRST_NUMERIC_RULE ((wn_rule_id)(WN_RULE_to + 1))

typedef struct wn_query_rule {
    wend_setting about;
    const char *member;    /* in an answer's JSON; NULL if the answer does not repeat the rule */
    bool is_always_stated; /* there, even at its default */
    int64_t preset;        /* the default, which every question accepts */
} wn_query_rule;

extern const wn_query_rule wn_query_rules[WN_RULE_COUNT];

bool wn_question_takes(wend_question question, wn_rule_id rule);

/* Whether every numeric rule outside a set of WN_RULE_BITs is at its default. A tuned engine lists
 * the rules that it knows, so that a new rule never reaches it unseen. */
#define WN_RULE_BIT(field) (UINT64_C(1) << WN_RULE_##field)
bool wn_query_keeps_to(const wend_query *query, uint64_t rules);

/* A numeric rule's value, in which a switch is 0 or 1 and a choice is its place from 0. Setting it
 * checks the range. */
int64_t wn_query_get(const wend_query *query, wn_rule_id rule);
wend_status wn_query_put(wend_query *query, wn_rule_id rule, int64_t value, wend_error *error);

/* A numeric rule's value as wend_query_set takes it: "true", "clear", "any" or "12". */

wn_phrase wn_query_spell(const wend_query *query, wn_rule_id rule);
