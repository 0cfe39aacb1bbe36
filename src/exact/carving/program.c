/* Makes the tables from the junctions up, and reads lengths and counts off the last one.
 *
 * Larger halves go first, so few tables wait in memory. A route is traced from the top down, and
 * needs every table again. On a long map they would take too much memory, so it keeps only the
 * square root of their number, such as 30 of 900, and makes those between a second time. */
#include "exact/carving/cost.h"
#include "exact/carving/table.h"
#include "exact/shared/sumset.h"

enum { BYTES_KEPT_FREELY = 4 << 20, LEAST_SPACING = 8, BYTES_PER_BLOCK = 128 };

bool wn_table_take(wn_run *run, wn_table *table, size_t count) {
    table->states = wn_take(run, count, sizeof(wn_state) + table->words * sizeof(uint64_t));
    if (table->states) table->terms = (uint64_t *)(table->states + count);
    return table->states != NULL;
}

void wn_program_drop(wn_program *program, int32_t cluster) {
    wn_release(program->run, program->tables[cluster].states);
    program->tables[cluster].states = NULL;
}

static uint64_t bytes_of(const wn_table *table) {
    return BYTES_PER_BLOCK + table->count * (sizeof(wn_state) + table->words * UINT64_C(8));
}

/* Once a union is made: drops the table of a half, unless a route is better served by keeping it.
 */
static void retire(wn_program *program, int32_t cluster, int32_t half) {
    uint64_t *redone = program->redone;
    if (redone) {
        uint64_t bytes = bytes_of(&program->tables[half]);
        program->largest = (uint64_t)wn_max(program->largest, bytes);
        redone[half] += bytes;
        if (program->kept < BYTES_KEPT_FREELY ||
            redone[half] / program->largest >= program->spacing) {
            program->kept += bytes;
            return;
        }
        redone[cluster] += redone[half];
    }
    wn_program_drop(program, half);
}

/* A count shows its progress, in which each union has a share by its estimated work. */
static bool tabulate_union(wn_program *program, int32_t cluster) {
    if (!program->measure.counts) return wn_tabulate_union(program, cluster);
    const double before = program->work_done;
    program->work_done += wn_union_work(program->carving, program->measure, cluster);
    const wn_share outer =
        wn_share_begin(program->run, before / program->work, program->work_done / program->work);
    const bool done = wn_tabulate_union(program, cluster);
    wn_share_end(program->run, outer);
    return done;
}

/* Makes a table, and first those that it takes and that are not in memory. */
static bool tabulate(wn_program *program, int32_t top, bool is_first_time) {
    const wn_carving *carving = program->carving;
    const wn_table *tables = program->tables;
    if (!tables[top].states && !WN_APPEND(program->run, &program->pending, top)) return false;
    while (program->pending.count) {
        int32_t cluster = program->pending.items[program->pending.count - 1];
        const int32_t *halves = carving->clusters[cluster].halves;
        bool is_union = cluster >= carving->graph.junction_count;
        if (is_union && !(tables[halves[0]].states && tables[halves[1]].states)) {
            int32_t missing = halves[tables[halves[0]].states != NULL];
            if (!wn_spend(program->run, 4) || !WN_APPEND(program->run, &program->pending, missing))
                return false;
            continue;
        }
        program->pending.count--;
        if (!(is_union ? tabulate_union : wn_tabulate_junction)(program, cluster)) return false;
        for (int side = 0; side < 2 && is_union && is_first_time; side++)
            retire(program, cluster, halves[side]);
    }
    return true;
}

bool wn_program_restore(wn_program *program, int32_t cluster) {
    return tabulate(program, cluster, false);
}

/* The square root of how many of the largest table all of them would make; 0 if that is small. */
static uint64_t spacing_for(wn_run *run, const wn_carving *carving) {
    double all = 0, largest = 0;
    for (int32_t cluster = 0; cluster <= wn_root_of(carving) && wn_spend(run, 1); cluster++) {
        double states = wn_states_of_width(carving->clusters[cluster].extent.width);
        all += states;
        if (states > largest) largest = states;
    }
    uint64_t spacing = 1;
    while ((double)(spacing * spacing) * largest < all) spacing++;
    return spacing < LEAST_SPACING ? 0 : spacing;
}

bool wn_program_run(wn_program *program, wn_run *run, const wn_carving *carving, wn_measure measure,
                    uint64_t work_cap, bool for_route) {
    WN_ASSERT(carving->slots && measure.terms > 0);
    WN_ASSERT(measure.from != WN_ANY_LENGTH || (measure.counts && measure.terms == 1));
    const size_t count = (size_t)wn_root_of(carving) + 1;
    *program = (wn_program){.run = run,
                            .carving = carving,
                            .measure = measure,
                            .deadline = wn_work_deadline(run, work_cap),
                            .tables = wn_take_zeroed(run, count, sizeof(wn_table))};
    if (measure.counts) program->work = wn_total_work(run, carving, measure);
    if (for_route) {
        program->redone = wn_take_zeroed(run, count, sizeof *program->redone);
        program->spacing = spacing_for(run, carving);
    }
    return !wn_stopped(run) && tabulate(program, wn_root_of(carving), true);
}

bool wn_carving_lengths(wn_run *run, const wn_carving *carving, wn_measure measure,
                        uint64_t work_cap, wn_length_set *lengths) {
    WN_ASSERT(!measure.counts);
    wn_program program;
    if (!wn_program_run(&program, run, carving, measure, work_cap, false)) return false;
    const wn_table *routes = &program.tables[wn_root_of(carving)];
    const int64_t terms = wn_max(1, 64 * (int64_t)routes->words);
    for (uint32_t i = 0; i < routes->count; i++)
        for (int64_t term = 0; term < terms; term++) {
            int64_t weight = routes->states[i].value + term;
            if (!wn_spend(run, 2)) return false;
            if (!wn_reaches(routes, i, weight)) continue;
            int32_t moves = wn_moves_of_weight(&program, weight);
            wn_set_add(lengths, moves, moves);
        }
    return true;
}

bool wn_carving_count(wn_run *run, const wn_carving *carving, wn_measure measure,
                      wn_numbers *counts, int64_t *least_moves) {
    WN_ASSERT(measure.counts && measure.from != WN_FROM_LONGEST);
    wn_program program;
    if (!wn_run_has_room(run, wn_least_bytes(run, carving, measure)) ||
        !wn_program_run(&program, run, carving, measure, UINT64_MAX, false))
        return false;
    const wn_table *routes = &program.tables[wn_root_of(carving)];
    WN_ASSERT(routes->count == 1);
    *counts = (wn_numbers){routes->terms, routes->words / routes->limbs, routes->limbs};
    *least_moves = measure.from ? wn_moves_of_weight(&program, routes->states[0].value) : 0;
    return true;
}
