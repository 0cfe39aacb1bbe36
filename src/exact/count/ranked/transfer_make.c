/* Lists the operations of a transfer matrix. The recursion is no deeper than a word is long. */
#include "exact/count/ranked/ranked.h"

/* The pairs of plugs whose join changes a bracket on one side of the cell. */
enum { PAIRS = 3 };
static const wn_plug LEFTWARDS[PAIRS][2] = {
    {WN_CLOSES, WN_CLOSES}, {WN_CLOSES, WN_TO_END}, {WN_TO_END, WN_CLOSES}};
static const wn_plug RIGHTWARDS[PAIRS][2] = {
    {WN_OPENS, WN_OPENS}, {WN_OPENS, WN_TO_END}, {WN_TO_END, WN_OPENS}};

typedef struct maker {
    const wn_words *words;
    wn_transition step;
    wn_transfer *transfer;
    wn_run *run;
    /* For each place in the prefix that is being listed: its context, and the first rank there. */
    wn_word_context contexts[WN_LONGEST_WORD];
    uint64_t ranks[WN_LONGEST_WORD];
    /* For each group, the words that go on with each of the LEFTWARDS. */
    wn_word_span leftwards[WN_LONGEST_WORD / 2 + 1][3][PAIRS];
} maker;

/* Long runs are cut up, so that a stop is noticed soon. */
static bool append(const maker *m, wn_prefix_group *group, wn_action action, wn_word_span from,
                   uint64_t to) {
    enum { LONGEST_RUN = 1 << 12 };
    for (uint64_t done = 0; done < from.count; done += LONGEST_RUN) {
        wn_operation operation = {action, (uint32_t)(from.first + done), (uint32_t)(to + done),
                                  (uint32_t)wn_min(LONGEST_RUN, from.count - done)};
        if (!wn_spend(m->run, 12) || !WN_APPEND(m->run, &group->operations, operation))
            return false;
    }
    return true;
}

/* Adds the operation on the words that go on from `context` as `a` and `b` do up to `end`. */
static bool emit(const maker *m, wn_prefix_group *group, wn_action action, wn_word_context context,
                 uint64_t a, uint64_t b, int end) {
    return append(m, group, action, wn_words_span(m->words, context, a, end),
                  wn_words_span(m->words, context, b, end).first);
}

static bool emit_join(const maker *m, wn_prefix_group *group, wn_word_context context,
                      uint64_t plugs, int end) {
    return emit(m, group, WN_JOIN, context, plugs, wn_transition_apply(m->step, plugs).plugs[0],
                end);
}

/* A join that changes a bracket to the right of the cell: one operation for each way to go on up to
 * that bracket, which is the first to close below the depth `inside`. */
static bool emit_rightwards(const maker *m, wn_prefix_group *group, wn_word_context cell,
                            uint64_t plugs, wn_word_context context, int inside) {
    if (!wn_words_endings(m->words, context)) return true;
    if (context.depth < inside) return emit_join(m, group, cell, plugs, context.at);
    for (wn_plug plug = WN_UNUSED; plug <= WN_OPENS; plug++)
        if (!emit_rightwards(m, group, cell, wn_with_plug(plugs, context.at, plug),
                             wn_words_after(m->words, context, plug), inside))
            return false;
    return true;
}

static wn_word_context after_pair(const maker *m, wn_word_context cell, const wn_plug pair[2]) {
    wn_word_context between = wn_words_after(m->words, cell, pair[0]);
    if (!wn_words_endings(m->words, between)) return between;
    return wn_words_after(m->words, between, pair[1]);
}

static bool fill_group(maker *m, wn_prefix_group *group, wn_word_context cell) {
    int at = cell.at, end = at + 2;
    uint64_t both_ends = wn_plug_pair(at, WN_TO_END, WN_TO_END);
    bool ok = emit(m, group, WN_BEGIN, cell, 0, wn_plug_pair(at, WN_OPENS, WN_CLOSES), end) &&
              emit(m, group, WN_DROP, cell, both_ends, both_ends, end) &&
              emit_join(m, group, cell, wn_plug_pair(at, WN_CLOSES, WN_OPENS), end);
    for (wn_plug plug = WN_TO_END; ok && plug <= WN_OPENS; plug++)
        ok = emit(m, group, WN_PASS, cell, wn_plug_pair(at, plug, WN_UNUSED),
                  wn_plug_pair(at, WN_UNUSED, plug), end);
    for (int i = 0; ok && i < PAIRS; i++) {
        m->leftwards[cell.depth][cell.ends_left][i] =
            wn_words_span(m->words, cell, wn_plug_pair(at, LEFTWARDS[i][0], LEFTWARDS[i][1]), end);
        wn_word_context inside = after_pair(m, cell, RIGHTWARDS[i]);
        ok = emit_rightwards(m, group, cell, wn_plug_pair(at, RIGHTWARDS[i][0], RIGHTWARDS[i][1]),
                             inside, inside.depth);
    }
    return ok;
}

/* The new word is ranked only from the bracket that changed. */
static bool emit_leftwards(const maker *m, uint64_t plugs, wn_word_span from) {
    uint64_t joined = wn_transition_apply(m->step, plugs).plugs[0];
    int changed = wn_lowest_bit(plugs ^ joined) / 2;
    wn_word_span to = wn_words_span(m->words, m->contexts[changed], joined, m->step.at + 2);
    from.first += m->ranks[m->step.at];
    return append(m, &m->transfer->leftwards, WN_JOIN, from, m->ranks[changed] + to.first);
}

static bool add_prefix(maker *m, uint64_t plugs, wn_word_context cell) {
    wn_prefix_group *group = &m->transfer->groups[cell.depth][cell.ends_left];
    if (!group->prefixes.count && !fill_group(m, group, cell)) return false;
    if (!wn_spend(m->run, 8) || !WN_APPEND(m->run, &group->prefixes, (uint32_t)m->ranks[cell.at]))
        return false;
    for (int i = 0; i < PAIRS; i++) {
        wn_word_span from = m->leftwards[cell.depth][cell.ends_left][i];
        uint64_t pair = wn_plug_pair(cell.at, LEFTWARDS[i][0], LEFTWARDS[i][1]);
        if (from.count && !emit_leftwards(m, plugs | pair, from)) return false;
    }
    return true;
}

static bool add_prefixes(maker *m, uint64_t plugs, int at) {
    const wn_word_context context = m->contexts[at];
    if (at == m->step.at) return add_prefix(m, plugs, context);
    for (wn_plug plug = WN_UNUSED; plug <= WN_OPENS; plug++) {
        wn_word_context next = wn_words_after(m->words, context, plug);
        if (!wn_words_endings(m->words, next)) continue;
        m->contexts[at + 1] = next;
        m->ranks[at + 1] = m->ranks[at] + wn_words_before(m->words, context, plug);
        if (!add_prefixes(m, wn_with_plug(plugs, at, plug), at + 1)) return false;
    }
    return true;
}

wn_transfer *wn_transfer_make(const wn_words *words, int at, wn_run *run) {
    wn_transfer *transfer = wn_take_zeroed(run, 1, sizeof *transfer);
    maker m = {words,
               {.at = (uint8_t)at, .inputs = 2, .outputs = 2},
               transfer,
               run,
               .contexts = {wn_words_start(words)}};
    return transfer && add_prefixes(&m, 0, 0) ? transfer : NULL;
}
