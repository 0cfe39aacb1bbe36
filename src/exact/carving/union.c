/* The table of a union of two clusters. The terms of a state are a polynomial in the weight. Each
 * pair that makes the state adds the product of its two polynomials. For bits, adding is "or". */
#include <string.h>

#include "exact/carving/table.h"
#include "exact/shared/sumset.h"

typedef struct maker {
    wn_program *program;
    const wn_table *halves[2];
    int large; /* the half with more words for each state */
    wn_table *table;
    wn_value_range useful;
    int64_t terms[3]; /* for counts: of the large half, the small one and the union */
} maker;

/* Moves the terms up, when a state is reached with less weight than before. */
static void raise_terms(const maker *m, uint64_t *terms, int64_t by) {
    const int64_t words = m->table->words;
    uint64_t *before = m->program->spare.items;
    memcpy(before, terms, (size_t)words * sizeof *terms);
    memset(terms, 0, (size_t)words * sizeof *terms);
    wn_or_shifted((wn_bit_set){terms, words}, (wn_bit_set){before, words},
                  m->program->measure.counts ? by * 64 * m->table->limbs : by);
}

static bool add_bits(const maker *m, uint64_t *terms, const wn_pair *pair, int64_t shift) {
    const wn_table *large = m->halves[m->large], *small = m->halves[!m->large];
    return wn_add_sums(m->program->run, (wn_bit_set){terms, m->table->words},
                       (wn_bit_set){wn_terms_of(large, pair->of[m->large]), large->words},
                       (wn_bit_set){wn_terms_of(small, pair->of[!m->large]), small->words}, shift,
                       m->program->spare.items);
}

/* For so many terms in a row, of which the large half's use `limbs`. */
WN_INLINE void add_multiples(const maker *m, uint64_t *to, const uint64_t *numbers, int64_t count,
                             size_t limbs, uint64_t digit) {
    const size_t to_limbs = m->table->limbs, from_limbs = m->halves[m->large]->limbs;
    for (; count--; to += to_limbs, numbers += from_limbs)
        wn_number_add_multiple(to, numbers, limbs, digit);
}

static bool add_counts(const maker *m, uint64_t *terms, const wn_pair *pair, int64_t shift) {
    const wn_table *large = m->halves[m->large], *small = m->halves[!m->large];
    const size_t limbs = m->table->limbs;
    const size_t large_limbs = wn_words_for(large->bits), small_limbs = wn_words_for(small->bits);
    const uint64_t *source = wn_terms_of(large, pair->of[m->large]);
    const uint64_t *factor = wn_terms_of(small, pair->of[!m->large]);
    /* The useful terms of the product, which begins at term `shift` of the state. */
    const int64_t first = (int64_t)m->useful.least - pair->made.value;
    const int64_t end = wn_min(m->terms[2] - shift, (int64_t)m->useful.most - pair->made.value + 1);
    for (int64_t k = 0; k < wn_min(end, m->terms[1]); k++) {
        const int64_t from = wn_max(0, first - k), count = wn_min(end - k, m->terms[0]) - from;
        for (size_t place = 0; count > 0 && place < small_limbs; place++) {
            const uint64_t digit = factor[(size_t)k * small->limbs + place];
            if (!digit) continue;
            uint64_t *to = terms + (size_t)(shift + k + from) * limbs + place;
            const uint64_t *numbers = source + (size_t)from * large->limbs;
            if (large_limbs == 1) add_multiples(m, to, numbers, count, 1, digit);
            else add_multiples(m, to, numbers, count, large_limbs, digit);
            if (!wn_spend(m->program->run, 1 + (uint64_t)count * large->limbs / 2)) return false;
        }
    }
    return true;
}

/* The usual count: all lengths together, and a small half of one limb. */
WN_INLINE bool add_totals(const maker *m, uint64_t *terms, const wn_pair *pairs,
                          const uint32_t *numbers, size_t count, size_t large_limbs) {
    const wn_table large = *m->halves[m->large], small = *m->halves[!m->large];
    const size_t limbs = m->table->limbs;
    const int side = m->large;
    for (size_t i = 0; i < count; i++)
        wn_number_add_multiple(terms + numbers[i] * limbs, wn_terms_of(&large, pairs[i].of[side]),
                               large_limbs, *wn_terms_of(&small, pairs[i].of[!side]));
    return wn_spend(m->program->run, count * (1 + limbs / 2));
}

/* Adds a pair's product to the terms of the state that it makes. */
WN_INLINE bool add_terms(const maker *m, uint64_t *terms, const wn_pair *pair, int64_t shift) {
    if (shift < 0) raise_terms(m, terms, -shift);
    shift = wn_max(shift, 0);
    return m->program->measure.counts ? add_counts(m, terms, pair, shift)
                                      : add_bits(m, terms, pair, shift);
}

