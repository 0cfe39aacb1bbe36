#include "exact/carving/cost.h"

static const double MOTZKIN[WN_WIDEST_CLUSTER + 1] = {
    1,       1,       2,       4,       9,       21,      51,      127,     323,     835,
    2188,    5798,    15511,   41835,   113634,  310572,  853467,  2.36e6,  6.54e6,  1.82e7,
    5.09e7,  1.43e8,  4.01e8,  1.13e9,  3.19e9,  9.04e9,  2.57e10, 7.30e10, 2.08e11, 5.94e11,
    1.70e12, 4.86e12, 1.39e13, 4.00e13, 1.15e14, 3.31e14, 9.53e14, 2.75e15, 7.94e15, 2.29e16,
    6.64e16, 1.92e17, 5.57e17, 1.61e18, 4.68e18, 1.36e19, 3.95e19, 1.15e20, 3.34e20};

/* A state uses about two ports in three. So two states agree on a port with a chance of 4/9 + 1/9.
 * These are its powers. */
static const double AGREEMENT[WN_WIDEST_CLUSTER + 1] = {
    1,       0.56,    0.31,    0.17,    0.095,   0.053,   0.029,   0.016,   0.0091, 0.005,
    0.0028,  0.0016,  0.00086, 0.00048, 0.00027, 0.00015, 8.2e-5,  4.6e-5,  2.5e-5, 1.4e-5,
    7.8e-6,  4.4e-6,  2.4e-6,  1.3e-6,  7.5e-7,  4.2e-7,  2.3e-7,  1.3e-7,  7.1e-8, 4e-8,
    2.2e-8,  1.2e-8,  6.8e-9,  3.8e-9,  2.1e-9,  1.2e-9,  6.5e-10, 3.6e-10, 2e-10,  1.1e-10,
    6.2e-11, 3.4e-11, 1.9e-11, 1.1e-11, 5.9e-12, 3.3e-12, 1.8e-12, 1e-12,   5.6e-13};

/* In units of work: for each pair that is tried, each state of a half or a union, each word of
 * their terms, and each join. */
#define PER_PAIR 1.0
#define PER_HALF_STATE 2.0
#define PER_STATE 1.0
#define PER_WORD 0.1
#define PER_JOIN 200.0

/* On an open map, a count gains about four fifths of a bit with each cell. In a narrow window, the
 * routes differ in few places, and each term adds some 20 bits. */
#define JUNCTIONS_PER_LIMB 80.0
#define TERMS_PER_LIMB 3.0

double wn_states_of_width(int32_t width) {
    WN_ASSERT(width <= WN_WIDEST_CLUSTER);
    return MOTZKIN[width];
}

/* A free end inside a cluster leads to any one of its ports, if it has junctions enough. */
static wn_table_load with_free_ends(wn_table_load load, int32_t junctions,
                                    const wn_coding *coding) {
    const int32_t width = load.width;
    const double places = (double)wn_min(width, junctions);
    const double kinds = coding->free_ends == 2 && !coding->is_reversible ? 2 : 1;
    const double one = width < 1 ? 0 : kinds * places * MOTZKIN[width - 1];
    const double two =
        width < 2 || coding->free_ends < 2 ? 0 : places * (places - 1) / 2 * MOTZKIN[width - 2];
    const double all = MOTZKIN[width] + one + two;
    load.states *= all / MOTZKIN[width];
    load.with_all_ends = (coding->free_ends == 2 ? two : one) / all;
    load.with_one_of_two = coding->free_ends == 2 ? one / all : 0;
    return load;
}

/* A checkpoint may lie on any piece, either way round. An arrow may give a piece either direction.
 * Both are limited by the pieces, of which there is one for every three ports. */
static double growth_by_order(wn_cluster_extent extent) {
    double growth = 1;
    for (int32_t i = 0; i < extent.checkpoints && 3 * i < extent.width; i++)
        growth *= 1 + (double)(extent.width - 3 * i) / 3;
    for (int32_t i = 0; i < extent.arrows && i < extent.width; i++) growth *= 1.2;
    return growth;
}

wn_table_load wn_load_of(wn_cluster_extent extent, wn_measure measure, const wn_coding *coding) {
    double terms = (double)wn_min(measure.terms, 1 + extent.weight / 2);
    double limbs = extent.junctions * coding->branching / JUNCTIONS_PER_LIMB;
    if (measure.from != WN_ANY_LENGTH && limbs > terms / TERMS_PER_LIMB)
        limbs = terms / TERMS_PER_LIMB;
    wn_table_load load = {.width = extent.width,
                          .states = wn_states_of_width(extent.width) *
                                    (double)(1 + wn_min(extent.walls, coding->max_breaks)),
                          .words = measure.counts ? terms * (1 + limbs) : 1 + (terms - 1) / 64};
    if (extent.checkpoints | extent.arrows) load.states *= growth_by_order(extent);
    return coding->free_ends ? with_free_ends(load, extent.junctions, coding) : load;
}

double wn_join_work(const wn_table_load *first, const wn_table_load *second,
                    const wn_table_load *whole) {
    double pairs = first->states * second->states *
                   AGREEMENT[(first->width + second->width - whole->width) / 2];
    if (first->with_all_ends > 0 || second->with_all_ends > 0) {
        const double too_many =
            first->with_all_ends * (second->with_all_ends + second->with_one_of_two) +
            first->with_one_of_two * second->with_all_ends;
        pairs *= 1 - too_many;
    }
    return pairs * (PER_PAIR + first->words * second->words * PER_WORD) +
           (first->states + second->states) * PER_HALF_STATE +
           whole->states * (PER_STATE + whole->words * PER_WORD) + PER_JOIN;
}

double wn_union_work(const wn_carving *carving, wn_measure measure, int32_t cluster) {
    const wn_cluster *whole = &carving->clusters[cluster];
    const wn_cluster_extent extents[] = {carving->clusters[whole->halves[0]].extent,
                                         carving->clusters[whole->halves[1]].extent, whole->extent};
    wn_table_load loads[3];
    for (int i = 0; i < 3; i++) loads[i] = wn_load_of(extents[i], measure, &carving->coding);
    return wn_join_work(&loads[0], &loads[1], &loads[2]);
}

double wn_total_work(wn_run *run, const wn_carving *carving, wn_measure measure) {
    double work = 0;
    for (int32_t i = carving->graph.junction_count; i <= wn_root_of(carving) && wn_spend(run, 4);
         i++)
        work += wn_union_work(carving, measure, i);
    return work;
}

uint64_t wn_carving_work(wn_run *run, const wn_carving *carving, wn_measure measure) {
    double work = carving->slots ? wn_total_work(run, carving, measure) : 1e19;
    return work < 1e19 ? (uint64_t)work : UINT64_MAX;
}

bool wn_carving_work_is_sure(const wn_region *region, const wn_coding *coding, wn_measure measure) {
    return !region->max_breaks && !region->checkpoint_count && !coding->has_flow &&
           !region->fills && !measure.wanted.most;
}

/* Between a quarter and all of the estimated states of a wide cluster occur. Each is in fact held
 * twice, as it is made and as it is kept, which leaves a margin. */
double wn_least_bytes(wn_run *run, const wn_carving *carving, wn_measure measure) {
    double most = 0;
    for (int32_t i = 0; i <= wn_root_of(carving) && wn_spend(run, 2); i++) {
        wn_table_load load = wn_load_of(carving->clusters[i].extent, measure, &carving->coding);
        double bytes = load.states / 4 * (sizeof(wn_state) + load.words * sizeof(uint64_t));
        if (bytes > most) most = bytes;
    }
    return most;
}
