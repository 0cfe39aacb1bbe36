/* Branch and cut: a search over which corridors are in use, bounded by a linear programme.
 *
 * Every route is a solution of the programme, with its moves as the objective. So a branch whose
 * exact bound is under the floor, the least length now sought, holds no route of use; and a column
 * whose other value would bring the bound under the floor can be fixed. Any other branch is split,
 * until every column is fixed and what is left is checked as it stands. Floating point only steers.
 * Each solution is also rounded into a route, which often raises the floor. */
#include "exact/branch/choose.h"
#include "exact/branch/cuts.h"
#include "exact/cover/mend.h"
#include "exact/cover/polish.h"
#include "exact/engines/hunt.h"
#include "exact/linear/simplex.h"

/* Beyond this the first bound takes minutes. */
enum { MOST_FORKS = 20000 };

enum {
    STEPS_AT_A_TIME = 200,
    STALLS_AT_THE_ROOT = 8,
    STALLS_IN_A_BRANCH = 2,
    IDLE_ROUNDS_FOR_A_ROW = 4
};

typedef struct fixing {
    int32_t column;
    int32_t value;
    bool other_value_untried;
} fixing;

typedef struct tree {
    wn_forks forks;
    wn_cutter *cutter; /* NULL if the region is too large */
    wn_chooser *chooser;
    wn_polisher polisher;
    int32_t floor;
    int32_t guide; /* the moves of the route that ties are broken towards */
    fixing *trail;
    int32_t fixed;
    int32_t open_branches;
    int32_t stalled_rounds; /* of cuts at this branch, since its bound last fell */
    double last_objective;
} tree;

static void fix(tree *t, int32_t column, int32_t value, bool other_value_untried) {
    t->trail[t->fixed++] = (fixing){column, value, other_value_untried};
    t->open_branches += other_value_untried;
    wn_programme_limit(&t->forks.programme, column, value, value);
}

static fixing unfix(tree *t) {
    fixing last = t->trail[--t->fixed];
    t->open_branches -= last.other_value_untried;
    wn_programme_limit(&t->forks.programme, last.column, 0, 1);
    return last;
}

static void begin_branch(tree *t) {
    t->stalled_rounds = 0;
    t->last_objective = INT32_MAX;
}

/* Goes on to the next branch. After the last, nothing from the floor up has been missed. */
static void leave_branch(tree *t, wn_hunt *hunt) {
    begin_branch(t);
    while (t->fixed) {
        fixing last = unfix(t);
        if (!last.other_value_untried) continue;
        fix(t, last.column, !last.value, false);
        return;
    }
    if (t->floor > hunt->best) wn_hunt_cap(hunt, t->floor - 2, WN_BY_SEARCH);
    wn_hunt_exhaust(hunt, t->floor);
}

/* What was cut off under one floor stays so under a higher one, but not under a lower. */
static void set_floor(tree *t, const wn_hunt *hunt) {
    int32_t floor = wn_hunt_next_record(hunt);
    if (floor == WEND_NONE) floor = wn_set_highest(&hunt->wanted);
    while (floor < t->floor && t->fixed) unfix(t);
    t->floor = floor;
}

/* An open area has countless solutions that are equally good, and cutting them off one by one gets
 * nowhere. With ties broken towards a real route, a solution leaves it only where that pays. */
static void follow_guide(tree *t, wn_path route) {
    wn_cover *cover = &t->polisher.cover;
    if (route.moves <= t->guide) return;
    t->guide = route.moves;
    wn_cover_set_route(cover, route);
    for (int32_t corridor = 0; corridor < t->forks.corridor_count; corridor++) {
        wn_link first = t->forks.corridors[corridor].first;
        wn_programme_prefer(&t->forks.programme, corridor,
                            wn_is_joined(cover, (int32_t)(first / WN_WAYS), first % WN_WAYS));
    }
}

/* Lays the corridors that are mostly in use. Returns whether that gives a whole cover. */
static bool lay_solution(tree *t) {
    const wn_programme *programme = &t->forks.programme;
    wn_cover *cover = &t->polisher.cover;
    wn_cover_clear(cover);
    for (int32_t corridor = 0; corridor < t->forks.corridor_count; corridor++) {
        double value = wn_is_fixed(programme, corridor) ? programme->vertex.variables[corridor].low
                                                        : wn_value(programme, corridor);
        if (value > 0.49) wn_forks_lay(&t->forks, corridor, cover);
    }
    return wn_cover_mend(cover) && cover->breaks <= cover->region->max_breaks;
}

