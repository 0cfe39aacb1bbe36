/* A sans-serif font of pen strokes, for painting text without a font file. SVG leaves the letters
 * to its viewer, so the layout measures text with room to spare. */
#ifndef WN_WRITE_PICTURE_FONT_H
#define WN_WRITE_PICTURE_FONT_H

#include "write/picture/scene.h"

/* As a share of the type's size. */
#define WN_CAPITAL_HEIGHT 0.72

/* Takes one character off the front of `*text`. A byte of broken UTF-8 is '?'. */
uint32_t wn_next_letter(const char **text);

/* Enough for this font and for the usual sans-serif ones. */
double wn_letter_room(uint32_t letter, wn_type type);
double wn_text_room(const char *text, wn_type type);

double wn_stroke_width(wn_type type);

/* Gives `stroke` the text as straight pieces. `at` is on the baseline. */
typedef void (*wn_stroke_fn)(void *context, wn_point from, wn_point to);
void wn_trace_text(const char *text, wn_type type, wn_point at, wn_stroke_fn stroke, void *context);

#endif
