/* Finds the maze among all that is drawn in the colour of the walls. */
#pragma once

#include "read/image/shape/components.h"

/* outline.c measures what is drawn in a plane: its strokes, its rim, and the outside round it. */

/* In pixels, and at least 1. */
typedef struct wn_widths {
    int32_t wall;
    int32_t passage;
    int32_t median_wall; /* more than `wall` where the outer wall is thinner than the others */
} wn_widths;

wn_widths wn_measure_widths(const wn_plane *walls, wn_pixel_box box);

/* The share of the box's outermost pixels that the plane has. No side is under 2 pixels. */
double wn_rim_share(const wn_plane *plane, wn_pixel_box box);

/* Shrinks the box to the first lines that are mostly wall, which leaves out ticks and arrows that
 * touch an outer wall. Returns whether there is such a rectangle near the sides of the box. */
bool wn_find_outer_wall(const wn_plane *walls, wn_pixel_box *box);

/* All that an octagon of this width covers, if it slides in from beyond the picture and never
 * overlaps a wall. One that is wider than the gaps of a maze so marks its outside, whatever its
 * shape. */
wn_plane wn_find_outside(const wn_plane *walls, int32_t side);

/* The pixels of `floor` that touch the outside or the edge of the plane. `outside` may be NULL. */
wn_plane wn_find_contact(const wn_plane *floor, const wn_plane *outside);

enum { WN_MOST_GAPS = 8 };

typedef struct wn_gaps {
    int32_t count;
    int64_t length;                /* of them all */
    wend_cell cells[WN_MOST_GAPS]; /* the middles of the first ones, in reading order */
} wn_gaps;

/* A gap is a connected stretch of the pixels that wn_find_contact gives. */
wn_gaps wn_list_gaps(const wn_plane *floor, const wn_plane *outside);

/* maze.c */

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

/* For maze.c, from strokes.c */

/* Paints maze->walls, which is empty, and sets the maze's box and widths. */
void wn_pick_walls(wn_components *parts, wn_drawn_maze *maze);

/* Each of these empties some components that are large but no walls, and returns whether it did. */

/* Those that lie well apart from the one with the most detail: a title bar, or the table under a
 * sheet of paper. */
bool wn_drop_strays(const wn_plane *ink, wn_components *parts);

/* The widest, if the other large ones lie within it and none of its pixels lies among them. */
bool wn_drop_frame(const wn_plane *ink, wn_components *parts);
