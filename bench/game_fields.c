/* Times a distance field a frame, inside one process, through libwend's public interface.
 *
 *     game_fields dungeon|cave|open 4|8 SEED    whole fields, where every move costs 1
 *     game_fields within 4|8 SEED               the cells within 10, on 4000 x 4000
 *
 * It prints the seconds for one field: of a queue search, of libtcod if USE_LIBTCOD is defined, and
 * of wend; or for `within` of wend alone. It prints nothing if they disagree. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "baselines/queue_search.h"
#include "wend/wend.h"

#ifdef USE_LIBTCOD
#include <libtcod.h>
#endif

enum { FRAMES = 100, ROUNDS = 7, LARGE_SIDE = 4000 };

static int ways, side, starts[FRAMES];
static double *costs;
static wend_map *map;
static wend_query *query;
static wend_solver *solver;
static wend_field *field;

static void require(bool holds) {
    if (!holds) exit(1);
}

static void by_queue(int start) {
    if (ways == 4) queue_search(start, 4);
    else queue_search(start, 8);
}

static void by_wend(int start) {
    require(!wend_query_set_start(query, (wend_cell){start / side, start % side}, NULL) &&
            !wend_solve_field(solver, map, query, field, NULL));
}

static void prepare_wend(const uint8_t *cells, int map_side) {
    static const uint8_t kinds[256] = {WEND_WALL, WEND_OPEN};
    side = map_side;
    costs = malloc(sizeof *costs * side * side);
    require(!wend_map_from_bytes(NULL, side, side, cells, side, 1, kinds, &map, NULL) &&
            !wend_query_create(NULL, WEND_DISTANCES, &query, NULL) &&
            !wend_solver_create(NULL, &solver, NULL) &&
            !wend_field_create(NULL, side, side, costs, &field, NULL));
    require(ways == 4 || (!wend_query_set(query, "diagonal", "always", NULL) &&
                          !wend_query_set(query, "diagonal-cost", "1", NULL)));
    for (int frame = 0; frame < FRAMES; frame++) do
            starts[frame] = below(side * side);
        while (!cells[starts[frame]]);
}

#ifdef USE_LIBTCOD
static TCOD_dijkstra_t dijkstra;

static void by_libtcod(int start) { TCOD_dijkstra_compute(dijkstra, start % SIDE, start / SIDE); }

static void prepare_libtcod(void) {
    TCOD_map_t theirs = TCOD_map_new(SIDE, SIDE);
    for (int at = 0; at < CELLS; at++)
        TCOD_map_set_properties(theirs, at % SIDE, at / SIDE, true, level[at]);
    dijkstra = TCOD_dijkstra_new(theirs, ways == 8);
}
#endif

static double seconds(void) {
    struct timespec now;
    require(timespec_get(&now, TIME_UTC));
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

typedef void (*search_fn)(int start);

/* They take turns, and each keeps its best round. The start changes with every frame. */
static void race(const search_fn *searches, int count) {
    double best[] = {INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++) {
            double began = seconds();
            for (int frame = 0; frame < FRAMES; frame++) searches[i](starts[frame]);
            best[i] = fmin(best[i], (seconds() - began) / FRAMES);
        }
    for (int i = 0; i < count; i++) printf("%.9f ", best[i]);
}

static void race_whole_fields(void) {
    prepare_wend(level, SIDE);
    prepare_queue_search();
    for (int frame = 0; frame < FRAMES; frame++) {
        by_queue(starts[frame]);
        by_wend(starts[frame]);
        for (int at = 0; at < CELLS; at++)
            require(distances[at] < 0 ? isinf(costs[at]) : costs[at] == distances[at]);
    }
#ifdef USE_LIBTCOD
    prepare_libtcod();
    race((search_fn[]){by_queue, by_libtcod, by_wend}, 3);
#else
    race((search_fn[]){by_queue, by_wend}, 2);
#endif
}

static void time_small_fields(void) {
    static uint8_t cells[LARGE_SIDE * LARGE_SIDE];
    for (size_t at = 0; at < sizeof cells; at++) cells[at] = below(100) >= 10;
    prepare_wend(cells, LARGE_SIDE);
    require(!wend_query_set(query, "within", "10", NULL));
    race((search_fn[]){by_wend}, 1);
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    ways = atoi(argv[2]);
    make_level(argv[1], strtoull(argv[3], NULL, 10));
    if (strcmp(argv[1], "within") == 0) time_small_fields();
    else race_whole_fields();
    return 0;
}
