#include "host/batch/reorder.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RESULTS_BETWEEN_POLLS = 64, WAIT_IN_NANOSECONDS = 20 * 1000 * 1000, BILLION = 1000000000 };

bool wn_reorder_begin(wn_reorder *order, wn_client client, int64_t window, size_t spare_bytes) {
    *order = (wn_reorder){.client = client,
                          .lock = PTHREAD_MUTEX_INITIALIZER,
                          .changed = PTHREAD_COND_INITIALIZER,
                          .progress = {0, -1, WEND_NONE, WEND_NONE, WEND_NONE},
                          .parked = calloc((size_t)window, sizeof(wn_result)),
                          .window = window,
                          .spare_bytes = spare_bytes};
    return order->parked;
}

void wn_reorder_end(wn_reorder *order) {
    free(order->parked);
    pthread_cond_destroy(&order->changed);
    pthread_mutex_destroy(&order->lock);
}

/* The static functions below are called with the lock. */

static void poll_client(wn_reorder *order) {
    order->progress.work = (uint64_t)order->written;
    if (order->stop == WEND_CONTINUE && order->client.poll)
        order->stop = order->client.poll(order->client.poll_context, &order->progress);
}

static void wait_a_moment(wn_reorder *order) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + WAIT_IN_NANOSECONDS) / BILLION;
    until.tv_nsec = (until.tv_nsec + WAIT_IN_NANOSECONDS) % BILLION;
    if (pthread_cond_timedwait(&order->changed, &order->lock, &until) != 0) poll_client(order);
}

static bool write_bytes(wn_reorder *order, const void *bytes, size_t size) {
    if (size && !order->write_failed)
        order->write_failed = !order->client.write(order->client.write_context, bytes, size);
    if (order->write_failed) order->stop = WEND_STOP_CANCELLED;
    return !order->write_failed;
}

static void write_result(wn_reorder *order, wn_result result) {
    write_bytes(order, result.bytes, result.size);
    order->written++;
    order->turn_is_claimed = false;
    order->progress.fraction = result.fraction;
    if (result.ends_a_burst || order->written % RESULTS_BETWEEN_POLLS == 0) poll_client(order);
}

static void write_parked(wn_reorder *order) {
    for (wn_result *next; (next = &order->parked[order->written % order->window])->is_parked;) {
        write_result(order, *next);
        order->spare_bytes += next->size;
        free(next->bytes);
        next->is_parked = false;
    }
}

static bool park(wn_reorder *order, int64_t number, wn_result result) {
    if (number - order->written >= order->window || result.size > order->spare_bytes) return false;
    char *copy = result.size ? malloc(result.size) : NULL;
    if (result.size && !copy) return false;
    result.bytes = copy ? memcpy(copy, result.bytes, result.size) : NULL;
    result.is_parked = true;
    order->parked[number % order->window] = result;
    order->spare_bytes -= result.size;
    return true;
}

void wn_reorder_send(wn_reorder *order, int64_t number, wn_result result) {
    pthread_mutex_lock(&order->lock);
    WN_ASSERT(number >= order->written);
    while (number != order->written && !park(order, number, result)) wait_a_moment(order);
    if (number == order->written) {
        write_result(order, result);
        write_parked(order);
        pthread_cond_broadcast(&order->changed);
    }
    pthread_mutex_unlock(&order->lock);
}

bool wn_reorder_write(void *order, const void *bytes, size_t size) {
    wn_reorder *self = order;
    pthread_mutex_lock(&self->lock);
    bool written = write_bytes(self, bytes, size);
    pthread_mutex_unlock(&self->lock);
    return written;
}

wend_poll_result wn_reorder_poll(wn_reorder *order) {
    if (pthread_mutex_trylock(&order->lock) == 0) {
        poll_client(order);
        pthread_mutex_unlock(&order->lock);
    }
    return order->stop;
}

void wn_reorder_wait_for(wn_reorder *order, int64_t count) {
    pthread_mutex_lock(&order->lock);
    while (order->written < count) wait_a_moment(order);
    pthread_mutex_unlock(&order->lock);
}

void wn_reorder_take_share(wn_reorder *order) {
    pthread_mutex_lock(&order->lock);
    while (order->turn_is_claimed) wait_a_moment(order);
    order->sharers++;
    pthread_mutex_unlock(&order->lock);
}

void wn_reorder_return_share(wn_reorder *order) {
    pthread_mutex_lock(&order->lock);
    WN_ASSERT(order->sharers > 0);
    order->sharers--;
    if (order->turn_is_claimed) pthread_cond_broadcast(&order->changed);
    pthread_mutex_unlock(&order->lock);
}

bool wn_reorder_await_turn(wn_reorder *order, int64_t number) {
    pthread_mutex_lock(&order->lock);
    while (order->written < number && !order->turn_is_claimed) wait_a_moment(order);
    bool has_turn = order->written == number;
    pthread_mutex_unlock(&order->lock);
    return has_turn;
}

void wn_reorder_claim_turn(wn_reorder *order, int64_t number) {
    pthread_mutex_lock(&order->lock);
    while (order->written < number) wait_a_moment(order);
    order->turn_is_claimed = true;
    pthread_cond_broadcast(&order->changed);
    while (order->sharers) wait_a_moment(order);
    pthread_mutex_unlock(&order->lock);
}
