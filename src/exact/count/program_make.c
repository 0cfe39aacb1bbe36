/* Lists the operations. The recursion is no deeper than a word is long. */
#include "exact/count/program.h"

typedef struct maker {
    const wn_words *words;
    wn_step step;
    wn_program *program;
    wn_run *run;
} maker;

static uint64_t pair_at(int at, wn_plug left, wn_plug right) {
    return wn_with_plug(wn_with_plug(0, at, left), at + 1, right);
}

/* Adds the operation on the words that go on from `context` as `a` and `b` do up to `end`. Long
 * runs are cut up, so that a stop is noticed soon. */
static bool emit(const maker *m, wn_group *group, wn_action action, wn_context context, uint64_t a,
                 uint64_t b, int end) {
    enum { LONGEST_RUN = 1 << 12 };
    wn_span from = wn_words_span(m->words, context, a, end);
    uint64_t to = from.count ? wn_words_span(m->words, context, b, end).first : 0;
    for (uint64_t done = 0; done < from.count; done += LONGEST_RUN) {
        wn_operation *all = wn_grow(m->run, group->operations, &group->operation_capacity,
                                    group->operation_count + 1, sizeof *all);
        if (!all || !wn_spend(m->run, 2 * (uint64_t)(end - context.at))) return false;
        group->operations = all;
        all[group->operation_count++] =
            (wn_operation){action, (uint32_t)(from.first + done), (uint32_t)(to + done),
                           (uint32_t)wn_min(LONGEST_RUN, from.count - done)};
    }
    return true;
}

static bool emit_join(const maker *m, wn_group *group, wn_context context, uint64_t plugs,
                      int end) {
    return emit(m, group, WN_JOIN, context, plugs, wn_step_apply(m->step, plugs).plugs[0], end);
}

/* A join that changes a bracket to the right of the cell: one operation for each way to go on up to
 * that bracket, which is the first to close below the depth `inside`. */
static bool emit_rightwards(const maker *m, wn_group *group, wn_context cell, uint64_t plugs,
                            wn_context context, int inside) {
    if (!wn_words_endings(m->words, context)) return true;
    if (context.depth < inside) return emit_join(m, group, cell, plugs, context.at);
    for (wn_plug plug = WN_UNUSED; plug <= WN_OPENS; plug++)
        if (!emit_rightwards(m, group, cell, wn_with_plug(plugs, context.at, plug),
                             wn_words_after(m->words, context, plug), inside))
            return false;
    return true;
}

static wn_context after_pair(const maker *m, wn_context cell, const wn_plug pair[2]) {
    wn_context between = wn_words_after(m->words, cell, pair[0]);
    if (!wn_words_endings(m->words, between)) return between;
    return wn_words_after(m->words, between, pair[1]);
}

static bool fill_group(const maker *m, wn_group *group, wn_context cell) {
    static const wn_plug rightwards[][2] = {
        {WN_OPENS, WN_OPENS}, {WN_OPENS, WN_TO_END}, {WN_TO_END, WN_OPENS}};
    int at = cell.at, end = at + 2;
    uint64_t both_ends = pair_at(at, WN_TO_END, WN_TO_END);
    bool ok = emit(m, group, WN_BEGIN, cell, 0, pair_at(at, WN_OPENS, WN_CLOSES), end) &&
              emit(m, group, WN_DROP, cell, both_ends, both_ends, end) &&
              emit_join(m, group, cell, pair_at(at, WN_CLOSES, WN_OPENS), end);
    for (wn_plug plug = WN_TO_END; ok && plug <= WN_OPENS; plug++)
        ok = emit(m, group, WN_PASS, cell, pair_at(at, plug, WN_UNUSED),
                  pair_at(at, WN_UNUSED, plug), end);
    for (size_t i = 0; ok && i < WN_COUNT_OF(rightwards); i++) {
        wn_context inside = after_pair(m, cell, rightwards[i]);
        ok = emit_rightwards(m, group, cell, pair_at(at, rightwards[i][0], rightwards[i][1]),
                             inside, inside.depth);
    }
    return ok;
}

static bool add_prefix(const maker *m, uint64_t plugs, wn_context cell, uint64_t rank) {
    static const wn_plug leftwards[][2] = {
        {WN_CLOSES, WN_CLOSES}, {WN_CLOSES, WN_TO_END}, {WN_TO_END, WN_CLOSES}};
    wn_group *group = &m->program->groups[cell.depth][cell.ends_left];
    if (!group->prefix_count && !fill_group(m, group, cell)) return false;
    uint32_t *all = wn_grow(m->run, group->prefixes, &group->prefix_capacity,
                            group->prefix_count + 1, sizeof *all);
    if (!all || !wn_spend(m->run, 8)) return false;
    group->prefixes = all;
    all[group->prefix_count++] = (uint32_t)rank;
    for (size_t i = 0; i < WN_COUNT_OF(leftwards); i++)
        if (wn_words_endings(m->words, after_pair(m, cell, leftwards[i])) &&
            !emit_join(m, &m->program->leftwards, wn_words_start(m->words),
                       plugs | pair_at(cell.at, leftwards[i][0], leftwards[i][1]), cell.at + 2))
            return false;
    return true;
}

static bool add_prefixes(const maker *m, uint64_t plugs, wn_context context, uint64_t rank) {
    if (context.at == m->step.at) return add_prefix(m, plugs, context, rank);
    for (wn_plug plug = WN_UNUSED; plug <= WN_OPENS; plug++) {
        wn_context next = wn_words_after(m->words, context, plug);
        uint64_t endings = wn_words_endings(m->words, next);
        if (endings && !add_prefixes(m, wn_with_plug(plugs, context.at, plug), next, rank))
            return false;
        rank += endings;
    }
    return true;
}

wn_program *wn_program_make(const wn_words *words, int at, wn_run *run) {
    wn_program *program = wn_take_zeroed(run, 1, sizeof *program);
    maker m = {words, {.at = (uint8_t)at, .inputs = 2, .outputs = 2}, program, run};
    return program && add_prefixes(&m, 0, wn_words_start(words), 0) ? program : NULL;
}
