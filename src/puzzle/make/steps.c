/* What the local searches share: random cells, and the measure of a draft's faults. */
#include "puzzle/make/maker.h"

enum { TRIES = 16, FAULTS_PER_CELL = 4 };

int wn_leeway(wn_maker *maker) { return wn_lowest_bit(wn_random_next(&maker->random) | 1U << 16); }

/* About 8 * log2(number + 1). */
static int scale(int number) {
    int octave = wn_highest_bit((uint64_t)number + 1);
    return 8 * octave + ((number + 1) << 3 >> octave & 7);
}

int wn_grade_faults(wn_grade grade, int guesses) {
    if (guesses < grade.least) return 1 + scale(grade.least) - scale(guesses);
    return guesses > grade.most ? 1 + scale(guesses) - scale(grade.most) : 0;
}

int wn_openness_faults(const wn_draft *draft, int open_percent) {
    int open = wn_draft_open_cells(draft);
    int wanted = (wn_draft_cells(draft) * open_percent + 99) / 100;
    if (open < wanted) return FAULTS_PER_CELL * (wanted - open);
    return (int)wn_max(0, (open + 3) / 4 - wn_draft_junctions(draft));
}

int wn_pick_cell(wn_maker *maker, const wn_draft *draft) {
    int row = wn_random_below(&maker->random, draft->rows);
    return wn_draft_place(draft, row, wn_random_below(&maker->random, draft->cols));
}

int wn_pick_neighbour(wn_maker *maker, const wn_draft *draft, int place) {
    return place + wn_draft_step(draft, wn_random_below(&maker->random, 4));
}

static bool is_plain(const wn_draft *draft, int place, wn_draft_tile tile) {
    return draft->tiles[place] == tile && place != draft->start && place != draft->goal;
}

int wn_pick_tile(wn_maker *maker, const wn_draft *draft, wn_draft_tile tile) {
    for (int i = 0; i < TRIES; i++) {
        int place = wn_pick_cell(maker, draft);
        if (is_plain(draft, place, tile)) return place;
    }
    return 0;
}

int wn_pick_near(wn_maker *maker, const wn_draft *draft, int place, wn_draft_tile tile,
                 wn_pick_colour colour) {
    wend_cell centre = wn_draft_cell(draft, place);
    int reach = wn_random_between(&maker->random, 1, 2);
    for (int i = 0; i < TRIES; i++) {
        int down = wn_random_between(&maker->random, -reach, reach), row = centre.row + down;
        int across = wn_random_between(&maker->random, -reach, reach), col = centre.col + across;
        if (row < 0 || row >= draft->rows || col < 0 || col >= draft->cols) continue;
        wn_pick_colour has = (down + across) % 2 ? WN_OTHER_COLOUR : WN_SAME_COLOUR;
        int near = wn_draft_place(draft, row, col);
        if (near != place && is_plain(draft, near, tile) &&
            (colour == WN_EITHER_COLOUR || colour == has))
            return near;
    }
    return 0;
}
