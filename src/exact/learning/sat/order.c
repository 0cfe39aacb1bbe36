/* Which variable to guess next: the most active (Moskewicz and others, 2001). A conflict bumps the
 * activity of its variables, and each bump is a little larger than the last, so that old conflicts
 * fade. */
#include "exact/learning/sat/parts.h"

/* A bump grows by one part in FADING. The other two are in bits. */
enum { FADING = 16, RESCALE_AT = 56, RESCALE_BY = 36 };

static void put(wn_guess_order *order, int32_t place, int32_t variable) {
    order->heap[place] = variable;
    order->places[variable] = place;
}

static void sift_up(wn_guess_order *order, int32_t place, int32_t variable) {
    uint64_t activity = order->activity[variable];
    for (; place > 1 && order->activity[order->heap[place / 2]] < activity; place /= 2)
        put(order, place, order->heap[place / 2]);
    put(order, place, variable);
}

static void remove_top(wn_guess_order *order) {
    const uint64_t *activity = order->activity;
    int32_t top = order->heap[1];
    int32_t last = order->heap[order->count--];
    int32_t place = 1;
    for (int32_t child = 2; child <= order->count; child = 2 * place) {
        child += activity[order->heap[child + 1]] > activity[order->heap[child]];
        if (activity[order->heap[child]] <= activity[last]) break;
        put(order, place, order->heap[child]);
        place = child;
    }
    put(order, place, last);
    order->places[top] = 0;
}

int32_t wn_order_next(wn_sat *sat) {
    wn_guess_order *order = &sat->order;
    for (; order->count; remove_top(order), sat->steps += 8)
        if (wn_sat_unset(sat, wn_literal_of(order->heap[1]))) return order->heap[1];
    return 0;
}

void wn_order_insert(wn_guess_order *order, int32_t variable) {
    WN_ASSERT(!order->places[variable]);
    sift_up(order, ++order->count, variable);
}

void wn_order_bump(wn_sat *sat, int32_t variable) {
    wn_guess_order *order = &sat->order;
    if (variable >= sat->guessable) return;
    order->activity[variable] += order->bump;
    if (order->places[variable]) sift_up(order, order->places[variable], variable);
}

void wn_order_decay(wn_sat *sat) {
    wn_guess_order *order = &sat->order;
    order->bump += order->bump / FADING;
    if (!(order->bump >> RESCALE_AT)) return;
    order->bump >>= RESCALE_BY;
    for (int32_t variable = 0; variable < sat->guessable; variable++)
        order->activity[variable] >>= RESCALE_BY;
}
