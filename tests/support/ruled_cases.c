/* Makes the cases of ruled_routes.h. */
#include "grid/directions.h"
#include "grid/map.h"
#include "support/ruled_routes.h"

static void put_thin_wall(wend_map *map, wend_cell cell, int side) {
    wend_cell next = {cell.row + side, cell.col + !side};
    if (wend_map_contains(map, next))
        assert_ok(wend_map_set_thin_wall(map, cell, next, true, NULL));
}

void finish_ruled_case(ruled_case *given) {
    for (const char *arrow = "^>v<"; *arrow; arrow++) {
        wend_cell cells[RULED_CELLS];
        size_t count = 0;
        for (int32_t at = 0; at < RULED_CELLS; at++)
            if (given->arrows[at / RULED_SIDE][at % RULED_SIDE] == *arrow)
                cells[count++] = (wend_cell){at / RULED_SIDE, at % RULED_SIDE};
        assert_ok(wend_map_set_located(given->map, (char[]){*arrow, 0}, cells, count, NULL));
    }
    for (wend_cell at = {0, 0}; at.row < RULED_SIDE; at.row++)
        for (at.col = 0; at.col < RULED_SIDE; at.col++) {
            if (given->east_walls[at.row][at.col]) put_thin_wall(given->map, at, 0);
            if (given->south_walls[at.row][at.col]) put_thin_wall(given->map, at, 1);
        }
}

/* A random walk, whose cells are opened, and which the rules mostly spare. */
typedef struct planted {
    wend_cell cells[RULED_CELLS];
    int32_t count;
    uint8_t exits[RULED_SIDE][RULED_SIDE]; /* 1 + the side that it leaves by, or 0 */
    bool has[RULED_SIDE][RULED_SIDE];
} planted;

static void plant(wn_random *random, wend_map *map, int32_t most_cells, planted *walk) {
    wend_cell here = random_cell(random, map);
    for (int tries = 0; tries < 16 && walk->count < most_cells; tries++) {
        int side = wn_random_below(random, WN_SIDES);
        wend_cell next = wn_toward(here, 2 * side, walk->count > 0);
        if (!wend_map_contains(map, next) || walk->has[next.row][next.col]) continue;
        if (walk->count) walk->exits[here.row][here.col] = (uint8_t)(1 + side);
        here = walk->cells[walk->count++] = next;
        walk->has[here.row][here.col] = true;
        assert_ok(wend_map_set(map, here, WEND_OPEN, NULL));
        tries = 0;
    }
}

static void add_checkpoints(wn_random *random, const planted *walk, ruled_case *made) {
    int32_t percent = wn_random_between(random, 5, 35);
    for (int32_t i = 0; i < walk->count && made->via_count < RULED_CHECKPOINTS; i++)
        if (wn_random_percent(random, percent)) made->via[made->via_count++] = walk->cells[i];
    if (!made->via_count || !wn_random_percent(random, 30)) return;
    wend_cell *other = &made->via[wn_random_below(random, made->via_count)], first = made->via[0];
    made->via[0] = *other;
    *other = first;
}

static void add_edges(wn_random *random, const planted *walk, bool has_thin, ruled_case *made) {
    int32_t arrows = made->one_way ? wn_random_between(random, 5, 40) : 0;
    int32_t thin = has_thin ? wn_random_between(random, 5, 40) : 0;
    for (wend_cell at = {0, 0}; at.row < wend_map_rows(made->map); at.row++)
        for (at.col = 0; at.col < wend_map_cols(made->map); at.col++) {
            int exit = wn_random_percent(random, 90) ? walk->exits[at.row][at.col] : 0;
            if (wend_map_kind(made->map, at) == WEND_OPEN && wn_random_percent(random, arrows))
                made->arrows[at.row][at.col] = ">v<^"[exit ? exit - 1 : wn_random_below(random, 4)];
            for (int side = 0; side < 2; side++) {
                wend_cell next = wn_toward(at, 2 * side, 1);
                if (!wend_map_contains(made->map, next)) continue;
                bool is_walked = exit == 1 + side || walk->exits[next.row][next.col] == 3 + side;
                (side ? made->south_walls : made->east_walls)[at.row][at.col] =
                    (!is_walked || made->breaks) && wn_random_percent(random, thin);
            }
        }
}

/* Closes cells off the walk, until few enough are left. */
static void thin_out(wn_random *random, const planted *walk, int32_t most_cells, ruled_case *made) {
    if (made->fills && wn_random_percent(random, 75)) most_cells = walk->count;
    wend_map *map = made->map;
    while (wend_map_count(map, WEND_OPEN) + (made->breaks ? wend_map_count(map, WEND_WALL) : 0) >
           most_cells) {
        wend_cell cell = random_cell(random, map);
        if (!walk->has[cell.row][cell.col]) assert_ok(wend_map_set(map, cell, WEND_SOLID, NULL));
    }
}

ruled_case random_ruled_case(wn_random *random, unsigned allowed, int32_t most_cells) {
    int32_t side = 3;
    while ((side - 1) * (side - 1) < most_cells && side < RULED_SIDE) side++;
    int32_t rows = wn_random_between(random, wn_random_percent(random, 80) ? side / 2 : 1, side);
    int32_t cols = wn_random_between(random, wn_random_percent(random, 80) ? side / 2 : 1, side);
    unsigned rules = allowed & (unsigned)wn_random_next(random);
    ruled_case made = {.map = random_map(random, rows, cols, wn_random_below(random, 35), 3)};
    made.free_start = allowed & WITH_FREE_ENDS && wn_random_percent(random, 40);
    made.free_goal = allowed & WITH_FREE_ENDS && wn_random_percent(random, 50);
    made.one_way = rules & WITH_ARROWS;
    made.fills = rules & WITH_FILL && wn_random_percent(random, 60);
    if (rules & WITH_BREAKS && !made.fills)
        made.breaks =
            wn_random_percent(random, 10) ? WEND_ANY_BREAKS : wn_random_between(random, 1, 3);
    planted walk = {0};
    plant(random, made.map, made.fills ? most_cells : wn_random_between(random, 2, most_cells),
          &walk);
    thin_out(random, &walk, most_cells, &made);
    made.start =
        walk.cells[wn_random_percent(random, 85) ? 0 : wn_random_below(random, walk.count)];
    made.goal =
        wn_random_percent(random, 75) ? walk.cells[walk.count - 1] : random_cell(random, made.map);
    if (rules & WITH_CHECKPOINTS) add_checkpoints(random, &walk, &made);
    add_edges(random, &walk, rules & WITH_THIN_WALLS, &made);
    finish_ruled_case(&made);
    return made;
}
