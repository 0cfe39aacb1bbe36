/* Builds the decomposition of the classic frontier method (Knuth's Simpath). One cluster takes in
 * the junctions one by one, by rows or by columns and from either side. That suits an open strip.
 */
#include <float.h>

#include "exact/carving/search/tree.h"

enum { BY_COLUMNS = 1, BACKWARDS = 2, DIRECTIONS = 4 };

typedef struct sorter {
    wn_run *run;
    const wn_reduced_graph *graph;
    wn_bounding_box box;
    int32_t lines; /* the rows or the columns, whichever are more */
    int32_t *starts;
    int32_t *reading; /* the junctions in reading order */
    int32_t *order;   /* the junction of each turn */
    int32_t *turns;   /* and the turn of each junction */
} sorter;

static int32_t line_of(const sorter *s, int direction, int32_t junction) {
    wend_cell cell = s->graph->region->cells[s->graph->junctions[junction].node];
    return direction & BY_COLUMNS ? cell.col - s->box.least.col : cell.row - s->box.least.row;
}

/* Only the fixed ends are out of reading order, so an insertion sort takes linear time. */
static bool list_in_reading_order(const sorter *s) {
    const wn_junction *junctions = s->graph->junctions;
    for (int32_t i = 0; i < s->graph->junction_count && wn_spend(s->run, 2); i++) {
        int32_t at = i;
        for (; at > 0 && junctions[s->reading[at - 1]].node > junctions[i].node; at--)
            s->reading[at] = s->reading[at - 1];
        s->reading[at] = i;
    }
    return !wn_stopped(s->run);
}

/* A counting sort, which keeps the reading order within a line. */
static bool sort_junctions(const sorter *s, int direction) {
    const int32_t count = s->graph->junction_count;
    for (int32_t line = 0; line <= s->lines && wn_spend(s->run, 1); line++) s->starts[line] = 0;
    for (int32_t i = 0; i < count && wn_spend(s->run, 1); i++)
        s->starts[line_of(s, direction, i) + 1]++;
    for (int32_t line = 1; line < s->lines && wn_spend(s->run, 1); line++)
        s->starts[line] += s->starts[line - 1];
    for (int32_t i = 0; i < count && wn_spend(s->run, 2); i++) {
        const int32_t junction = s->reading[i], turn = s->starts[line_of(s, direction, junction)]++;
        s->turns[junction] = direction & BACKWARDS ? count - 1 - turn : turn;
        s->order[s->turns[junction]] = junction;
    }
    return !wn_stopped(s->run);
}

/* The states of all the clusters, in the sorted order; DBL_MAX if one is too wide. */
static double count_states(const sorter *s) {
    double states = 0;
    for (int32_t turn = 0, width = 0; turn < s->graph->junction_count; turn++) {
        const int32_t at = s->order[turn];
        const wn_junction *junction = &s->graph->junctions[at];
        width += wn_is_end(s->graph->region, junction->node);
        for (int32_t i = 0; i < junction->degree; i++)
            width += s->turns[wn_far_end(s->graph, junction->corridors[i], at)] > turn ? 1 : -1;
        if (width > WN_WIDEST_CLUSTER || !wn_spend(s->run, 4)) return DBL_MAX;
        states += wn_states_of_width(width);
    }
    return states;
}

bool wn_tree_build_straight(wn_tree *tree) {
    wn_run *run = tree->run;
    const wn_reduced_graph *graph = tree->graph;
    sorter s = {run, graph, .box = wn_box_around(graph->region->cells, graph->region->count)};
    s.lines =
        1 + (int32_t)wn_max(s.box.most.row - s.box.least.row, s.box.most.col - s.box.least.col);
    s.starts = wn_take(run, (size_t)s.lines + 1, sizeof *s.starts);
    s.order = wn_take(run, graph->junction_count, sizeof *s.order);
    s.turns = wn_take(run, graph->junction_count, sizeof *s.turns);
    s.reading = wn_take(run, graph->junction_count, sizeof *s.reading);
    if (!list_in_reading_order(&s)) return false;
    double fewest = DBL_MAX;
    int best = 0;
    for (int direction = 0; direction < DIRECTIONS && sort_junctions(&s, direction); direction++) {
        double states = count_states(&s);
        if (states < fewest) fewest = states, best = direction;
    }
    if (fewest == DBL_MAX || !sort_junctions(&s, best)) return false;
    for (int32_t turn = 1; turn < graph->junction_count; turn++)
        if (!wn_tree_add(tree, turn == 1 ? s.order[0] : tree->count - 1, s.order[turn]))
            return false;
    return true;
}
