/* Makes the tables from the junctions up.
 *
 * Larger halves go first, so few tables wait in memory. A route is traced from the top down, and
 * needs every table again. On a long map they would take too much memory, so it keeps only the
 * square root of their number, such as 30 of 900, and makes those between a second time. */
#include "exact/carving/cost.h"
#include "exact/carving/table.h"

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

/* A route can gain no more weight than lies outside the cluster. */
wn_value_range wn_useful_values(const wn_program *program, int32_t cluster) {
    const wn_carving *carving = program->carving;
    const wn_region *region = carving->graph.region;
    const wn_measure measure = program->measure;
    if (!measure.wanted.most) return (wn_value_range){INT32_MIN, INT32_MAX};
    const int32_t outside = carving->clusters[wn_root_of(carving)].extent.weight -
                            carving->clusters[cluster].extent.weight;
    const int32_t least =
        (int32_t)wn_weight_of_moves(&carving->coding, region, measure.wanted.least) - outside;
    const int32_t most = (int32_t)wn_weight_of_moves(&carving->coding, region, measure.wanted.most);
    return measure.from == WN_FROM_SHORTEST ? (wn_value_range){least, most}
                                            : (wn_value_range){-most, -least};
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
            program->tables[half].is_kept = true;
            return;
        }
        redone[cluster] += redone[half];
    }
    wn_program_drop(program, half);
}

/* A count shows its progress, in which each union has a share by its estimated work. */
static bool tabulate_union(wn_program *program, int32_t cluster) {
    if (program->work == 0) return wn_tabulate_union(program, cluster);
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
    if (wn_stopped(run) || !tabulate(program, wn_root_of(carving), true)) return false;
    program->tables[wn_root_of(carving)].is_kept = true;
    program->deadline = UINT64_MAX; /* the cap is met, and any route is now sure to come */
    program->work = 0;
    return true;
}
