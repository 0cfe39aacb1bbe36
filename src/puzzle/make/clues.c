/* Takes away the clues that a level does not need. */
#include <string.h>

#include "puzzle/make/maker.h"

/* A clue may take far more guesses to judge than the level takes to solve. */
enum { LEAST_PATIENCE = 3000, PATIENCE_PER_GUESS = 10 };

static void shuffle(wn_maker *maker, int16_t *places, int count) {
    for (int i = count - 1; i > 0; i--) {
        int other = wn_random_below(&maker->random, i + 1);
        int16_t place = places[other];
        places[other] = places[i];
        places[i] = place;
    }
}

/* The checkpoints and then the walls, each in a random order. Returns how many there are. */
static int list_clues(wn_maker *maker, const wn_draft *draft, int16_t *clues) {
    int count = draft->checkpoint_count;
    memcpy(clues, draft->checkpoints, (size_t)count * sizeof *clues);
    shuffle(maker, clues, count);
    for (int place = 0; place < wn_draft_places(draft); place++)
        if (wn_draft_is_wall(draft, place)) clues[count++] = (int16_t)place;
    shuffle(maker, clues + draft->checkpoint_count, count - draft->checkpoint_count);
    return count;
}

static void drop_clue(wn_draft *draft, int place) {
    int kept = 0;
    for (int i = 0; i < draft->checkpoint_count; i++)
        if (draft->checkpoints[i] != place) draft->checkpoints[kept++] = draft->checkpoints[i];
    draft->checkpoint_count = kept;
    draft->tiles[place] = WN_DRAFT_OPEN;
}

/* Opening a wall can make a clue spare that was needed before, so this goes round until it has
 * found each clue needed since the last change. */
bool wn_drop_spare_clues(wn_maker *maker, wn_draft *draft) {
    int16_t clues[WN_MOST_LEVEL_CELLS];
    int count = list_clues(maker, draft, clues);
    int patience = LEAST_PATIENCE + PATIENCE_PER_GUESS * maker->grade.most;
    for (int at = 0, needed = 0; needed < count; at = at < count ? at : 0) {
        wn_draft barer = *draft;
        drop_clue(&barer, clues[at]);
        wn_solutions found = wn_solve_line(maker->lines, &barer, patience);
        if (found == WN_TOO_MANY_GUESSES) return false;
        if (found != WN_ONE_SOLUTION) {
            needed++;
            at++;
            continue;
        }
        *draft = barer;
        if (barer.guesses > 2 * maker->grade.most + 2) return false;
        needed = 0;
        count--;
        memmove(clues + at, clues + at + 1, (size_t)(count - at) * sizeof *clues);
    }
    return true;
}
