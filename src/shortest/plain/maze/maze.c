/* Breadth-first search from both ends for maps with few loops, where a wave would gain only a cell
 * or two in each tile that it steps. It keeps a list of labels, and moves each a hop (nodes.h) at a
 * time. A label is an arrival at a node, and is kept only if it has fewer breaks than every earlier
 * one there from the same end, since otherwise the earlier one dominates it.
 *
 * A step takes one end's labels on by a hop. Before that, each is tried against the fewest breaks
 * with which the other end has reached its node. A best route that has as many hops as both ends
 * have made has a node with a label from each, so the first pair within the budget gives the fewest
 * moves, and the least such pair the fewest breaks.
 *
 * In a maze, a branch on where the walls are could not be predicted. So a step writes every hop to
 * the list, and counts only those that are of use. Time is one pass over the map, and a few
 * nanoseconds for each label, of which a node has at most one for each number of breaks. Memory is
 * two bytes a cell, or one on a lattice, and with a route one more for each label. */
#include "shortest/plain/maze/maze.h"

#include "shortest/plain/maze/nodes.h"
#include "shortest/plain/maze/trail.h"

/* A label is one number, so that a hop is one addition. From the top, it has:
 *
 *   32 bits   the index of its node
 *   24 bits   with a route, the place in the trail's level of the bit for the hop that made it
 *    8 bits   its breaks, not counting the node's own */
typedef uint64_t label;
typedef WN_LIST(label) label_list;

enum { NODE_SHIFT = 32, PLACE_SHIFT = 8, PLACES = 1 << 24 };

/* What a solid link adds to the breaks. No node takes so many. */
enum { BLOCKED = WN_MAZE_MOST_BREAKS + 1 };

/* An end keeps its turn for this many steps, so that its labels stay in the cache. */
enum { STEPS_A_TURN = 256 };

WN_INLINE size_t node_of(label at) { return (size_t)(at >> NODE_SHIFT); }
WN_INLINE uint8_t breaks_of(label at) { return (uint8_t)at; }

typedef struct maze_end {
    wend_cell cell;
    int64_t moves; /* of its labels */
    label_list labels;
    wn_maze_trail trail;
} maze_end;

typedef struct maze {
    wn_plain *search;
    wn_nodes nodes;
    maze_end ends[2]; /* the start and the goal */
    label_list offers;
    label straight[256][WN_SIDES]; /* what a hop adds, by the node's links and the side */
    label corner[2][WN_SIDES];     /* the same but for its breaks, from a site and a pillar */
    uint8_t corner_breaks[256][WN_SIDES];
} maze;

/* Hops 0 to 3 go straight to a side, and 4 to 7 to the corner after it. */
static wend_cell after_hop(wend_cell from, size_t hop, int32_t times) {
    int side = (int)(hop % WN_SIDES);
    return hop < WN_SIDES ? wn_toward(from, 2 * side, 2 * times)
                          : wn_toward(from, 2 * side + 1, times);
}

static label change_by_hop(const maze *self, bool from_pillar, size_t hop) {
    wend_cell from = {self->nodes.origin.row ^ from_pillar, self->nodes.origin.col ^ from_pillar};
    int64_t nodes =
        wn_node_index(&self->nodes, after_hop(from, hop, 1)) - wn_node_index(&self->nodes, from);
    return (label)nodes << NODE_SHIFT | (self->search->answer ? hop << PLACE_SHIFT : 0);
}

static void list_hops(maze *self) {
    static const uint8_t breaks_of_link[4] = {BLOCKED, 0, 1, BLOCKED};
    for (size_t side = 0; side < WN_SIDES; side++) {
        label straight = change_by_hop(self, false, side);
        self->corner[0][side] = change_by_hop(self, false, WN_SIDES + side);
        self->corner[1][side] = change_by_hop(self, true, WN_SIDES + side);
        for (size_t links = 0; links < 256; links++) {
            uint8_t breaks = breaks_of_link[links >> 2 * side & 3];
            uint8_t next_breaks = breaks_of_link[links >> 2 * ((side + 1) % WN_SIDES) & 3];
            self->straight[links][side] = straight + breaks;
            self->corner_breaks[links][side] = (uint8_t)wn_min(breaks, next_breaks);
        }
    }
}

