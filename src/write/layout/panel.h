/* The layers of one drawing of the map, which panel.c puts together from back to front. */
#pragma once

#include "write/layout/parts.h"

/* In points: the least size of a mark that has a letter, and of a cell that a mark can fill. */
enum { WN_LEAST_LETTERED_MARK = 20, WN_LEAST_FITTED_MARK = 8, WN_LOOSE_MARK = 10 };

enum { WN_FEW_MARKS = 12, WN_MOST_MARKS = 3000 };
enum { WN_CLAIM_PITCH = 4 }; /* the side of a square of `claimed` */

typedef struct wn_panel {
    wn_scene *scene;
    wn_subject *subject;
    const wn_frame *frame;
    int32_t cell_size;
    wn_mosaic *tiles;
    struct {
        int32_t rows, cols;
        bool *squares;
    } claimed; /* a coarse grid over the panel: where a mark or a label lies */
} wn_panel;

/* The ground is the map's cells as tiles. Sets `tiles`, unless memory runs out. */
void wn_draw_ground(wn_panel *panel);

/* Gives the tile of a cell another colour. */
void wn_paint_cell(const wn_panel *panel, wend_cell cell, wn_colour colour);

/* The first draws thin walls on the ground where cells are large or tiny. Between those, the second
 * gives the ground a tile for each point, and puts the walls into those. So it comes last. */
void wn_draw_thin_walls(const wn_panel *panel);
void wn_etch_thin_walls(const wn_panel *panel);

/* The middle of a thin wall, or of a wall that leads from a cell to itself. */
wn_point wn_thin_wall_point(const wn_panel *panel, wend_thin_wall wall);

/* Goes over a thin wall between large cells with a wider bar. */
void wn_colour_thin_wall(const wn_panel *panel, wend_thin_wall wall, wn_colour colour);

/* These write in each cell its cost, and its value in a heat map unless a mark lies there, where
 * cells are large enough. */
void wn_draw_costs(const wn_panel *panel);
void wn_draw_heat_values(const wn_panel *panel);

/* Colours the walls that help, and then frames and labels the best. */
void wn_draw_helpful_walls(const wn_panel *panel);
void wn_draw_best_wall(const wn_panel *panel);

/* A route, which may be NULL, as a ROUTE or an OTHER_ROUTE. */
void wn_draw_route(const wn_panel *panel, const wend_route *route, wn_feature feature);

/* An arrow that bows out between two points, so that it does not seem to pass what lies between. */
void wn_draw_arc(const wn_panel *panel, wn_point from, wn_point to, wn_pen pen);

/* What the rules put on the map. The arcs of links go under the route, and the rest over it. */
void wn_draw_link_arcs(const wn_panel *panel, const wend_route *route);
void wn_draw_fixtures(const wn_panel *panel);

/* Checkpoints or waypoints, with their numbers where those find room. */
void wn_draw_numbered(const wn_panel *panel, wn_feature feature);

/* Marks that are larger than their cells, or very many, are thinned to one in each square of a
 * lattice, so that they neither bury the route nor swell the file. */
typedef struct wn_thinning {
    double size, spacing;
    size_t cols;
    bool *taken;
    wn_point last;
} wn_thinning;

/* For `count` marks of this size, of which at most about `most` are to be drawn. */
wn_thinning wn_thinning_begin(const wn_panel *panel, size_t count, size_t most, double size);
void wn_thinning_end(const wn_panel *panel, wn_thinning *thinning);

/* Whether a mark may go on the cell, which then takes its square. */
bool wn_thinning_admits(const wn_panel *panel, wn_thinning *thinning, wend_cell cell);

/* Draws the mark if it may. A start or a goal that shares a large cell moves into its corner. */
void wn_place_mark(const wn_panel *panel, wn_thinning *thinning, wn_mark mark, wend_cell cell);

/* One mark without text on each cell, thinned in that way. */
void wn_draw_marks(const wn_panel *panel, wn_cell_span at, wn_feature feature, double size);

/* Whether no mark or label lies in a box round `at`, and a note that one now does. */
bool wn_is_unclaimed(const wn_panel *panel, wn_point at, double width, double height);
void wn_claim(const wn_panel *panel, wn_point at, double width, double height);

/* A place for a label of this size beside a mark of side `size`, on the map if that can be. Gives
 * false if all are claimed, and `*place` is then the first of them. */
bool wn_find_room_beside(const wn_panel *panel, wn_point at, double size, wn_point label,
                         wn_point *place);
