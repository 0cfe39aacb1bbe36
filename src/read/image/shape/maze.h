/* Finds the maze among all that is drawn in the colour of the walls. */
#ifndef WN_READ_IMAGE_SHAPE_MAZE_H
#define WN_READ_IMAGE_SHAPE_MAZE_H

#include "read/image/shape/outline.h"

enum { WN_FEW_GAPS = 4 }; /* more may be the ends of inner walls, with the colours reversed */

/* A maze is floor with an outer wall round it, which may have gaps. All zeros is none. */
typedef struct wn_drawn_maze {
    bool found;
    bool upright;     /* whether the outer wall is a rectangle along the rows and columns */
    wn_pixel_box box; /* round the outer wall */
    wn_widths widths;
    wn_plane walls; /* without captions, frames and the like */
    wn_plane outside;
    wn_gaps gaps;

    double floor_share; /* of its area, with no more of the outer wall than its inner face */
    bool connected;     /* whether nearly all its floor is in one piece */
    /* The outline of its floor over that of its box: 1 for a bare room, and about 5 for a maze of
     * 10 x 10 rooms. */
    double intricacy;
} wn_drawn_maze;

wn_drawn_maze wn_find_maze(const wn_plane *ink);
void wn_maze_release(wn_drawn_maze *maze);

/* Leaves the winner of the two in `*held`, and releases the other. Returns `other_wins`. */
bool wn_keep_winner(wn_drawn_maze *held, wn_drawn_maze *other, bool other_wins);

/* Whether it has inner walls, and is more than a room or a frame. */
WN_INLINE bool wn_is_intricate(const wn_drawn_maze *maze) {
    return maze->found && maze->intricacy > 1.15;
}

#endif
