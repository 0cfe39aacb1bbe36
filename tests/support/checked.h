/* Holds the engines and the checker to each other. */
#pragma once

#include "support/mixture.h"

/* One of the four questions about cheapest routes, with a random choice of its own rules. */
wend_query *random_question(wn_random *random, const mixture *rules);

/* The checker verifies all of the answer. If not, the test fails and prints both. */
void assert_holds(const wend_map *map, const wend_answer *answer);

/* WEND_FAULT_NONE if the answer holds. */
wend_fault fault_of(const wend_map *map, const wend_answer *answer);

/* As JSON, for the message of a failing test. */
void print_answer(const wend_map *map, const wend_answer *answer);
