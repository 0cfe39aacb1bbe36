/* Takes away the clues that a level does not need. */
#include <string.h>

#include "puzzle/make/maker.h"

enum { LEAST_PATIENCE = 30 }; /* guesses, which take about as long as a call of the engines */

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

/* Where the plain solver gives up, the engines may still show that a clue is needed. If they find
 * one solution, the draft is too hard for the grade. */
static wn_solutions solve(wn_maker *maker, wn_draft *draft) {
    wn_solutions found = wn_solve_line(maker->lines, draft, LEAST_PATIENCE + 2 * maker->grade.most);
    if (found != WN_NOT_SOLVED || wn_stopped(maker->run)) return found;
    found = wn_ask_engines(maker, draft);
    return found == WN_ONE_SOLUTION ? WN_NOT_SOLVED : found;
}

/* Opening a wall can make a clue spare that was needed before, so this goes round until it has
 * found each clue needed since the last change. */
bool wn_drop_spare_clues(wn_maker *maker, wn_draft *draft) {
    int16_t clues[WN_MOST_LEVEL_CELLS];
    int count = list_clues(maker, draft, clues);
    for (int at = 0, needed = 0; needed < count; at = at < count ? at : 0) {
        wn_draft barer = *draft;
        drop_clue(&barer, clues[at]);
        wn_solutions found = solve(maker, &barer);
        if (found == WN_NOT_SOLVED) return false;
        if (found != WN_ONE_SOLUTION) {
            needed++;
            at++;
            continue;
        }
        *draft = barer;
        needed = 0;
        count--;
        memmove(clues + at, clues + at + 1, (size_t)(count - at) * sizeof *clues);
    }
    return true;
}
