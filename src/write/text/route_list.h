/* The routes that an answer lists, in words. */
#pragma once

#include "wend/answer.h"
#include "write/sink.h"

/* A line for each of the first few, or for the one route of an answer in a listing:
 * "0,0 to 2,1 in 3 moves: RDD, breaking into 1,1". */
void wn_list_routes(wn_sink *sink, const wend_answer *answer);

/* A line on where the answer's two routes part; or nothing, if they lack their cells. */
void wn_compare_routes(wn_sink *sink, const wend_answer *answer);
