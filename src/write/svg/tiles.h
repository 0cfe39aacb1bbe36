#pragma once

#include "write/layout/scene.h"
#include "write/sink.h"

/* `box` lies on whole points. */
void wn_put_svg_tiles(wn_sink *sink, wn_rect box, const wn_mosaic *tiles);

/* The tiles as a PNG file of one pixel each, in base64. */
void wn_put_base64_png(wn_sink *sink, const wn_mosaic *tiles);
