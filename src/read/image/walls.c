/* Tells the walls from the floor. By custom the darker colour is the wall. A lighter one is the
 * wall only if it plainly forms a maze: an outer wall with at most two gaps, round one connected
 * floor. The floor of a maze does not look like that, as its inner walls break its rim in many
 * places. */
#include "read/image/picture.h"

enum { MOST_CANDIDATES = 4, PALE_CHROMA = 90 };

typedef enum evidence { AGAINST, DOUBTFUL, CONVINCING } evidence;

typedef struct choice {
    wn_picture *picture;
    wn_ink *candidates[MOST_CANDIDATES]; /* the commonest inks that could be the walls */
    int count;
    wn_ink *wall;
    wn_ink *doubted; /* a light ink that may be the wall */
} choice;

static bool is_floor(const wn_ink *ink) {
    return ink->symbol.role == WN_ROLE_OPEN && !ink->symbol.extra_cost;
}

/* The commonest ink in the maze that could be its floor. */
static wn_ink *floor_of(const wn_picture *p, const wn_drawn_maze *maze, const wn_ink *wall) {
    wn_ink *best = NULL;
    int64_t most = 0;
    for (wn_ink *ink = p->inks.items; ink < p->inks.items + p->inks.count; ink++) {
        if (ink == wall || (ink->symbol.role && !is_floor(ink))) continue;
        int64_t count =
            ink->count - (maze->found ? wn_plane_shared(&ink->pixels, &maze->outside) : 0);
        if (wn_is_neutral(ink->colour))
            count *= 4; /* a route that is drawn in may fill most of it */
        if (count > most) most = count, best = ink;
    }
    return best;
}

/* For walls that are lighter than their floor. `rival` is the maze of a darker ink. */
static evidence weigh(const wn_drawn_maze *maze, const wn_ink *wall, const wn_ink *floor,
                      const wn_drawn_maze *rival) {
    int32_t gaps = maze->gaps.count;
    if (!wn_is_intricate(maze) || !maze->connected || gaps > 2 || maze->floor_share < 0.25)
        return AGAINST;
    int32_t most_gaps = rival->connected && rival->floor_share > 0.4 ? WN_FEW_GAPS : 2;
    bool has_rival =
        wn_is_intricate(rival) && rival->gaps.count <= most_gaps && rival->floor_share >= 0.25;
    /* The floor of a small maze can seem to have two gaps too, but no way between them. */
    if (gaps == 2 && rival->gaps.count && !rival->connected) has_rival = false;
    /* What lies round a dark maze is the page on which it was drawn. */
    if (has_rival && !wn_box_holds(rival->box, maze->box)) return AGAINST;
    bool may_be_page = gaps == 0 && wn_box_holds(maze->box, wn_whole(&wall->pixels));
    bool is_thin = maze->floor_share > 0.6;
    bool both_coloured = !wn_is_neutral(wall->colour) && !wn_is_neutral(floor->colour);
    if (!has_rival && (both_coloured || (gaps == 2 && maze->intricacy >= 2))) return CONVINCING;
    if (maze->intricacy < (may_be_page ? 2.2 : 1.5)) return AGAINST;
    /* A dark spiral has a light one in it, with one gap. */
    return is_thin || (maze->intricacy >= 2.5 && gaps != 1 && !may_be_page) ? CONVINCING : DOUBTFUL;
}

/* The maze that an ink forms together with the walls that the legend names. */
static wn_drawn_maze find_with(const wn_picture *p, const wn_plane *ink) {
    if (!p->load->options->has_legend) return wn_find_maze(ink);
    wn_plane walls = wn_plane_copy(&p->walls, 0);
    wn_plane_combine(&walls, WN_ADD, ink);
    wn_drawn_maze maze = wn_find_maze(&walls);
    wn_plane_release(&walls);
    return maze;
}

