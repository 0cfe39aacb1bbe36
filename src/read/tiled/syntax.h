/* The parsers of Tiled's two syntaxes. Each hands the elements of b->file to the builder. */
#ifndef WN_READ_TILED_SYNTAX_H
#define WN_READ_TILED_SYNTAX_H

#include "read/json/outline.h"
#include "read/tiled/builder.h"

wend_status wn_parse_tmx(wn_builder *b);

/* The chunks of a map point into the outline, which has to outlast them. */
wend_status wn_parse_tmj(wn_builder *b, const wn_outline *outline);

#endif
