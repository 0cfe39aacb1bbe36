/* Reads a Tiled map. The table of formats has the way in for a file; this one is for JSON that has
 * been parsed already. */
#ifndef WN_READ_TILED_LOAD_H
#define WN_READ_TILED_LOAD_H

#include "read/json/outline.h"

wend_status wn_load_tmj(wn_load *load, const wn_file *file, const wn_outline *outline);

#endif
