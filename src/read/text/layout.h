/* Which of a sheet's bits become the cells of its map. */
#ifndef WN_READ_TEXT_LAYOUT_H
#define WN_READ_TEXT_LAYOUT_H

#include "read/text/sheet.h"

typedef struct wn_layout {
    int64_t cols;
    int64_t skip;  /* places before the first column */
    bool squeezed; /* blanks are left out; otherwise they are floor, and so is the rest of a row */
    int64_t blank_row_length; /* a row without symbols counts if it is this long, */
    bool outer_blank_rows;    /* and then only between the others, unless this is set */
} wn_layout;

int64_t wn_layout_rows(const wn_sheet *sheet, const wn_layout *layout);

/* A new map of the sheet's kinds and costs. */
wend_status wn_layout_cells(const wn_sheet *sheet, const wn_layout *layout, wend_map **map,
                            wend_error *error);

/* Gives that map its start and goals, and the reader its located cells. */
wend_status wn_layout_marks(const wn_sheet *sheet, const wn_layout *layout, wend_map *map,
                            wend_error *error);

#endif
