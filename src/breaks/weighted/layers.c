/* One breadth-first search for each number of breaks, over the cells that it brings closer.
 *
 * A layer starts from the walls that the one before it reached. Those were met in order of
 * distance, so they join the search level by level, and no priority queue is needed. After layer k
 * each open cell holds its fewest moves with at most k breaks, so a cheaper arrival at a goal is an
 * option at once. Time is at worst one visit a cell and layer. Memory is four bytes a cell, and the
 * trail. */
#include "breaks/weighted/layers.h"

#include "breaks/weighted/budget.h"

/* A cell holds its moves above these flags. A solid one is 0, which nothing improves. */
enum { WALL = 1, GOAL = 2, FLAGS = 3, ONE_MOVE = 4 };
#define UNREACHED (UINT32_MAX - FLAGS)

enum { AREA_PER_SQUARED_DISTANCE = 32, CHUNK = 4096, LOOK_AHEAD = 12 };

typedef struct arrival {
    uint32_t cell;
    uint32_t before; /* its last waypoint */
    uint32_t state;  /* what the cell held on this arrival */
} arrival;

typedef struct arrivals {
    arrival *items;
    size_t count;
    size_t capacity;
} arrivals;

typedef struct layers {
    wn_search *search;
    const wend_query *query;
    uint32_t *cells; /* with a solid column, and solid rows above and below */
    wend_cell least; /* the box around the goals */
    wend_cell most;
    wn_trail trail;
    arrivals level;
    arrivals next_level;
    arrivals walls;
    arrivals next_walls;
    int64_t breaks;
    int64_t best_cost;
    int64_t best_breaks;
    arrival best;
} layers;

bool wn_layers_suit(const wn_search *search) {
    const wend_map *map = search->map;
    const wend_query *query = &search->answer->query;
    int64_t area = (int64_t)map->rows * (map->cols + 1);
    if (query->diagonal != WEND_DIAGONAL_NEVER || map->costly_cells || area >= UNREACHED / ONE_MOVE)
        return false;
    int64_t distance = area;
    for (size_t i = 0; i < query->goals.count; i++)
        distance = wn_min(distance, wn_manhattan(query->start, query->goals.items[i]));
    return area / AREA_PER_SQUARED_DISTANCE < distance * distance;
}

static uint32_t number_of(const layers *l, wend_cell cell) {
    return (uint32_t)cell.row * l->trail.width + (uint32_t)cell.col;
}

static bool lay_out_cells(layers *l) {
    const wend_map *map = l->search->map;
    wn_run *run = l->search->run;
    l->cells = wn_take_zeroed(run, ((size_t)map->rows + 2) * l->trail.width, sizeof *l->cells);
    if (!l->cells) return false;
    l->cells += l->trail.width;
    for (wend_cell at = {0, 0}; at.row < map->rows; at.row++)
        for (at.col = 0; at.col < map->cols; at.col++) {
            if (at.col % 64 == 0 && !wn_spend(run, 32)) return false;
            uint32_t wall = wn_is_wall(map, at);
            l->cells[number_of(l, at)] = (wall | wn_is_open(map, at)) * UNREACHED | wall;
        }
    l->least = l->most = l->query->goals.items[0];
    for (size_t i = 0; i < l->query->goals.count; i++) {
        wend_cell goal = l->query->goals.items[i];
        l->cells[number_of(l, goal)] |= GOAL;
        wn_widen_box(&l->least, &l->most, goal);
    }
    return true;
}

static bool reserve(wn_run *run, arrivals *list, size_t more) {
    if (WN_LIKELY(list->count + more <= list->capacity)) return true;
    list->items = wn_grow(run, list->items, &list->capacity, list->count + more, sizeof(arrival));
    return list->items;
}

static int64_t cost_of(const layers *l, uint32_t state) {
    return state / ONE_MOVE + l->breaks * l->query->break_cost;
}

/* Moves the walls among some new arrivals to the next layer. */
static void set_walls_aside(layers *l, const arrival *from, const arrival *end) {
    arrival *open = l->next_level.items + l->next_level.count;
    arrival *wall = l->next_walls.items + l->next_walls.count;
    for (; from < end; from++) {
        const arrival at = *from;
        *open = *wall = at;
        open += ~at.state & WALL;
        wall += at.state & WALL;
    }
    l->next_level.count = (size_t)(open - l->next_level.items);
    l->next_walls.count = (size_t)(wall - l->next_walls.items);
}

/* Steps on from some arrivals of one level. Which neighbours improve cannot be predicted, so each
 * is written down, and only those that do are counted. */
