#include "batch/outbox.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "machine.h"
#include "output.h"

enum { MOST_PARKED_BYTES = 8 << 20 };

void outbox_begin(outbox *box, atomic_bool *abandoned, size_t spare_memory) {
    *box = (outbox){.lock = PTHREAD_MUTEX_INITIALIZER,
                    .advanced = PTHREAD_COND_INITIALIZER,
                    .most_parked_bytes = (size_t)wn_min((int64_t)spare_memory, MOST_PARKED_BYTES),
                    .progress = progress_begin(machine_seconds()),
                    .abandoned = abandoned};
}

void outbox_end(outbox *box) {
    progress_clear(&box->progress);
    pthread_cond_destroy(&box->advanced);
    pthread_mutex_destroy(&box->lock);
}

static void show_progress(outbox *box, double now) {
    if (!progress_is_due(&box->progress, now)) return;
    char remark[48];
    (void)snprintf(remark, sizeof remark, ", %" PRId64 " answered", box->sent);
    output_flush();
    progress_show(&box->progress, now, (double)box->sent, "queries", box->fraction_sent, INFINITY,
                  remark);
}

static bool write_bytes(outbox *box, const void *bytes, size_t size) {
    if (box->progress.shown && isatty(STDOUT_FILENO)) progress_clear(&box->progress);
    return !*box->abandoned && output_write(NULL, bytes, size);
}

static void write_letter(outbox *box, const letter *answer) {
    write_bytes(box, answer->text.bytes, answer->text.size);
    box->sent++;
    box->turn_is_claimed = false;
    box->fraction_sent = answer->fraction_read;
    if (answer->flush) output_flush();
    else show_progress(box, machine_seconds());
    if (output_failed()) *box->abandoned = true;
}

static void write_parked(outbox *box) {
    for (letter *next; (next = &box->parked[box->sent % MOST_PARKED])->text.bytes;) {
        write_letter(box, next);
        box->parked_bytes -= next->text.capacity;
        free(next->text.bytes);
        *next = (letter){0};
    }
}

static bool can_park(const outbox *box, int64_t number, const letter *answer) {
    return answer->text.bytes && number - box->sent < MOST_PARKED &&
           box->parked_bytes + answer->text.capacity <= box->most_parked_bytes;
}

void outbox_send(outbox *box, int64_t number, letter *answer) {
    pthread_mutex_lock(&box->lock);
    while (number != box->sent && !can_park(box, number, answer))
        pthread_cond_wait(&box->advanced, &box->lock);
    if (number == box->sent) {
        write_letter(box, answer);
        write_parked(box);
        pthread_cond_broadcast(&box->advanced);
    } else {
        box->parked[number % MOST_PARKED] = *answer;
        box->parked_bytes += answer->text.capacity;
        *answer = (letter){0};
    }
    pthread_mutex_unlock(&box->lock);
}

void outbox_wait_for(outbox *box, int64_t count) {
    pthread_mutex_lock(&box->lock);
    while (box->sent < count) pthread_cond_wait(&box->advanced, &box->lock);
    pthread_mutex_unlock(&box->lock);
}

void outbox_claim_turn(outbox *box, int64_t number) {
    pthread_mutex_lock(&box->lock);
    while (box->sent < number) pthread_cond_wait(&box->advanced, &box->lock);
    box->turn_is_claimed = true;
    pthread_cond_broadcast(&box->advanced);
    pthread_mutex_unlock(&box->lock);
}

bool outbox_await_turn(outbox *box, int64_t number) {
    pthread_mutex_lock(&box->lock);
    while (box->sent < number && !box->turn_is_claimed)
        pthread_cond_wait(&box->advanced, &box->lock);
    bool has_turn = box->sent == number;
    pthread_mutex_unlock(&box->lock);
    return has_turn;
}

bool outbox_write(void *box, const void *bytes, size_t size) {
    outbox *out = box;
    pthread_mutex_lock(&out->lock);
    bool written = write_bytes(out, bytes, size);
    pthread_mutex_unlock(&out->lock);
    return written;
}

void outbox_tend(outbox *box, double now) {
    if (pthread_mutex_trylock(&box->lock) != 0) return;
    if (!output_flush()) *box->abandoned = true;
    show_progress(box, now);
    pthread_mutex_unlock(&box->lock);
}
