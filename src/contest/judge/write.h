/* Writes cases in a judge's format. */
#ifndef WN_CONTEST_JUDGE_WRITE_H
#define WN_CONTEST_JUDGE_WRITE_H

#include "base/text.h"
#include "contest/judge/judge.h"

/* The statement's format, or that with one kind of white space that it does not promise. */
typedef enum wn_layout {
    WN_LAYOUT_EXACT,
    WN_LAYOUT_TRAILING_SPACES,
    WN_LAYOUT_CRLF,
    WN_LAYOUT_NO_LAST_NEWLINE,
    WN_LAYOUT_BLANK_LINES, /* between cases */
    WN_LAYOUTS
} wn_layout;

/* What is stray about it: "a space at the end of each line". */
const char *wn_layout_name(wn_layout layout);

void wn_write_case(const wn_judge *judge, const wn_case *item, wn_layout layout, wn_text *text);

/* What follows the last case. */
void wn_write_ending(const wn_judge *judge, wn_layout layout, wn_text *text);

#endif
