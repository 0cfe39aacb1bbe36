#include "shortest/weighted/trail.h"

void wn_trail_restart(wn_trail *trail, uint32_t width) {
    trail->milestones.count = trail->tidy_after = 0;
    trail->width = width;
    trail->spacing = 1;
}

static uint32_t *root_at(const wn_roots *list, size_t index) {
    return (uint32_t *)((char *)list->items + index * list->size + list->offset);
}

/* Each milestone comes later in the array than the one before it on its route. */
static bool wn_trail_is_valid(const wn_trail *trail) {
    const wn_milestone *items = trail->milestones.items;
    for (size_t i = 1; i < trail->milestones.count; i++)
        if (items[i].before >= i || items[items[i].before].breaks > items[i].breaks) return false;
    return true;
}

/* Keeps the milestones that a root leads back to, and that fit the spacing. */
static bool collect(wn_run *run, wn_trail *trail, const wn_roots lists[2]) {
    WN_ASSERT(wn_trail_is_valid(trail));
    wn_milestone *items = trail->milestones.items;
    size_t count = trail->milestones.count;
    uint32_t *moved = wn_take_zeroed(run, count, sizeof *moved); /* at first, whether it is alive */
    if (!moved) return false;
    for (const wn_roots *list = lists; list < lists + 2; list++)
        for (size_t i = 0; i < list->count && wn_spend(run, 1); i++) moved[*root_at(list, i)] = 1;
    for (size_t i = count - 1; i > 0 && wn_spend(run, 1); i--) moved[items[i].before] |= moved[i];
    moved[0] = 0;
    uint32_t kept = 1;
    for (size_t i = 1; i < count && wn_spend(run, 1); i++) {
        if (!moved[i]) continue;
        wn_milestone milestone = items[i];
        milestone.before = moved[i] = moved[milestone.before];
        if (milestone.breaks & (trail->spacing - 1)) continue;
        moved[i] = kept;
        items[kept++] = milestone;
    }
    for (const wn_roots *list = lists; list < lists + 2; list++)
        for (size_t i = 0; i < list->count && wn_spend(run, 1); i++)
            *root_at(list, i) = moved[*root_at(list, i)];
    trail->milestones.count = kept;
    wn_release(run, moved);
    return !wn_stopped(run);
}

bool wn_trail_tidy(wn_run *run, wn_trail *trail, const wn_roots lists[2], size_t room,
                   int64_t widest) {
    if (trail->milestones.count < trail->tidy_after) return true;
    if (!collect(run, trail, lists)) return false;
    if (trail->milestones.count > room && 2 * (int64_t)trail->spacing <= widest) {
        trail->spacing *= 2;
        if (!collect(run, trail, lists)) return false;
    }
    trail->tidy_after = 2 * trail->milestones.count + room;
    return true;
}
