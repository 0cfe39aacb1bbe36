#include "shortest/general/search.h"

enum { LEAST_WINDOW = 2048, LABELS_WANTED_A_KEY = 48, MOST_NARROWINGS = 10 };

/* The largest power of two that is at most `width`. One that is too large for an offset is 0. */
static double rounded_width(double width) {
    return width > 0 && width < 1e200 ? ldexp(1, ilogb(width)) : 0;
}

static void empty_queues(wn_state_search *search, double width) {
    wn_label_order *order = &search->order;
    wn_radix_reset(&order->queue, search->run, search->heap);
    wn_radix_reset(&order->plateau, search->run, search->heap);
    order->queued = 0;
    order->width = width;
    order->offset = width * 0x1p52;
}

void wn_order_reset(wn_state_search *search) {
    wn_label_order *order = &search->order;
    order->least_width = rounded_width(search->space.least_move);
    empty_queues(search, order->least_width);
    order->first_cost = 0;
    order->taken = order->keys = order->repeats = 0;
    order->narrowings = order->calm_windows = 0;
}

static bool change_width(wn_state_search *search, double width) {
    wn_label_order *order = &search->order;
    wn_radix_heap *queues[] = {&order->plateau, &order->queue};
    order->waiting.count = 0;
    if (!WN_RESERVE_IN(search->run, search->heap, &order->waiting, order->queued)) return false;
    for (size_t which = 0; which < WN_COUNT_OF(queues); which++)
        for (const wn_radix_chunk *chunk; (chunk = wn_radix_take(queues[which]));)
            for (uint32_t i = 0; i < chunk->count; i++)
                order->waiting.items[order->waiting.count++] = chunk->numbers[i];
    empty_queues(search, width);
    for (size_t i = 0; i < order->waiting.count && wn_spend(search->run, 4); i++) {
        double cost = wn_label_at(search, order->waiting.items[i])->cost;
        if (cost >= 0 && !wn_queue_label(order, cost, order->waiting.items[i])) return false;
    }
    return !wn_stopped(search->run);
}

/* Each time that the width has had to shrink, it waits twice as long before it grows again. Every
 * fourth time it drops to its least, in case the costs have fallen by orders of magnitude. */
static bool review_width(wn_state_search *search) {
    wn_label_order *order = &search->order;
    double cost = wn_radix_number(order->queue.floor) - order->offset, width = order->width;
    if (order->repeats > order->taken * 2 / 3) {
        width = order->narrowings % 4 == 3 ? 0 : width / 4;
        order->narrowings += order->width > order->least_width;
        order->calm_windows = 0;
    } else if (order->repeats < order->taken / 3 &&
               order->taken < order->keys * LABELS_WANTED_A_KEY &&
               ++order->calm_windows >> wn_min(order->narrowings, MOST_NARROWINGS)) {
        width = fmax(2 * width, (cost - order->first_cost) / (double)order->taken);
    }
    width = fmax(rounded_width(width), order->least_width);
    if (width != order->width && !change_width(search, width)) return false;
    order->first_cost = cost;
    order->taken = order->keys = order->repeats = 0;
    return true;
}

/* Where moves are free, a whole region may have one cost. Its labels then go through a second
 * queue, by breaks and turning, or each would be improved many times over. */
static const wn_radix_chunk *take_by_ties(wn_state_search *search) {
    wn_radix_heap *queue = &search->order.queue, *plateau = &search->order.plateau;
    bool is_new = !plateau->digits_in_use && !wn_radix_has_more(queue);
    if (is_new) plateau->floor = 0;
    for (; is_new || wn_radix_has_more(queue); is_new = false) {
        const wn_radix_chunk *chunk = wn_radix_take(queue);
        if (!chunk || !wn_spend(search->run, chunk->count)) return NULL;
        for (uint32_t i = 0; i < chunk->count; i++) {
            wn_route_state state = wn_spent_by(search, search->kind, chunk->numbers[i]);
            uint64_t tie = (uint64_t)state.breaks << 32 | state.turning >> 32;
            if (!wn_radix_push(plateau, tie, chunk->numbers[i])) return NULL;
        }
    }
    return wn_radix_take(plateau);
}

const wn_radix_chunk *wn_next_labels(wn_state_search *search) {
    wn_label_order *order = &search->order;
    if (order->taken > LEAST_WINDOW + order->queued / 2 && !review_width(search)) return NULL;
    uint64_t last_key = order->queue.floor;
    bool may_tie = search->space.least_move == 0 && search->space.has_ties;
    const wn_radix_chunk *chunk = may_tie ? take_by_ties(search) : wn_radix_take(&order->queue);
    if (!chunk || order->queue.floor > wn_key_of_cost(order, search->aim.limit)) return NULL;
    order->keys += order->queue.floor != last_key;
    order->taken += chunk->count;
    order->queued -= chunk->count;
    return chunk;
}
