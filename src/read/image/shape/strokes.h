/* Picks the walls of a maze from the connected components of their colour. They are the large
 * components, and the small ones among them. Captions, arrows and specks are small and lie beyond.
 */
#ifndef WN_READ_IMAGE_SHAPE_STROKES_H
#define WN_READ_IMAGE_SHAPE_STROKES_H

#include "read/image/shape/components.h"
#include "read/image/shape/maze.h"

/* Paints maze->walls, which is empty, and sets the maze's box and widths. */
void wn_pick_walls(wn_components *parts, wn_drawn_maze *maze);

/* Each of these empties some components that are large but no walls, and returns whether it did. */

/* Those that lie well apart from the one with the most detail: a title bar, or the table under a
 * sheet of paper. */
bool wn_drop_strays(const wn_plane *ink, wn_components *parts);

/* The widest, if the other large ones lie within it and none of its pixels lies among them. */
bool wn_drop_frame(const wn_plane *ink, wn_components *parts);

#endif
