#include "spelling.h"

#include <ctype.h>
#include <string.h>

#include "base/bits.h"

enum { LONGEST_WORD = 32 };

/* Insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(const char *a, size_t a_size, const char *b, size_t b_size) {
    int64_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_size; i++)
        for (size_t j = 0; j <= b_size; j++) {
            edits[i][j] = (int64_t)(i + j);
            if (i == 0 || j == 0) continue;
            int64_t best = edits[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != b[j - 1]);
            best = wn_min(best, wn_min(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = wn_min(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return (int)edits[a_size][b_size];
}

void near_miss_try(near_miss *miss, const char *name) {
    size_t word_size = strlen(miss->word);
    size_t name_size = strlen(name);
    if (word_size > LONGEST_WORD || name_size > LONGEST_WORD) return;
    int distance = edit_distance(miss->word, word_size, name, name_size);
    bool overlaps =
        word_size >= 3 && name_size >= 3 && (strstr(name, miss->word) || strstr(miss->word, name));
    if (distance > (word_size > 5 ? 2 : 1) && !overlaps) return;
    if (miss->best && miss->distance <= distance) return;
    miss->best = name;
    miss->distance = distance;
}
