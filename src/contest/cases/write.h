/* Writes cases in a problem's format. */
#ifndef WN_CONTEST_CASES_WRITE_H
#define WN_CONTEST_CASES_WRITE_H

#include "base/text.h"
#include "contest/problem.h"

/* The statement's format, or that with one kind of white space that it does not promise. */
typedef enum wn_layout {
    WN_LAYOUT_EXACT,
    WN_LAYOUT_TRAILING_SPACES,
    WN_LAYOUT_CRLF,
    WN_LAYOUT_NO_LAST_NEWLINE,
    WN_LAYOUT_BLANK_LINES, /* between cases */
    WN_LAYOUTS
} wn_layout;

/* Adds a case, which must have a map, to the text. */
void wn_write_case(const wend_problem *problem, const wn_case *item, wn_layout layout,
                   wn_text *text);

/* What follows the last case. */
void wn_write_ending(const wend_problem *problem, wn_layout layout, wn_text *text);

#endif
