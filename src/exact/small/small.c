/* A depth-first search that lengthens the route one cell at a time, from whichever end has fewer
 * ways to go. It drops only cells that no route can use, and gives up a branch only when a count of
 * colours or of edges rules it out, so running out of branches is a proof.
 *
 * At each step it also tries to finish at once: it joins the ends by a shortest route and bends
 * that outwards, two moves a bend. Most questions get their yes or no at the first step. A step
 * takes about 100 ns, and the worst case is exponential. */
#include "exact/small/small.h"

#include "exact/small/board.h"

/* The edges of a route, each named by its west or north cell. */
typedef struct edges {
    uint64_t across, down;
} edges;

WN_INLINE edges with_edge(edges route, uint64_t a, uint64_t b) {
    uint64_t both = a | b;
    return (edges){route.across | (both & wn_board_west(both)), route.down | (both & both >> 8)};
}

/* Lays a shortest route and takes its cells from the gap. False if it would need too many. */
WN_INLINE bool lay_shortest(wn_gap *gap, edges *route) {
    uint64_t rings[WN_SMALL_CELLS];
    uint64_t unseen = gap->free, ring = gap->head, beside_tail = wn_board_around(gap->tail);
    int count = 0;
    while (!(ring & beside_tail)) {
        ring = wn_board_around(ring) & unseen;
        if (!ring) return false;
        unseen ^= ring;
        rings[count++] = ring;
    }
    gap->need -= count;
    uint64_t here = gap->tail;
    while (count--) {
        uint64_t next = wn_board_first(wn_board_around(here) & rings[count]);
        *route = with_edge(*route, here, next);
        gap->free ^= next;
        here = next;
    }
    *route = with_edge(*route, here, gap->head);
    return gap->need >= 0;
}

WN_INLINE uint64_t shifted(uint64_t cells, int by) { return by > 0 ? cells << by : cells >> -by; }

/* Bends the edges that run `along` round the free squares that lie `aside` of them. Both are
 * offsets between bits: 1 is east and 8 is south. */
WN_INLINE void bend(wn_gap *gap, uint64_t *lengthwise, uint64_t *crosswise, int along, int aside) {
    uint64_t moved = aside == 1    ? wn_board_east(*lengthwise)
                     : aside == -1 ? wn_board_west(*lengthwise)
                                   : shifted(*lengthwise, aside);
    moved &= gap->free & gap->free >> along;
    moved &= ~(moved << along);
    uint64_t cells = moved | moved << along;
    *lengthwise ^= moved | shifted(moved, -aside);
    *crosswise |= aside > 0 ? cells >> aside : cells;
    gap->free ^= cells;
    gap->need -= wn_popcount(cells);
}

/* Whether bending can take in the cells that are needed. It makes many bends at once and may make
 * too many, which proves as much, since each could have been made alone. */
WN_INLINE bool grow(wn_gap *gap, edges *route) {
    for (;;) {
        int before = gap->need;
        bend(gap, &route->across, &route->down, 1, -8);
        bend(gap, &route->across, &route->down, 1, 8);
        bend(gap, &route->down, &route->across, 8, -1);
        bend(gap, &route->down, &route->across, 8, 1);
        if (gap->need <= 0) return true;
        if (gap->need == before) return false;
    }
}

/* Drops cells that no route can use. False if those that are left cannot hold one. */
WN_INLINE bool narrow(wn_gap *gap) {
    gap->free = wn_gap_without_dead_ends(*gap);
    gap->free &= ~wn_gap_blind_squares(*gap);
    int alike = wn_gap_spare_alike(*gap), unlike = wn_gap_spare_unlike(*gap);
    uint64_t colour = wn_board_colour(gap->head);
    if ((alike | unlike) < 0) return false;
    return (alike || wn_gap_can_use_all(*gap, colour)) &&
           (unlike || wn_gap_can_use_all(*gap, ~colour));
}

typedef struct choice {
    wn_gap gap;
    edges route;      /* outside the gap */
    uint64_t untried; /* steps from the head */
} choice;

WN_INLINE choice choose_end(wn_gap gap, edges route) {
    uint64_t ahead = wn_board_around(gap.head) & gap.free;
    uint64_t behind = wn_board_around(gap.tail) & gap.free;
    if (wn_popcount(ahead) <= wn_popcount(behind)) return (choice){gap, route, ahead};
    return (choice){{gap.tail, gap.head, gap.free, gap.need}, route, behind};
}

/* A cell with two neighbours goes first: any other step makes it a dead end. */
WN_INLINE wn_gap take_step(choice *from, edges *route) {
    wn_gap gap = from->gap;
    uint64_t urgent = from->untried & ~wn_gap_neighbours(gap).three;
    uint64_t step = wn_board_first(urgent ? urgent : from->untried);
    from->untried ^= step;
    *route = with_edge(from->route, gap.head, step);
    return (wn_gap){step, gap.tail, gap.free ^ step, gap.need - 1};
}

WN_INLINE wend_verdict search(wn_gap gap, uint32_t steps_left) {
    choice stack[WN_SMALL_CELLS];
    int depth = 0;
    edges route = {0};
    for (;;) {
        bool possible = narrow(&gap);
        wn_gap rest = gap;
        edges whole = route;
        if (possible && lay_shortest(&rest, &whole)) {
            if (grow(&rest, &whole)) return WEND_YES;
            uint64_t lost = wn_gap_pockets(gap, rest.free);
            gap.free ^= lost;
            if (lost) continue;
            stack[depth] = choose_end(gap, route);
            depth += stack[depth].untried != 0;
        }
        if (!depth) return WEND_NO;
        if (!steps_left--) return WEND_UNKNOWN;
        gap = take_step(&stack[depth - 1], &route);
        depth -= !stack[depth - 1].untried;
    }
}

WN_INLINE wend_verdict decide(const wn_small *small, uint32_t most_steps) {
    uint64_t head = UINT64_C(1) << small->start, tail = UINT64_C(1) << small->goal;
    if (head == tail) return small->moves == 0 ? WEND_YES : WEND_NO;
    if (small->moves < 1 || small->moves >= WN_SMALL_CELLS) return WEND_NO;
    wn_gap gap = {head, tail, small->open & ~(head | tail), (int)small->moves - 1};
    bool parity_fits = ((wn_board_colour(head) & tail) == 0) == (small->moves % 2 == 1);
    return (parity_fits & wn_gap_has_colours(gap)) ? search(gap, most_steps) : WEND_NO;
}

static wend_verdict decide_portable(const wn_small *small, uint32_t most_steps) {
    return decide(small, most_steps);
}

#if WN_X86
WN_AVX2 static wend_verdict decide_avx2(const wn_small *small, uint32_t most_steps) {
    return decide(small, most_steps);
}
/* Only the instructions that count and pick bits matter here. */
#define decide_avx512 decide_avx2
#endif

wend_verdict wn_small_decide(const wn_small *small, uint32_t most_steps, wn_cpu cpu) {
    WN_ASSERT((uint32_t)(small->start | small->goal) < WN_SMALL_CELLS);
    return WN_BY_LEVEL(cpu, decide)(small, most_steps);
}