static void try_candidate(choice *c, wn_ink *ink) {
    wn_drawn_maze *held = &c->picture->maze;
    wn_drawn_maze maze = find_with(c->picture, &ink->pixels);
    const wn_ink *floor = maze.found ? floor_of(c->picture, &maze, ink) : NULL;
    bool wins = false;
    if (floor && (floor->symbol.role || wn_luma(ink->colour) < wn_luma(floor->colour))) {
        wins = !held->found || (wn_is_intricate(&maze) && maze.intricacy > held->intricacy);
    } else if (floor) {
        evidence found = weigh(&maze, ink, floor, held);
        wins = found == CONVINCING;
        bool has_way_in = held->gaps.count > 0 && held->gaps.count <= WN_FEW_GAPS;
        if (found == DOUBTFUL && !has_way_in) c->doubted = ink;
    }
    if (wn_keep_winner(held, &maze, wins)) c->wall = ink, c->doubted = NULL;
}

/* Once a maze with a way through is found, or a large one with a way in, its floor need not be
 * tried as a wall. */
static bool is_known_floor(const choice *c, const wn_ink *ink) {
    const wn_drawn_maze *maze = &c->picture->maze;
    return wn_is_intricate(maze) && maze->gaps.count > 0 && maze->gaps.count <= 2 &&
           (maze->connected || maze->intricacy > 20) && maze->floor_share >= 0.3 &&
           ink == floor_of(c->picture, maze, c->wall);
}

/* Tries the candidates from the darkest to the lightest. */
static void try_candidates(choice *c) {
    for (int luma = 0; luma <= 255; luma++)
        for (wn_ink **ink = c->candidates; ink < c->candidates + c->count; ink++)
            if (wn_luma((*ink)->colour) == luma && !is_known_floor(c, *ink)) try_candidate(c, *ink);
}

/* Walls in many colours: all that is common, and is not the floor, may form a maze together. */
static void try_together(choice *c) {
    wn_picture *p = c->picture;
    wn_plane all = wn_plane_make(p->load, p->walls.rows, p->walls.cols);
    wn_ink *end = p->inks.items + p->inks.count;
    for (wn_ink *ink = p->inks.items + 1; ink < end; ink++)
        if (!ink->symbol.role) wn_plane_combine(&all, WN_ADD, &ink->pixels);
    wn_drawn_maze maze = find_with(p, &all);
    bool wins = maze.found && maze.connected && maze.intricacy >= 2 && maze.gaps.count == 2 &&
                2 * wn_area(maze.box) > 3 * (wn_is_intricate(&p->maze) ? wn_area(p->maze.box) : 0);
    wn_plane_release(&all);
    if (!wn_keep_winner(&p->maze, &maze, wins)) return;
    c->doubted = NULL;
    c->wall = p->inks.items + 1;
    for (wn_ink *ink = c->wall; ink < end; ink++)
        if (!ink->symbol.role) ink->symbol.role = WN_ROLE_WALL;
}

/* With no maze to go by, the darker of the two commonest colours is the wall. */
static void follow_custom(choice *c, bool has_named_wall) {
    const wn_inks *inks = &c->picture->inks;
    wn_ink *first = c->candidates[0];
    bool has_floor = false; /* that the legend names, and that is commoner than any wall */
    for (const wn_ink *ink = inks->items; ink < inks->items + inks->count; ink++)
        has_floor |= is_floor(ink) && (ink < first || (c->count == 1 && !has_named_wall));
    if (c->count == 1 || has_floor) {
        if (has_floor || (!has_named_wall && wn_luma(first->colour) < 128)) c->wall = first;
    } else {
        wn_ink *second = c->candidates[1];
        c->wall = wn_luma(first->colour) < wn_luma(second->colour) ? first : second;
    }
    if (has_named_wall && c->wall && !wn_is_neutral(c->wall->colour)) c->wall = NULL;
}

/* Of two strong colours either may be the wall, unless one forms a maze with few gaps. */
static bool is_colour_map(const choice *c) {
    const wn_drawn_maze *maze = &c->picture->maze;
    const wn_ink *floor = floor_of(c->picture, maze, c->wall);
    return floor && !floor->symbol.role && wn_chroma(floor->colour) > PALE_CHROMA &&
           !wn_is_neutral(c->wall->colour) && !(wn_is_intricate(maze) && maze->gaps.count <= 2);
}

