/* The start and the goals. What is uncertain is left unmarked, and the map says why, so that it can
 * still be shown, and solved between ends that the user names. */
#ifndef WN_READ_TILED_MARKS_H
#define WN_READ_TILED_MARKS_H

#include "read/tiled/model.h"

/* Of the starts, and of the goals, only those of the highest rank count. */
typedef enum wn_mark_rank { WN_BY_NAME, WN_BY_NAME_IN_CHOSEN_GROUP, WN_BY_LEGEND } wn_mark_rank;

typedef struct wn_tiled_mark {
    wn_thing thing;
    wend_cell cell; /* its row is -1 off the map */
    wn_mark_rank rank;
    bool is_vague;
    const char *word_against; /* by which it may not be the player's, or NULL */
} wn_tiled_mark;

typedef struct wn_mark_list {
    wn_tiled_mark *items;
    size_t count, capacity;
} wn_mark_list;

/* Start it as zeros. */
typedef struct wn_marks {
    wn_mark_list starts, goals;
} wn_marks;

wend_status wn_add_mark(wn_tiled *tiled, wn_marks *marks, wn_role role, wn_tiled_mark mark);

/* Puts them on the finished map. */
wend_status wn_place_marks(wn_tiled *tiled, const wn_marks *marks);

#endif
