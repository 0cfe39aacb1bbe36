/* Finds a route by its place among all the paths through the layers. From each state, the route
 * that ends there comes first, and then those that go on by each side in turn. */
#include <string.h>

#include "exact/count/trails.h"

static uint64_t *ways_from(const wn_trail_graph *graph, const wn_trail_layer *layer,
                           uint32_t state) {
    return graph->limbs.items + layer->first_limb + (size_t)state * layer->width;
}

/* Sets `*is_full` if a sum of five of its numbers might not fit their width. */
static bool weigh_layer(wn_run *run, wn_trail_graph *graph, wn_trail_layer *layer, bool *is_full) {
    const uint64_t limbs = (uint64_t)layer->count * layer->width;
    if (limbs > SIZE_MAX / 16 - graph->limbs.count) wn_run_give_up(run, NULL);
    if (wn_stopped(run) || !WN_RESERVE(run, &graph->limbs, (size_t)limbs)) return false;
    layer->first_limb = graph->limbs.count;
    graph->limbs.count += (size_t)limbs;
    *is_full = false;
    for (uint32_t i = 0; i < layer->count && wn_spend(run, 4 + 2 * (uint64_t)layer->width); i++) {
        const wn_trail_step *step = &graph->steps.items[layer->first_step + i];
        uint64_t *ways = memset(ways_from(graph, layer, i), 0, layer->width * sizeof *ways);
        ways[0] = step->is_end;
        for (int side = 0; side < WN_SIDES; side++)
            if (step->next[side] != UINT32_MAX)
                wn_number_add_multiple(ways, ways_from(graph, layer + 1, step->next[side]),
                                       layer[1].width, 1);
        *is_full |= ways[layer->width - 1] > UINT64_MAX / 8;
    }
    return !wn_stopped(run);
}

bool wn_trail_graph_weigh(wn_run *run, wn_trail_graph *graph) {
    uint32_t width = 1;
    for (size_t i = graph->layers.count; i--;) {
        bool is_full;
        graph->layers.items[i].width = width;
        if (!weigh_layer(run, graph, &graph->layers.items[i], &is_full)) return false;
        width += is_full;
    }
    const wn_trail_layer *first = graph->layers.items;
    if (!wn_numbers_make(&graph->before, run, first ? first->count : 0, width + 1)) return false;
    for (uint32_t i = 1; first && i < first->count && wn_spend(run, width); i++) {
        uint64_t *sum = wn_number(&graph->before, i);
        memcpy(sum, wn_number(&graph->before, i - 1), graph->before.width * sizeof *sum);
        wn_number_add_multiple(sum, ways_from(graph, first, i - 1), first->width, 1);
    }
    return !wn_stopped(run);
}

/* The last state of the first layer that has no more routes before it than the place. */
static uint32_t first_state(const wn_numbers *before, uint64_t *place, size_t width) {
    size_t first = 0;
    for (size_t count = before->count; count > 1; count -= count / 2)
        if (!wn_number_is_under(place, width, wn_number(before, first + count / 2), before->width))
            first += count / 2;
    wn_number_take(place, width, wn_number(before, first), before->width);
    return (uint32_t)first;
}

bool wn_trail_graph_route(wn_run *run, const wn_trail_graph *graph, uint64_t *place, size_t width,
                          wn_path *path) {
    const uint64_t one = 1;
    uint32_t state = first_state(&graph->before, place, width);
    for (path->moves = 0; wn_spend(run, 4 + 2 * width); path->moves++) {
        const wn_trail_layer *layer = &graph->layers.items[path->moves];
        const wn_trail_step *step = &graph->steps.items[layer->first_step + state];
        path->nodes[path->moves] = step->node;
        if (step->is_end && !wn_number_take(place, width, &one, 1)) return true;
        int side = 0;
        while (step->next[side] == UINT32_MAX ||
               wn_number_take(place, width, ways_from(graph, layer + 1, step->next[side]),
                              layer[1].width))
            side++;
        state = step->next[side];
        width = (size_t)wn_min((int64_t)width, layer[1].width);
    }
    return false;
}
