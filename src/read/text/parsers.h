/* The functions of each row of WN_TEXT_FORMATS. A test looks at the first bytes of the input. A
 * parser takes one map from the stream into an empty sheet, which the caller destroys. */
#ifndef WN_READ_TEXT_PARSERS_H
#define WN_READ_TEXT_PARSERS_H

#include "read/text/sheet.h"

bool wn_is_movingai(wn_span text, const wn_legend *legend);
wend_status wn_read_movingai(wn_sheet *sheet, wend_map **map);

bool wn_is_list(wn_span text, const wn_legend *legend);
wend_status wn_read_list(wn_sheet *sheet, wend_map **map);

bool wn_is_rooms(wn_span text, const wn_legend *legend);
wend_status wn_read_rooms(wn_sheet *sheet, wend_map **map);

/* A text map or a table, which only shows after any titles and header. */
wend_status wn_read_grid(wn_sheet *sheet, wend_map **map);

/* Takes a line from the stream as a row, a character a cell. */
wend_status wn_read_text_row(wn_sheet *sheet);

#endif