/* The tables outgrow the cache, so each loop fetches what the next one needs. */
static bool take_pairs(void *context, const wn_pair *pairs, size_t count) {
    const maker *m = context;
    wn_program *program = m->program;
    const size_t words = m->table->words, before = program->made.states.count;
    if (!wn_states_reserve(program->run, &program->made, count + 1) ||
        !WN_RESERVE(program->run, &program->made_terms, count * words + 1))
        return false;
    wn_state_set made = program->made;
    uint64_t *const terms = program->made_terms.items, hashes[WN_BATCH];
    uint32_t numbers[WN_BATCH];
    int32_t shifts[WN_BATCH];
    for (size_t i = 0; i < count; i++) {
        hashes[i] = wn_state_hash(&pairs[i].made);
        __builtin_prefetch(&made.index.items[wn_states_home(&made, hashes[i])]);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t item = made.index.items[wn_states_home(&made, hashes[i])];
        wn_fetch_ahead(made.states.items, (((int64_t)item & (int64_t)(made.index.count - 1)) - 1) *
                                              (int64_t)sizeof(wn_state));
    }
    for (size_t i = 0; i < count; i++) {
        numbers[i] = wn_states_add_hashed(&made, &pairs[i].made, hashes[i]);
        int32_t *least = &made.states.items[numbers[i]].value;
        shifts[i] = pairs[i].made.value - *least;
        *least = (int32_t)wn_min(*least, pairs[i].made.value);
        __builtin_prefetch(terms + numbers[i] * words);
    }
    program->made = made;
    program->made_terms.count = made.states.count * words;
    memset(terms + before * words, 0, (made.states.count - before) * words * sizeof *terms);
    if (program->measure.from == WN_ANY_LENGTH && m->halves[!m->large]->bits <= 64) {
        const size_t limbs = wn_words_for(m->halves[m->large]->bits);
        return limbs == 1 ? add_totals(m, terms, pairs, numbers, count, 1)
                          : add_totals(m, terms, pairs, numbers, count, limbs);
    }
    for (size_t i = 0; words && i < count; i++)
        if (!add_terms(m, terms + numbers[i] * words, &pairs[i], shifts[i])) return false;
    return true;
}

/* A count is a sum of products of one number from each half. There are no more products than pairs
 * of numbers, which bounds its bits. */
static bool choose_size(const maker *m, wn_cluster_extent extent) {
    const wn_measure measure = m->program->measure;
    const uint64_t terms = (uint64_t)wn_min(measure.terms, (int64_t)extent.weight + 1);
    uint64_t words = measure.terms > 1 ? wn_words_for((int64_t)terms) : 0, limbs = 1;
    if (measure.counts) {
        int64_t bits = 0;
        for (int side = 0; side < 2; side++) {
            const wn_table *half = m->halves[side];
            uint64_t numbers = (uint64_t)half->count * (half->words / half->limbs);
            bits += half->bits + wn_highest_bit(numbers | 1) + 1;
        }
        limbs = wn_words_for(bits);
        words = terms * limbs;
    }
    if (words > UINT32_MAX / 256) wn_run_give_up(m->program->run, NULL);
    *m->table = (wn_table){.words = (uint32_t)words, .limbs = (uint32_t)limbs};
    return !wn_stopped(m->program->run) &&
           WN_RESERVE(m->program->run, &m->program->spare, m->table->words);
}

/* Copies the states out of the scratch, and measures the largest count. */
static bool keep(wn_program *program, wn_table *table) {
    const uint32_t count = (uint32_t)program->made.states.count;
    if (!wn_table_take(program->run, table, count)) return false;
    table->count = count;
    uint64_t top = 1;
    size_t top_limb = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!wn_spend(program->run, 1 + table->words / 2)) return false;
        table->states[i] = program->made.states.items[i];
        if (!table->words) continue;
        const uint64_t *terms = program->made_terms.items + (size_t)i * table->words;
        memcpy(wn_terms_of(table, i), terms, table->words * sizeof *terms);
        for (size_t at = 0; program->measure.counts && at < table->words; at += table->limbs) {
            for (size_t limb = top_limb + 1; limb < table->limbs; limb++)
                if (terms[at + limb]) top_limb = limb, top = 0;
            top |= terms[at + top_limb];
        }
    }
    table->bits = (uint32_t)(64 * top_limb) + (uint32_t)wn_highest_bit(top) + 1;
    return true;
}

bool wn_tabulate_union(wn_program *program, int32_t cluster) {
    const wn_cluster *whole = &program->carving->clusters[cluster];
    wn_table *tables = program->tables;
    maker m = {program,
               {&tables[whole->halves[0]], &tables[whole->halves[1]]},
               0,
               &tables[cluster],
               .useful = wn_useful_values(program, cluster)};
    m.large = m.halves[1]->words > m.halves[0]->words;
    wn_states_clear(&program->made);
    program->made_terms.count = 0;
    size_t likely = (size_t)wn_max(m.halves[0]->count, m.halves[1]->count);
    if (!choose_size(&m, whole->extent)) return false;
    for (int i = 0; i < 3; i++) m.terms[i] = wn_terms_in(i < 2 ? m.halves[m.large ^ i] : m.table);
    return wn_states_reserve(program->run, &program->made, likely + 1) &&
           wn_join(program, cluster, NULL, take_pairs, &m) && keep(program, m.table);
}
