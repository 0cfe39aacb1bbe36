/* The map and its route as text. Each thing has a symbol of its own, so colour only helps. */
#include "base/error.h"
#include "base/heap.h"
#include "wend/output.h"
#include "write/sink.h"

/* In the order of the legend. */
typedef enum thing { NOTHING, START, GOAL, END, ROUTE, BROKEN, WALL, SOLID, COSTLY, OPEN } thing;

typedef struct look {
    const char *ascii;
    const char *unicode;
    const char *colour;
    const char *meaning;
} look;

static const look looks[] = {
    [START] = {"S", "S", "1;32", "start"},
    [GOAL] = {"G", "G", "1;35", "goal"},
    [END] = {"N", "N", "1;35", "nearest cell"},
    [ROUTE] = {">", "─", "1;36", "route"},
    [BROKEN] = {"*", "*", "1;7;33", "broken wall"},
    [WALL] = {"#", "▒", "", "wall"},
    [SOLID] = {"%", "█", "", "solid"},
    [COSTLY] = {"2-9 ~", "2-9 ~", "33", "cost, ~ above 9"},
    [OPEN] = {".", "·", "2", "open"},
};

/* A direction is a place in the 3 x 3 square round a cell, in reading order. */
enum { UP = 1, LEFT = 3, RIGHT = 5, DOWN = 7 };

/* What the answer puts on a cell. */
typedef struct mark {
    unsigned char thing;
    unsigned char ways; /* on a route: 9 * where it came from + where it goes */
} mark;

typedef struct picture {
    wn_sink sink;
    const wend_map *map;
    mark *marks;
    mark off_the_map;
    uint32_t flags;
    const char *colour; /* the one in force */
    uint32_t things_drawn;
} picture;

/* A stored answer may well stray off the map. What it puts there is not drawn. */
static mark *mark_at(picture *p, wend_cell cell) {
    if (!wend_map_contains(p->map, cell)) return &p->off_the_map;
    return &p->marks[(int64_t)cell.row * wend_map_cols(p->map) + cell.col];
}

static void place(picture *p, const wend_cell *cells, size_t count, thing what) {
    for (size_t i = 0; cells && i < count; i++) mark_at(p, cells[i])->thing = (unsigned char)what;
}

static int direction(wend_cell from, wend_cell to) {
    return 4 + 3 * ((to.row > from.row) - (to.row < from.row)) + (to.col > from.col) -
           (to.col < from.col);
}

static void place_route(picture *p, const wend_route *route) {
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(route, &count);
    for (size_t i = 0; i < count; i++) {
        int back = direction(cells[i], cells[i - (i > 0)]);
        int ahead = direction(cells[i], cells[i + (i + 1 < count)]);
        *mark_at(p, cells[i]) = (mark){ROUTE, (unsigned char)(9 * back + ahead)};
    }
    if (count) place(p, &cells[count - 1], 1, END);
}

static void place_answer(picture *p, const wend_answer *answer) {
    const wend_route *route = wend_answer_route(answer);
    if (!route) route = wend_answer_nearest(answer);
    if (!route) route = wend_answer_option(answer, wend_answer_option_count(answer) - 1);
    place_route(p, route);
    size_t count = 0;
    const wend_cell *cells = wend_route_broken(route, &count);
    place(p, cells, count, BROKEN);
    const wend_query *query = wend_answer_query(answer);
    cells = answer ? wend_query_goals(query, &count) : wend_map_goals(p->map, &count);
    place(p, cells, count, GOAL);
    place(p, answer ? wend_query_start(query) : wend_map_start(p->map), 1, START);
}

static const char *route_symbol(const picture *p, int back, int ahead) {
    static const char *const arrows[] = {"\\", "^", "/", "<", "o", ">", "/", "v", "\\"};
    static const char *const unicode_arrows[] = {"↖", "↑", "↗", "←", "o", "→", "↙", "↓", "↘"};
    if (!(p->flags & WEND_OUTPUT_UNICODE)) return arrows[ahead];
    switch (1 << back | 1 << ahead) {
    case 1 << LEFT | 1 << RIGHT: return "─";
    case 1 << UP | 1 << DOWN: return "│";
    case 1 << DOWN | 1 << RIGHT: return "┌";
    case 1 << DOWN | 1 << LEFT: return "┐";
    case 1 << UP | 1 << RIGHT: return "└";
    case 1 << UP | 1 << LEFT: return "┘";
    default: return unicode_arrows[ahead];
    }
}

