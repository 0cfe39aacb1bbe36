/* Makes a level of exact length from a fill. The goal is marked where the line ends, and then walls
 * are opened that leave the line alone in its length. The player must find which cells to leave
 * out. */
#include "puzzle/make/maker.h"

/* Of the board: what the fill has open, what the level has, and what its line enters. */
enum { FILL_PERCENT = 73, OPEN_PERCENT = 75, LINE_PERCENT = 65 };

/* A level is neither the shortest route nor a fill in disguise. A cell that is left out between two
 * cells of the line is no dead end: routes of other lengths pass through it. One that is remote
 * from the line plays no part. */
static int count_faults(const wn_draft *draft) {
    bool on_route[WN_MOST_PLACES];
    wn_draft_mark_route(draft, on_route);
    int left_out = 0, passable = 0, remote = 0, shortcuts = 0;
    for (int place = 0; place < wn_draft_places(draft); place++) {
        if (!wn_draft_is_open(draft, place)) continue;
        int beside = 0;
        for (int side = 0; side < 4; side++) beside += on_route[place + wn_draft_step(draft, side)];
        remote += !beside;
        left_out += !on_route[place];
        passable += !on_route[place] && beside > 1;
        shortcuts += on_route[place] && beside > 2;
    }
    int cells = wn_draft_cells(draft);
    return (int)(8 * remote + 4 * wn_max(0, (cells < 36 ? 1 : 2) - passable) +
                 2 * wn_max(0, (draft->rows + draft->cols) / 4 - left_out) + !shortcuts +
                 2 * wn_max(0, cells * LINE_PERCENT / 100 - draft->moves));
}

bool wn_try_exact(wn_maker *maker, wn_draft *draft) {
    if (!wn_grow_fill(maker, draft, (wn_aim){FILL_PERCENT, {0, maker->grade.most}, NULL}))
        return false;
    draft->kind = WN_PUZZLE_EXACT;
    draft->goal = draft->route[draft->moves];
    return wn_solve_line(maker->lines, draft, maker->grade.most) == WN_ONE_SOLUTION &&
           wn_polish(maker, draft, (wn_aim){OPEN_PERCENT, maker->grade, count_faults});
}