/* Asks for the nodes that the next steps may need, which in a large map are seldom in the cache. */
WN_INLINE void fetch_around(const wn_maze_node *node, int64_t stride) {
    const int64_t two_rows = 2 * stride * (int64_t)sizeof *node, four_nodes = 4 * sizeof *node;
    wn_fetch_ahead(node, two_rows);
    wn_fetch_ahead(node, -two_rows);
    wn_fetch_ahead(node, four_nodes);
    wn_fetch_ahead(node, -four_nodes);
}

/* Lists the hops that beat what their nodes had before this step. Returns false at a label that
 * meets the other end. This writes to no node, so that no load has to wait for a store. */
WN_INLINE bool list_offers(maze *self, int end, bool with_route) {
    const wn_maze_node *nodes = self->nodes.items;
    const int64_t stride = self->nodes.stride, to_side[WN_SIDES] = {1, stride, -1, -stride};
    const int max_breaks = (int)self->search->max_breaks;
    const label *labels = self->ends[end].labels.items;
    label *offers = self->offers.items;
    size_t count = 0;
    for (size_t i = 0, last = self->ends[end].labels.count; i < last; i++) {
        const wn_maze_node *node = &nodes[node_of(labels[i])];
        const uint8_t links = node->links, flags = node->flags;
        label from = labels[i] + (flags & WN_IS_WALL);
        if (with_route)
            from = (from & ~((label)(PLACES - 1) << PLACE_SHIFT)) | (label)(8 * i) << PLACE_SHIFT;
        if (WN_UNLIKELY(breaks_of(from) + node->breaks_to_beat[!end] <= max_breaks)) return false;
        fetch_around(node, stride);
#pragma GCC unroll 4
        for (int side = 0; side < WN_SIDES; side++) {
            label to = offers[count] = from + self->straight[links][side];
            count += breaks_of(to) < node[to_side[side]].breaks_to_beat[end];
        }
        if (WN_LIKELY(!(flags & WN_HAS_CORNERS))) continue;
        const label *corner = self->corner[node_of(from) >= (size_t)self->nodes.first_pillar];
#pragma GCC unroll 4
        for (int side = 0; side < WN_SIDES; side++) {
            label to = offers[count] = from + corner[side] + self->corner_breaks[links][side];
            count += breaks_of(to) < nodes[node_of(to)].breaks_to_beat[end];
        }
    }
    self->offers.count = count;
    return true;
}

/* Makes the end's labels of those offers that no earlier one beats. `hops` may be NULL. */
WN_INLINE void take_offers(maze *self, int end, uint8_t *hops) {
    wn_maze_node *nodes = self->nodes.items;
    const label *offers = self->offers.items;
    label *labels = self->ends[end].labels.items;
    size_t count = 0;
    for (size_t i = 0, last = self->offers.count; i < last; i++) {
        label offer = labels[count] = offers[i];
        uint8_t *to_beat = &nodes[node_of(offer)].breaks_to_beat[end];
        uint8_t before = *to_beat;
        count += breaks_of(offer) < before;
        *to_beat = breaks_of(offer) < before ? breaks_of(offer) : before;
        uint32_t place = (uint32_t)offer >> PLACE_SHIFT;
        if (hops) hops[place / 8] |= (uint8_t)((breaks_of(offer) < before) << place % 8);
    }
    self->ends[end].labels.count = count;
}

/* Takes an end's turn. WN_NOT_THAT_SHORT means that the search goes on. */
WN_INLINE wn_plain_outcome take_turn(maze *self, int end, bool with_route) {
    wn_run *run = self->search->run;
    maze_end *own = &self->ends[end];
    for (int step = 0; step < STEPS_A_TURN; step++, own->moves += 2) {
        size_t count = own->labels.count;
        if (!count) return WN_NO_ROUTE;
        self->offers.count = 0;
        if (!wn_spend(run, 2 * count) || !WN_RESERVE(run, &self->offers, 8 * count))
            return WN_DECLINED;
        /* The places of a level must fit in a label, and the two trails in the memory. */
        if (with_route &&
            (count > PLACES / 8 || own->trail.hops.count > self->search->most_bytes / 2))
            return WN_DECLINED;
        if (!list_offers(self, end, with_route)) return WN_FOUND;
        uint8_t *hops = with_route ? wn_maze_trail_add_level(&own->trail, run, count) : NULL;
        own->labels.count = 0;
        if ((with_route && !hops) || !WN_RESERVE(run, &own->labels, self->offers.count))
            return WN_DECLINED;
        take_offers(self, end, hops);
    }
    return WN_NOT_THAT_SHORT;
}