/* A solution that is a route already comes through as it is, so a branch whose columns are all
 * fixed needs no other look. */
static void round_solution(tree *t, wn_hunt *hunt) {
    if (!lay_solution(t) || t->polisher.cover.moves + 2 < t->floor) return;
    wn_polish_to_route(&t->polisher, 4);
    if (wn_stopped(hunt->run)) return;
    wn_path route = wn_cover_route(&t->polisher.cover);
    if (!wn_stopped(hunt->run) &&
        (route.moves > hunt->best || wn_set_has(&hunt->wanted, route.moves)))
        wn_hunt_offer(hunt, route);
}

static void fix_by_margins(tree *t, int64_t slack) {
    const wn_programme *programme = &t->forks.programme;
    for (int32_t column = 0; column < programme->columns; column++)
        if (wn_abs(programme->margins[column]) > slack && !wn_is_fixed(programme, column))
            fix(t, column, programme->margins[column] > 0, false);
}

/* Returns whether it added rows, which it does while they bring the bound down. */
static bool tighten(tree *t) {
    wn_programme *programme = &t->forks.programme;
    double objective = programme->vertex.objective;
    double room = objective - t->floor;
    bool fell = objective < t->last_objective - (room < 2 ? room : 2) / 20 - 0.01;
    if (fell) t->last_objective = objective;
    t->stalled_rounds = fell ? 0 : t->stalled_rounds + 1;
    if (t->stalled_rounds >= (t->open_branches ? STALLS_IN_A_BRANCH : STALLS_AT_THE_ROOT))
        return false;
    bool crowded = programme->rows > programme->most_rows / 4 * 3;
    wn_programme_tidy(programme, t->forks.first_cut, crowded ? 0 : IDLE_ROUNDS_FOR_A_ROW);
    return wn_cutter_cut(t->cutter) > 0;
}

static void step(tree *t, wn_hunt *hunt) {
    wn_programme *programme = &t->forks.programme;
    double floor = t->floor - 2 * WN_MOST_DISTURBANCE;
    wn_outcome outcome = wn_simplex(programme, floor, STEPS_AT_A_TIME);
    if (wn_stopped(hunt->run)) return;
    int64_t bound = wn_programme_bound(programme);
    int64_t slack = wn_max(bound, 0) - t->floor * WN_BOUND_UNIT;
    if (slack < 0) {
        leave_branch(t, hunt);
        return;
    }
    if (t->open_branches == 0 && t->floor > hunt->best)
        wn_hunt_cap(hunt, (int32_t)wn_min(bound / WN_BOUND_UNIT, INT32_MAX), WN_BY_SEARCH);
    if (outcome == WN_UNFINISHED) return;
    if (outcome == WN_SOLVED && tighten(t)) return;

    fix_by_margins(t, slack);
    round_solution(t, hunt);
    if (!wn_set_has(&hunt->wanted, t->floor)) return;
    wn_choice choice = wn_choose(t->chooser, floor);
    if (wn_stopped(hunt->run)) return;
    if (choice.column == WEND_NONE) {
        leave_branch(t, hunt);
        return;
    }
    fix(t, choice.column, choice.value, true);
    begin_branch(t);
}

static void *open_tree(wn_hunt *hunt) {
    wn_run *run = hunt->run;
    tree *t = wn_take_zeroed(run, 1, sizeof *t);
    if (!t || wn_count_forks(run, hunt->region) > MOST_FORKS) return t;
    if (!wn_forks_open(&t->forks, run, hunt->region)) return NULL;
    t->cutter = wn_cutter_open(run, &t->forks);
    t->chooser = wn_chooser_open(run, &t->forks);
    t->trail = wn_take(run, t->forks.programme.columns, sizeof *t->trail);
    begin_branch(t);
    return wn_polisher_open(&t->polisher, run, hunt->region) ? t : NULL;
}

static void run_tree(void *state, wn_hunt *hunt) {
    tree *t = state;
    while (t->cutter && wn_hunt_goes_on(hunt)) {
        follow_guide(t, hunt->record.nodes ? hunt->record : hunt->longest);
        set_floor(t, hunt);
        step(t, hunt);
    }
}

const wn_engine wn_branch_engine = {open_tree, run_tree};