static void set_colour(picture *p, const char *colour) {
    if (!(p->flags & WEND_OUTPUT_COLOUR) || strcmp(colour, p->colour) == 0) return;
    wn_put_format(&p->sink, "\033[0%s%sm", *colour ? ";" : "", colour);
    p->colour = colour;
}

static const char *symbol_of(const picture *p, thing what) {
    return p->flags & WEND_OUTPUT_UNICODE ? looks[what].unicode : looks[what].ascii;
}

static thing terrain_at(const wend_map *map, wend_cell cell) {
    wend_kind kind = wend_map_kind(map, cell);
    if (kind != WEND_OPEN) return kind == WEND_WALL ? WALL : SOLID;
    return wend_map_cost(map, cell) > 1 ? COSTLY : OPEN;
}

/* The second column of a wide cell joins lines and blocks to their neighbours. */
static void draw_gap(picture *p, thing what, mark here, bool is_last) {
    bool unicode = p->flags & WEND_OUTPUT_UNICODE;
    if (unicode && (what == WALL || what == SOLID)) {
        wn_put(&p->sink, symbol_of(p, what));
    } else if (unicode && (here.ways / 9 == RIGHT || here.ways % 9 == RIGHT)) {
        set_colour(p, looks[ROUTE].colour);
        wn_put(&p->sink, "─");
    } else if (!is_last) {
        if (what == BROKEN) set_colour(p, "");
        wn_put(&p->sink, " ");
    }
}

static void draw_cell(picture *p, wend_cell cell, mark here) {
    thing what = here.thing ? (thing)here.thing : terrain_at(p->map, cell);
    p->things_drawn |= 1U << what;
    set_colour(p, looks[what].colour);
    int32_t cost = wend_map_cost(p->map, cell);
    if (what == ROUTE) wn_put(&p->sink, route_symbol(p, here.ways / 9, here.ways % 9));
    else if (what != COSTLY) wn_put(&p->sink, symbol_of(p, what));
    else if (cost <= 9) wn_put_integer(&p->sink, cost);
    else wn_put(&p->sink, "~");
    if (p->flags & WEND_OUTPUT_WIDE) draw_gap(p, what, here, cell.col == wend_map_cols(p->map) - 1);
}

static void draw_legend(picture *p) {
    const char *gap = "\n";
    for (thing what = START; what <= OPEN; what++) {
        if (!(p->things_drawn >> what & 1)) continue;
        wn_put(&p->sink, gap);
        set_colour(p, looks[what].colour);
        bool arrows = what == ROUTE && !(p->flags & WEND_OUTPUT_UNICODE);
        wn_put(&p->sink, arrows ? ">v<^" : symbol_of(p, what));
        set_colour(p, "");
        wn_put_format(&p->sink, " %s", looks[what].meaning);
        gap = "   ";
    }
    wn_put(&p->sink, "\n");
}

wend_status wend_write_text_picture(const wend_allocator *allocator, const wend_map *map,
                                    const wend_answer *answer, uint32_t flags, wend_write_fn write,
                                    void *context, wend_error *error) {
    if (!map || !write) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    WN_TRY(wn_check_output_flags(flags, error));
    int32_t rows = wend_map_rows(map), cols = wend_map_cols(map);
    wn_heap heap = wn_heap_make(allocator, NULL);
    picture p = {.map = map, .flags = flags, .colour = ""};
    p.marks = wn_heap_take_zeroed(&heap, (size_t)rows * cols, sizeof *p.marks);
    if (!p.marks) return wn_fail_memory(error);
    wn_sink_begin(&p.sink, write, context);
    place_answer(&p, answer);
    const mark *next = p.marks;
    for (int32_t row = 0; row < rows && !p.sink.failed; row++) {
        for (int32_t col = 0; col < cols; col++) draw_cell(&p, (wend_cell){row, col}, *next++);
        set_colour(&p, "");
        wn_put(&p.sink, "\n");
    }
    draw_legend(&p);
    wn_heap_destroy(&heap);
    return wn_sink_end(&p.sink, error);
}
