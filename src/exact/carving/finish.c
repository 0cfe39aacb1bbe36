/* Reads lengths and counts off the last table. It has a state for each number of breaks. */
#include "exact/carving/cost.h"
#include "exact/carving/table.h"

/* An estimate that is not sure is taken to be no more than so many times too high. */
#define MOST_OVERESTIMATE 256.0

bool wn_next_finish(const wn_program *program, wn_window window, wn_finish *at) {
    const wn_carving *carving = program->carving;
    const wn_measure measure = program->measure;
    const wn_table *routes = &program->tables[wn_root_of(carving)];
    const int64_t terms =
        measure.counts ? wn_terms_in(routes) : wn_max(1, 64 * (int64_t)routes->words);
    for (; at->state < routes->count; at->state++, at->terms_passed = 0) {
        const wn_state *state = &routes->states[at->state];
        if ((state->tag & WN_FREE_ENDS) != carving->coding.all_ends) continue;
        while (at->terms_passed < terms && wn_spend(program->run, 2)) {
            at->weight = state->value + at->terms_passed++;
            if (measure.from == WN_ANY_LENGTH) return true;
            at->moves = wn_moves_of_weight(&carving->coding, carving->graph.region,
                                           at->weight * measure.from);
            if (at->moves >= window.least && at->moves <= window.most &&
                (measure.counts || wn_reaches(routes, at->state, at->weight)))
                return true;
        }
    }
    return false;
}

bool wn_carving_lengths(wn_run *run, const wn_carving *carving, wn_measure measure,
                        uint64_t work_cap, wn_length_set *lengths) {
    WN_ASSERT(!measure.counts && carving->coding.step == 2);
    wn_program program;
    if (!wn_program_run(&program, run, carving, measure, work_cap, false)) return false;
    for (wn_finish at = {0}; wn_next_finish(&program, (wn_window){1, INT32_MAX}, &at);)
        wn_set_add(lengths, at.moves, at.moves);
    return !wn_stopped(run);
}

/* A sum over the states, doubled, fits one more limb. */
static bool add_up(const wn_program *program, wn_window window, wn_counts *counts) {
    const wn_coding *coding = &program->carving->coding;
    const wn_table *routes = &program->tables[wn_root_of(program->carving)];
    const bool by_moves = program->measure.from != WN_ANY_LENGTH;
    wn_window met = {window.most, window.least};
    for (wn_finish at = {0}; by_moves && wn_next_finish(program, window, &at);)
        met =
            (wn_window){(int32_t)wn_min(met.least, at.moves), (int32_t)wn_max(met.most, at.moves)};
    *counts = (wn_counts){.least_moves = by_moves ? met.least : 0, .step = coding->step};
    if (!wn_numbers_make(&counts->numbers, program->run,
                         (uint64_t)wn_max(0, met.most - met.least) / (uint64_t)coding->step + 1,
                         routes->limbs + 1))
        return false;
    for (wn_finish at = {0};
         wn_next_finish(program, window, &at) && wn_spend(program->run, routes->limbs);)
        wn_number_add_multiple(
            wn_number(&counts->numbers,
                      (size_t)(at.moves - counts->least_moves) / (size_t)coding->step),
            wn_ways_of(routes, at.state, at.weight), routes->limbs, 1U + coding->is_reversible);
    return !wn_stopped(program->run);
}

bool wn_carving_count(wn_run *run, const wn_carving *carving, wn_measure measure, wn_window window,
                      uint64_t work_cap, wn_program *kept, wn_counts *counts) {
    WN_ASSERT(measure.counts);
    wn_program own, *program = kept ? kept : &own;
    const bool is_sure = wn_carving_work_is_sure(carving->graph.region, &carving->coding, measure);
    const double margin = is_sure ? 1 : MOST_OVERESTIMATE;
    return (work_cap < UINT64_MAX ||
            wn_run_has_room(run, wn_least_bytes(run, carving, measure) / margin)) &&
           wn_program_run(program, run, carving, measure, work_cap, kept) &&
           add_up(program, window, counts);
}
