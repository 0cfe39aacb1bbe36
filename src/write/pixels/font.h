/* Turns text into pixels. Only a build that has a font (WEND_FONT) compiles font.c. */
#pragma once

#include "write/layout/scene.h"

/* Takes how much of a pixel a letter covers, from 1 to 255. The pixel may lie off the picture. */
typedef void (*wn_cover_fn)(void *context, int64_t x, int64_t y, uint8_t cover);

/* Draws a text primitive at `scale` pixels to a point. Returns false when memory runs out. */
bool wn_rasterise_text(wn_heap *heap, const wn_primitive *text, double scale, wn_cover_fn cover,
                       void *context);
