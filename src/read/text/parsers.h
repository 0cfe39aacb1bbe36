/* The parser of each text format. One that is `wn_read_` takes its format from the stream into a
 * sheet that has the reader's legend, and makes the map; the caller destroys the sheet. */
#ifndef WN_READ_TEXT_PARSERS_H
#define WN_READ_TEXT_PARSERS_H

#include "read/span.h"
#include "read/text/sheet.h"

/* A text map or a table, with its header if it has one. */
wend_status wn_read_grid(wn_sheet *sheet, wend_map **map, wend_error *error);

bool wn_is_list(wn_span text, const wn_legend *legend);
wend_status wn_read_list(wn_sheet *sheet, wend_map **map, wend_error *error);

bool wn_is_rooms(wn_span text);
wend_status wn_read_rooms(wn_sheet *sheet, wend_map **map, wend_error *error);

bool wn_is_movingai(wn_span text);
wend_status wn_read_movingai(wn_sheet *sheet, wend_map **map, wend_error *error);

#endif
