/* What a judge expects for a case, by the quickest engine that gives it. */
#ifndef WN_CONTEST_JUDGE_ANSWER_H
#define WN_CONTEST_JUDGE_ANSWER_H

#include "base/run.h"
#include "contest/judge/judge.h"

/* It must stay where it was started. */
typedef struct wn_answerer {
    const wn_judge *judge;
    wn_meter meter;
    wn_run run; /* set its `poll` and `jobs`, and the meter's `limit`, before the first case */
    wend_solver *solver; /* made when first needed */
    wend_answer *answer; /* the last from the solver */
    wend_reason stopped; /* why the last case got no answer, if it got none */
    char digits[24];
} wn_answerer;

void wn_answerer_start(wn_answerer *answerer, const wn_judge *judge);
void wn_answerer_end(wn_answerer *answerer);

/* The line to print, without its newline; NULL if a limit came first. It lasts to the next call. */
wend_status wn_answer_case(wn_answerer *answerer, const wn_case *item, const char **line,
                           wend_error *error);

/* The route behind that line, or the reason that there is none; it lasts to the next call. The
 * case must have a map, in which a wall under the start is opened, as it is free. */
wend_status wn_explain_case(wn_answerer *answerer, const wn_case *item, const wend_answer **answer,
                            wend_error *error);

#endif