/* An end that is not a node begins with a move to each neighbour. */
static bool launch(maze *self, int end, wend_cell cell) {
    const wn_plain *search = self->search;
    maze_end *own = &self->ends[end];
    *own = (maze_end){cell, .moves = !wn_has_node(&self->nodes, cell)};
    if (!WN_RESERVE(search->run, &self->offers, WN_SIDES) ||
        !WN_RESERVE(search->run, &own->labels, WN_SIDES))
        return false;
    self->offers.count = own->moves ? WN_SIDES : 1;
    for (size_t side = 0; side < self->offers.count; side++) {
        wend_cell first = wn_toward(cell, 2 * (int)side, (int32_t)own->moves);
        self->offers.items[side] = (label)wn_node_index(&self->nodes, first) << NODE_SHIFT |
                                   (own->moves && wn_is_wall(search->map, cell));
    }
    take_offers(self, end, NULL);
    return true;
}

static int64_t breaks_through(const maze *self, int end, label at) {
    const wn_maze_node *node = &self->nodes.items[node_of(at)];
    return breaks_of(at) + (node->flags & WN_IS_WALL) + node->breaks_to_beat[!end];
}

/* The cell between two nodes. Round a corner there are two, and the better is taken. */
static wend_cell cell_between(const wend_map *map, wend_cell a, wend_cell b) {
    if (a.row == b.row || a.col == b.col)
        return (wend_cell){a.row + (b.row - a.row) / 2, a.col + (b.col - a.col) / 2};
    wend_cell one = {a.row, b.col}, other = {b.row, a.col};
    return wn_is_open(map, one) || (wn_is_wall(map, one) && !wn_is_open(map, other)) ? one : other;
}

/* Writes the cells from the meeting back to an end, each `towards` from the last. The end's last
 * label at a node is its best there. */
static void trace(maze *self, int end, size_t node, wend_cell *cells, int towards) {
    maze_end *own = &self->ends[end];
    size_t at = own->labels.count - 1;
    while (node_of(own->labels.items[at]) != node) at--;
    *cells = wn_cell_of_node(&self->nodes, (int64_t)node);
    for (; own->trail.level_sizes.count; cells += 2 * towards) {
        if (!wn_spend(self->search->run, at / 8 + 8)) return;
        size_t place = wn_maze_trail_step_back(&own->trail, at);
        at = place / 8;
        cells[2 * towards] = after_hop(*cells, place % 8, -1);
        cells[towards] = cell_between(self->search->map, *cells, cells[2 * towards]);
    }
    cells[own->moves % 2 * towards] = own->cell;
}

static void finish(maze *self, int end) {
    const label_list *labels = &self->ends[end].labels;
    label best = labels->items[0];
    for (size_t i = 1; i < labels->count; i++)
        if (breaks_through(self, end, labels->items[i]) < breaks_through(self, end, best))
            best = labels->items[i];
    if (!wn_begin_trace(self->search, self->ends[0].moves + self->ends[1].moves,
                        breaks_through(self, end, best)))
        return;
    wend_cell *middle = self->search->route->cells + self->ends[0].moves;
    trace(self, 0, node_of(best), middle, -1);
    trace(self, 1, node_of(best), middle, 1);
}

wn_plain_outcome wn_search_maze(wn_plain *search, wn_lattice lattice) {
    WN_ASSERT(search->max_breaks <= WN_MAZE_MOST_BREAKS &&
              !wn_same_cell(search->start, search->goal));
    maze *self = wn_take_zeroed(search->run, 1, sizeof *self);
    if (!self) return WN_DECLINED;
    self->search = search;
    if (!wn_nodes_make(&self->nodes, search, lattice) || !launch(self, 0, search->start) ||
        !launch(self, 1, search->goal))
        return WN_DECLINED;
    list_hops(self);
    wn_plain_outcome outcome = WN_NOT_THAT_SHORT;
    int end = 0;
    while (outcome == WN_NOT_THAT_SHORT) {
        end = self->ends[1].labels.count < self->ends[0].labels.count;
        if (search->answer) outcome = take_turn(self, end, true);
        else outcome = end ? take_turn(self, 1, false) : take_turn(self, 0, false);
    }
    if (outcome == WN_FOUND) finish(self, end);
    return outcome;
}