static void spread(layers *l, const arrival *from, const arrival *end) {
    uint32_t *cells = l->cells;
    const int32_t width = (int32_t)l->trail.width;
    const int32_t offsets[4] = {-width, -1, 1, width};
    const uint32_t moves = (from->state & ~(uint32_t)FLAGS) + ONE_MOVE;
    arrival *const first = l->next_level.items + l->next_level.count;
    arrival *last = first;
    for (; from < end; from++) {
        const arrival at = *from;
        if (end - from > LOOK_AHEAD)
            for (int32_t row = -1; row <= 1; row++)
                __builtin_prefetch(cells + from[LOOK_AHEAD].cell + row * width);
        if (WN_UNLIKELY(at.state & GOAL) && cost_of(l, at.state) < l->best_cost) {
            l->best = at;
            l->best_cost = cost_of(l, at.state);
            l->best_breaks = l->breaks;
        }
        for (int i = 0; i < 4; i++) {
            int32_t cell = (int32_t)at.cell + offsets[i];
            uint32_t old = cells[cell];
            uint32_t state = moves | (old & FLAGS);
            cells[cell] = (uint32_t)wn_min(state, old);
            *last = (arrival){(uint32_t)cell, at.before, state};
            last += state < old;
        }
    }
    set_walls_aside(l, first, last);
}

static bool spread_all(layers *l, const arrivals *list, size_t first, size_t end) {
    wn_run *run = l->search->run;
    while (first < end) {
        size_t count = end - first < CHUNK ? end - first : CHUNK;
        if (!wn_spend(run, 2 * count) || !reserve(run, &l->next_level, 4 * count) ||
            !reserve(run, &l->next_walls, 4 * count))
            return false;
        spread(l, list->items + first, list->items + first + count);
        first += count;
    }
    return true;
}

static void advance(arrivals *present, arrivals *next) {
    arrivals spent = *present;
    *present = *next;
    *next = (arrivals){spent.items, 0, spent.capacity};
}

static bool run_layer(layers *l) {
    const arrivals *walls = &l->walls;
    l->level.count = 0;
    for (size_t joined = 0; l->level.count || joined < walls->count;) {
        uint32_t state = l->level.count ? l->level.items[0].state : walls->items[joined].state;
        if (cost_of(l, state) >= l->best_cost) break;
        size_t first = joined;
        while (joined < walls->count && walls->items[joined].state <= (state | FLAGS)) joined++;
        if (!spread_all(l, &l->level, 0, l->level.count) || !spread_all(l, walls, first, joined))
            return false;
        advance(&l->level, &l->next_level);
    }
    return true;
}

/* Drops the walls from which no cheaper route can go on, and adds the others to the trail. */
static bool begin_layer(layers *l) {
    wn_run *run = l->search->run;
    wn_waypoints *waypoints = &l->trail.waypoints;
    advance(&l->walls, &l->next_walls);
    const wn_roots roots[] = {WN_ROOTS(arrival, l->walls.items, l->walls.count),
                              WN_ROOTS(arrival, &l->best, 1)};
    size_t room = (size_t)l->search->map->rows * l->trail.width / 4;
    if (l->breaks && !wn_trail_tidy(run, &l->trail, roots, room, l->breaks)) return false;
    size_t kept = 0;
    for (size_t i = 0; i < l->walls.count; i++) {
        if (!wn_spend(run, 1) || !WN_MAKE_ROOM(run, waypoints)) return false;
        arrival wall = l->walls.items[i];
        wend_cell at = {(int32_t)(wall.cell / l->trail.width),
                        (int32_t)(wall.cell % l->trail.width)};
        wend_cell gap = wn_gap_to_box(at, l->least, l->most);
        if (cost_of(l, wall.state) + gap.row + gap.col >= l->best_cost) continue;
        if (!(wall.state & GOAL) && !(l->breaks & (l->trail.spacing - 1))) {
            waypoints->items[waypoints->count] =
                (wn_waypoint){wall.cell, (uint32_t)l->breaks, wall.before};
            wall.before = (uint32_t)waypoints->count++;
        }
        l->walls.items[kept++] = wall;
    }
    l->walls.count = kept;
    return true;
}

static wend_route *best_route(const layers *l) {
    wn_waypoint end = {l->best.cell, (uint32_t)l->best_breaks, l->best.before};
    return wn_route_along(l->search, &l->trail, end);
}

void wn_answer_by_layers(wn_search *search) {
    wend_answer *answer = search->answer;
    const wend_query *query = &answer->query;
    layers l = {.search = search, .query = query, .best_cost = INT64_MAX, .best_breaks = WEND_NONE};
    wn_trail_restart(&l.trail, (uint32_t)search->map->cols + 1);
    if (!lay_out_cells(&l) || !reserve(search->run, &l.next_walls, 1)) return;
    uint32_t start = number_of(&l, query->start);
    l.cells[start] &= FLAGS;
    l.next_walls.items[l.next_walls.count++] = (arrival){start, 0, l.cells[start]};
    size_t capacity = 0;
    for (; l.next_walls.count && l.breaks <= query->max_breaks; l.breaks++) {
        if (!begin_layer(&l) || !run_layer(&l)) return;
        if (query->question == WEND_TRADEOFF && l.best_breaks == l.breaks &&
            !wn_add_option(search, best_route(&l), &capacity))
            return;
    }
    if (query->question != WEND_TRADEOFF) answer->route = best_route(&l);
    if (!wn_stopped(search->run)) answer->verdict = WEND_YES;
}
