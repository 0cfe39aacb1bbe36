/* What the two halves of the SVG writer share. */
#ifndef WN_WRITE_SVG_SVG_H
#define WN_WRITE_SVG_SVG_H

#include "write/layout/scene.h"
#include "write/sink.h"

/* Attributes, each with a space before it. */
void wn_put_svg_colour(wn_sink *sink, const char *name, wn_colour colour);
void wn_put_svg_box(wn_sink *sink, wn_rect box);

void wn_put_svg_tiles(wn_sink *sink, wn_rect box, const wn_mosaic *tiles);

#endif
