/* Finds the name that a misspelt word was meant to be. */
#include <string.h>

#include "base/span.h"
#include "wend/setting.h"

enum { LONGEST_WORD = 32 };

static int lower_case(char byte) { return wn_is_letter((uint8_t)byte) ? byte | 32 : byte; }

/* Counts insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(const char *a, size_t a_size, const char *b, size_t b_size) {
    int64_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_size; i++)
        for (size_t j = 0; j <= b_size; j++) {
            edits[i][j] = (int64_t)(i + j);
            if (i == 0 || j == 0) continue;
            int64_t best = edits[i - 1][j - 1] + (lower_case(a[i - 1]) != b[j - 1]);
            best = wn_min(best, wn_min(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = wn_min(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return (int)edits[a_size][b_size];
}

const char *wend_suggest(const char *word, const char *name, const char *best) {
    if (!word || !name) return best;
    size_t word_size = strlen(word), name_size = strlen(name);
    if (word_size > LONGEST_WORD || name_size > LONGEST_WORD) return best;
    int distance = edit_distance(word, word_size, name, name_size);
    bool overlaps = word_size >= 3 && name_size >= 3 && (strstr(name, word) || strstr(word, name));
    if (distance > (word_size > 5 ? 2 : 1) && !overlaps) return best;
    bool has_best = best && strlen(best) <= LONGEST_WORD;
    return has_best && edit_distance(word, word_size, best, strlen(best)) <= distance ? best : name;
}
