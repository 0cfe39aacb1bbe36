/* Proposes simpler inputs. Whoever runs the program keeps those on which it still fails.
 *
 * Every proposal is legal, and has fewer cells than its source, or as many with fewer walls, or as
 * many of both with a smaller number. So shrinking ends. */
#pragma once

#include "contest/inputs/plan.h"

/* From the most gain to the least. */
typedef enum wn_cut {
    WN_CUT_CASES,
    WN_CUT_LINES, /* bands of rows or of columns */
    WN_CUT_WALLS,
    WN_CUT_NUMBER,
    WN_CUT_LINE_AND_TWEAK, /* one line, with a second change that may bring the failure back */
    WN_CUTS
} wn_cut;

/* The proposal at `turn`, counted from 0, among those of one cut. The boldest come first. */
wn_next wn_shrink(const wn_input *from, wn_cut cut, int64_t turn, wn_input *to);
