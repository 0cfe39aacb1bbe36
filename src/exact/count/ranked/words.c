#include "exact/count/ranked/words.h"

typedef enum letter { END = 1, CLOSES, OPENS } letter;

/* What an edit gives where it does not apply. No word begins with a closing bracket. */
enum { NO_WORD = CLOSES };

/* What it gives when the two ends meet: the empty word. */
enum { WHOLE_ROUTE = 0 };

static double binomial(int n, int k) {
    double ways = k >= 0;
    for (int i = 1; i <= k; i++) ways = ways * (n - k + i) / i;
    return ways;
}

/* Where no E is nested, an E is an opening bracket that is never closed: the ballot numbers. */
void wn_words_count(wn_grammar grammar, int longest, double *counts) {
    for (int length = 0; length <= longest; length++) {
        int pairs = (length - grammar.ends) / 2;
        if (length < grammar.ends || (length - grammar.ends) % 2) counts[length] = 0;
        else if (!grammar.nested)
            counts[length] = binomial(length, pairs) - binomial(length, pairs - 1);
        else
            counts[length] =
                binomial(length, grammar.ends) * binomial(2 * pairs, pairs) / (pairs + 1);
    }
    if (grammar.ends == 2) counts[0] = 1;
}

double wn_count_states(const double *word_counts, int cols, int most_used) {
    double states = 0, patterns = 1;
    for (int used = 0; used <= cols && used <= most_used; used++) {
        states += patterns * word_counts[used];
        patterns = patterns * (cols - used) / (used + 1);
    }
    return states;
}

typedef struct lister {
    bool nested;
    uint64_t *next;
    wn_run *run;
} lister;

/* Writes the letters from the last to the first, so the words come out ascending. */
static void list_words(lister *l, uint64_t tail, int missing, int depth, int ends) {
    if (depth + ends > missing || !wn_spend(l->run, 2)) return;
    if (!missing) {
        *l->next++ = tail;
        return;
    }
    if (ends && (l->nested || !depth)) list_words(l, tail << 2 | END, missing - 1, depth, ends - 1);
    list_words(l, tail << 2 | CLOSES, missing - 1, depth + 1, ends);
    if (depth) list_words(l, tail << 2 | OPENS, missing - 1, depth - 1, ends);
}

bool wn_words_list(wn_words *words, wn_grammar grammar, int longest, wn_run *run) {
    WN_ASSERT(longest <= WN_LONGEST_WORD && grammar.ends <= 2);
    *words = (wn_words){0};
    double counts[WN_LONGEST_WORD + 1];
    wn_words_count(grammar, longest, counts);
    size_t total = 0;
    for (int length = 0; length <= longest; length++)
        total += words->count[length] = (uint32_t)counts[length];
    lister l = {grammar.nested, wn_take(run, total, sizeof *l.next), run};
    for (int length = 0; length <= longest && !wn_stopped(run); length++) {
        words->list[length] = l.next;
        if (!words->count[length]) continue;
        list_words(&l, 0, length, 0, length ? grammar.ends : 0);
        WN_ASSERT(wn_stopped(run) || l.next == words->list[length] + words->count[length]);
    }
    return !wn_stopped(run);
}

static letter letter_at(uint64_t word, int place) { return (letter)(word >> 2 * place & 3); }

/* Puts `added` letters in the place of `removed` ones. */
static uint64_t splice(uint64_t word, int place, int removed, uint64_t letters, int added) {
    uint64_t after = word >> 2 * (place + removed);
    return (word & wn_low_bits(2 * place)) | (letters | after << 2 * added) << 2 * place;
}

/* Gives the other bracket of the pair at `place` a new letter. */
static uint64_t with_partner(uint64_t word, int place, letter new_letter) {
    static const int depth_change[] = {[CLOSES] = -1, [OPENS] = 1};
    int direction = depth_change[letter_at(word, place)];
    for (int depth = direction; depth;) {
        place += direction;
        depth += depth_change[letter_at(word, place)];
    }
    return splice(word, place, 1, new_letter, 1);
}

static uint64_t join_two(uint64_t word, int place) {
    letter left = letter_at(word, place), right = letter_at(word, place + 1);
    if (left == OPENS && right == CLOSES) return NO_WORD;
    if (left == END && right == END) return WHOLE_ROUTE;
    if (left == END || (left == OPENS && right == OPENS))
        word = with_partner(word, place + 1, left);
    else if (right == END || right == CLOSES) word = with_partner(word, place, right);
    return splice(word, place, 2, 0, 0);
}

static uint64_t edited(wn_edit edit, uint64_t word, int place) {
    if (edit == WN_INSERT_PAIR) return splice(word, place, 0, OPENS | CLOSES << 2, 2);
    if (edit == WN_JOIN_TWO) return join_two(word, place);
    if (edit == WN_INSERT_END) return splice(word, place, 0, END, 1);
    if (letter_at(word, place) == END) return WHOLE_ROUTE;
    return splice(with_partner(word, place, END), place, 1, 0, 0);
}

/* The place of the last word in the list that is not above this one, or else 0. */
static uint32_t find(const uint64_t *list, uint32_t count, uint64_t word) {
    uint32_t first = 0;
    for (; count > 1; count -= count / 2) first += list[first + count / 2] <= word ? count / 2 : 0;
    return first;
}

/* A result is left out unless it is a word of the expected length. So the ends meet only when no
 * other piece is left, and no piece is added to a whole route, as that would lack its two E. */
wn_rank_map *wn_words_map(const wn_words *from, const wn_words *to, wn_edit edit, int most_others,
                          wn_run *run) {
    const int removed = edit == WN_JOIN_TWO ? 2 : edit == WN_STOP_AT_END;
    const int added = edit == WN_INSERT_PAIR ? 2 : edit == WN_INSERT_END;
    size_t most_pairs = 0;
    for (int others = 0; others <= most_others; others++)
        most_pairs += (size_t)(others + 1) * from->count[others + removed];
    const size_t map_count = wn_map_index(most_others + 1, 0);
    wn_rank_map *maps = wn_take(run, map_count, sizeof *maps);
    wn_rank_pair *next = maps ? wn_take(run, most_pairs, sizeof *next) : NULL;
    if (!next) return NULL;
    for (int others = 0; others <= most_others; others++) {
        const uint64_t *words = from->list[others + removed], *results = to->list[others + added];
        const uint32_t result_count = to->count[others + added];
        for (int place = 0; place <= others; place++) {
            const wn_rank_pair *first = next;
            for (uint32_t rank = 0; result_count && rank < from->count[others + removed]; rank++) {
                if (!wn_spend(run, 8)) return NULL;
                uint64_t result = edited(edit, words[rank], place);
                *next = (wn_rank_pair){rank, find(results, result_count, result)};
                next += results[next->to] == result;
            }
            maps[wn_map_index(others, place)] = (wn_rank_map){first, (size_t)(next - first)};
        }
    }
    return maps;
}
