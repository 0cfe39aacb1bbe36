#pragma once

#include "write/layout/scene.h"
#include "write/sink.h"

/* `box` lies on whole points. */
void wn_put_svg_tiles(wn_sink *sink, wn_rect box, const wn_mosaic *tiles);
