#include "shortest/octile/search.h"

/* Makes room for the corners known so far, and for more entries in the queue. */
static bool make_room(wn_corner_search *s, size_t entries) {
    wn_corner_memory *m = s->memory;
    wn_heap *heap = &s->task->keep->heap;
    size_t count = s->corners->cells.count;
    if (WN_UNLIKELY(count > m->label_count)) {
        wn_corner_label *labels =
            wn_heap_grow(heap, m->labels, &m->label_capacity, count, sizeof *labels);
        if (!labels) return wn_run_require(s->run, heap, NULL);
        m->labels = labels;
        for (; m->label_count < count; m->label_count++) {
            if (!wn_spend(s->run, 1)) return false;
            labels[m->label_count].round = 0;
        }
    }
    return wn_queue_reserve(&m->queue, s->run, heap, entries);
}

void wn_begin_round(wn_corner_search *s) {
    wn_corner_memory *m = s->memory;
    if (++m->round == 0) {
        m->round = 1;
        m->label_count = 0;
    }
    wn_queue_clear(&m->queue);
    s->best = WN_NO_KEY;
}

bool wn_look_from(wn_corner_search *s, wend_cell cell, unsigned headings) {
    s->view.count = 0;
    return wn_look_around(s->corners, s->run, cell, headings, &s->view) &&
           make_room(s, s->view.count);
}

void wn_offer_view(wn_corner_search *s, uint32_t parent, wend_cell from, int64_t so_far) {
    for (size_t i = 0; i < s->view.count; i++) {
        const wn_sight *sight = &s->view.items[i];
        wend_cell cell = s->corners->cells.items[sight->corner];
        wn_offer(s, parent, sight->corner, so_far + wn_octile(from, cell),
                 wn_onward(sight->headings, wn_neighbours(s->task->map, s->task->map->open, cell)));
    }
}

bool wn_has_route(wn_corner_search *s) {
    if (s->reach_is_checked) return true;
    s->reach_is_checked = true;
    return wn_check_reach(s->task) != WEND_NONE;
}