/* In a picture of three colours or more, a coloured spot is a mark. */
static void list_candidates(choice *c) {
    const wn_inks *inks = &c->picture->inks;
    for (wn_ink *ink = inks->items; ink < inks->items + inks->count && c->count < MOST_CANDIDATES;
         ink++) {
        bool is_spot = inks->count > 2 && !wn_is_neutral(ink->colour) &&
                       5 * wn_long_side(wn_plane_bounds(&ink->pixels)) <=
                           wn_long_side(wn_whole(&ink->pixels)) + 4;
        if (!ink->symbol.role && !is_spot) c->candidates[c->count++] = ink;
    }
}

/* Returns whether any ink is a wall. */
static bool gather_walls(wn_picture *p) {
    bool has_wall = false;
    for (const wn_ink *ink = p->inks.items; ink < p->inks.items + p->inks.count; ink++) {
        has_wall |= ink->symbol.role == WN_ROLE_WALL;
        if (wn_kind_of(ink->symbol.role) != WEND_OPEN)
            wn_plane_combine(&p->walls, WN_ADD, &ink->pixels);
    }
    return has_wall;
}

static void choose(choice *c) {
    wn_picture *p = c->picture;
    const wn_plane *any = &p->inks.items->pixels;
    p->walls = wn_plane_make(p->load, any->rows, any->cols);
    bool has_named_wall = gather_walls(p);
    bool may_be_maze = !p->inks.has_ros_greys && p->inks.count > 1;
    bool may_be_named = may_be_maze && p->load->options->has_legend;
    if (may_be_named) p->maze = wn_find_maze(&p->walls);
    list_candidates(c);
    if (wn_is_intricate(&p->maze) || c->count == 0) return;
    wn_maze_release(&p->maze);
    if (may_be_maze) try_candidates(c);
    if (may_be_maze && c->count > 2) try_together(c);
    if (!c->wall) follow_custom(c, has_named_wall);
    if (c->wall && is_colour_map(c)) c->doubted = c->wall;
    if (c->wall) c->wall->symbol.role = WN_ROLE_WALL;
    gather_walls(p);
    if (!c->wall && may_be_named) p->maze = wn_find_maze(&p->walls);
}

/* A room with no inner walls is one obstacle of a field, if more than a margin is round it. */
static bool is_obstacle(const wn_picture *p) {
    if (!p->maze.found || wn_is_intricate(&p->maze)) return false;
    int outside = 0;
    for (const wn_ink *ink = p->inks.items; ink < p->inks.items + p->inks.count; ink++)
        outside += wn_plane_shared(&ink->pixels, &p->maze.outside) > 0;
    return outside > 1;
}

/* Smoothing and noise leave cracks of a pixel or two in a thin wall. */
static void mend_cracks(wn_picture *p) {
    if (p->inks.is_exact || !p->maze.found || p->maze.widths.passage < 7 || p->maze.widths.wall > 3)
        return;
    wn_plane_close(&p->walls, 3);
    wn_drawn_maze mended = wn_find_maze(&p->walls);
    wn_keep_winner(&p->maze, &mended, mended.found);
}

void wn_find_walls(wn_picture *picture) {
    WN_ASSERT(picture->inks.count > 0);
    choice c = {.picture = picture};
    choose(&c);
    if (c.doubted)
        wn_refuse(picture->load, picture->file,
                  "the picture does not show which of its colours (%s) is the wall; "
                  "say so, as in `legend='#%06x=wall'`",
                  wn_list_colours(&picture->inks).text, c.doubted->colour);
    wn_drawn_maze *maze = &picture->maze;
    if (is_obstacle(picture)) wn_maze_release(maze);
    if (!maze->found) {
        wn_pixel_box whole = wn_whole(&picture->walls);
        *maze = (wn_drawn_maze){.box = whole, .widths = wn_measure_widths(&picture->walls, whole)};
    }
    wn_ink *floor = floor_of(picture, maze, NULL);
    if (floor) floor->symbol.role = WN_ROLE_OPEN;
    mend_cracks(picture);
}
