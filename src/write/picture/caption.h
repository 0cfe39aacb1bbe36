#ifndef WN_WRITE_PICTURE_CAPTION_H
#define WN_WRITE_PICTURE_CAPTION_H

#include "wend/answer.h"
#include "wend/map.h"

enum { WN_CAPTION_BYTES = 1024 };

/* The answer in words, or without one, the map's cell counts. `text` has WN_CAPTION_BYTES. */
void wn_write_caption(const wend_map *map, const wend_answer *answer, char *text);

#endif
