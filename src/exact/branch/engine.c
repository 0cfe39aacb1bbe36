/* Branch and cut: a search over which corridors are in use, bounded by a linear program.
 *
 * Every route is a solution of the linear program (model.h), with its moves as the objective. The
 * cutoff is the least length that is now sought. A branch whose exact bound is under the cutoff
 * holds no route of use, and a column whose other value would bring the bound under the cutoff can
 * be fixed. Any other branch is split, until every column is fixed and what is left is checked as
 * it stands. Floating point only guides the search, and proves nothing. Each solution is also
 * rounded into a route, which often raises the cutoff. */
#include "exact/branch/linear/lp.h"
#include "exact/branch/model.h"
#include "exact/shared/subtask.h"

/* Beyond this the first bound takes minutes. */
enum { MOST_JUNCTIONS = 20000 };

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
    wn_lp_model model;
    wn_cutter *cutter; /* NULL if the region is too large */
    wn_chooser *chooser;
    wn_improver improver;
    int32_t cutoff;
    int32_t incumbent; /* the moves of the route that ties are broken towards */
    fixing *trail;
    int32_t fixed;
    int32_t open_branches;
    int32_t stalled_rounds; /* of cuts at this branch, since its bound last fell */
    double last_objective;
} tree;

static void fix(tree *t, int32_t column, int32_t value, bool other_value_untried) {
    t->trail[t->fixed++] = (fixing){column, value, other_value_untried};
    t->open_branches += other_value_untried;
    wn_lp_limit(&t->model.lp, column, value, value);
}

static fixing unfix(tree *t) {
    fixing last = t->trail[--t->fixed];
    t->open_branches -= last.other_value_untried;
    wn_lp_limit(&t->model.lp, last.column, 0, 1);
    return last;
}

static void begin_branch(tree *t) {
    t->stalled_rounds = 0;
    t->last_objective = INT32_MAX;
}

/* Goes on to the next branch. After the last, no length from the cutoff up has been missed. */
static void leave_branch(tree *t, wn_subtask *task) {
    begin_branch(t);
    while (t->fixed) {
        fixing last = unfix(t);
        if (!last.other_value_untried) continue;
        fix(t, last.column, !last.value, false);
        return;
    }
    if (t->cutoff > task->best) wn_subtask_cap(task, t->cutoff - 2, WN_BY_SEARCH);
    wn_subtask_exhaust(task, t->cutoff);
}

/* Branches that were dropped stay dropped if the cutoff rises. If it falls, the search restarts. */
static void set_cutoff(tree *t, const wn_subtask *task) {
    int32_t cutoff = wn_subtask_next_record(task);
    if (cutoff == WEND_NONE) cutoff = wn_set_highest(&task->wanted);
    while (cutoff < t->cutoff && t->fixed) unfix(t);
    t->cutoff = cutoff;
}

/* An open area has countless solutions that are equally good, and cutting them off one by one gets
 * nowhere. With ties broken towards a real route, a solution leaves it only where that pays. */
static void follow_incumbent(tree *t, wn_path route) {
    wn_cover *cover = &t->improver.cover;
    if (!route.nodes || route.moves <= t->incumbent) return;
    t->incumbent = route.moves;
    wn_cover_set_route(cover, route);
    wn_model_prefer(&t->model, cover);
}

/* A solution that is a route already comes through as it is, so a branch whose columns are all
 * fixed needs no other look. */
static void round_solution(tree *t, wn_subtask *task) {
    wn_model_lay(&t->model, &t->improver.cover);
    if (!wn_cover_repair(&t->improver.cover) || t->improver.cover.moves + 2 < t->cutoff) return;
    wn_improve_to_route(&t->improver, 4, UINT64_MAX);
    if (wn_stopped(task->run)) return;
    wn_path route = wn_cover_route(&t->improver.cover);
    if (!wn_stopped(task->run) &&
        (!t->improver.has_order || wn_path_is_valid(task->region, route)) &&
        (route.moves > task->best || wn_set_has(&task->wanted, route.moves)))
        wn_subtask_offer(task, route);
}

static void fix_by_margins(tree *t, int64_t slack) {
    const wn_lp *lp = &t->model.lp;
    for (int32_t column = 0; column < lp->columns; column++)
        if (wn_abs(lp->margins[column]) > slack && !wn_is_fixed(lp, column))
            fix(t, column, lp->margins[column] > 0, false);
}

/* Returns whether it added rows, which it does while they bring the bound down. */
static bool tighten(tree *t) {
    wn_lp *lp = &t->model.lp;
    double objective = lp->vertex.objective;
    double room = objective - t->cutoff;
    bool fell = objective < t->last_objective - (room < 2 ? room : 2) / 20 - 0.01;
    if (fell) t->last_objective = objective;
    t->stalled_rounds = fell ? 0 : t->stalled_rounds + 1;
    if (t->stalled_rounds >= (t->open_branches ? STALLS_IN_A_BRANCH : STALLS_AT_THE_ROOT))
        return false;
    bool crowded = lp->rows > lp->most_rows / 4 * 3;
    wn_lp_drop_slack_rows(lp, t->model.first_cut, crowded ? 0 : IDLE_ROUNDS_FOR_A_ROW);
    return wn_cutter_cut(t->cutter) > 0;
}

static void step(tree *t, wn_subtask *task) {
    wn_lp *lp = &t->model.lp;
    double cutoff = t->cutoff - 2 * WN_MOST_DISTURBANCE;
    wn_lp_status outcome = wn_simplex(lp, cutoff, STEPS_AT_A_TIME);
    if (wn_stopped(task->run)) return;
    int64_t bound = wn_lp_bound(lp);
    int64_t slack = wn_max(bound, 0) - t->cutoff * WN_BOUND_UNIT;
    if (slack < 0) {
        leave_branch(t, task);
        return;
    }
    if (t->open_branches == 0 && t->cutoff > task->best)
        wn_subtask_cap(task, (int32_t)wn_min(bound / WN_BOUND_UNIT, INT32_MAX), WN_BY_SEARCH);
    if (outcome == WN_UNFINISHED) return;
    if (outcome == WN_SOLVED && tighten(t)) return;

    fix_by_margins(t, slack);
    round_solution(t, task);
    if (!wn_set_has(&task->wanted, t->cutoff)) return;
    wn_choice choice = wn_choose(t->chooser, cutoff);
    if (wn_stopped(task->run)) return;
    if (choice.column == WEND_NONE) {
        leave_branch(t, task);
        return;
    }
    fix(t, choice.column, choice.value, true);
    begin_branch(t);
}

static void *open_tree(wn_subtask *task) {
    wn_run *run = task->run;
    tree *t = wn_take_zeroed(run, 1, sizeof *t);
    if (!t || wn_junction_count(run, task->region) > MOST_JUNCTIONS) return t;
    if (!wn_model_open(&t->model, run, task->region)) return NULL;
    t->cutter = wn_cutter_open(run, &t->model);
    t->chooser = wn_chooser_open(run, &t->model);
    t->trail = wn_take(run, t->model.lp.columns, sizeof *t->trail);
    begin_branch(t);
    return wn_improver_open(&t->improver, run, task->region) ? t : NULL;
}

static void run_tree(void *state, wn_subtask *task) {
    tree *t = state;
    while (t->cutter && wn_subtask_goes_on(task)) {
        follow_incumbent(t, task->record.nodes ? task->record : task->longest);
        set_cutoff(t, task);
        if (!t->model.lacks_terminals) step(t, task);
        else if (wn_simplex(&t->model.lp, t->cutoff - 4, STEPS_AT_A_TIME) != WN_UNFINISHED)
            wn_model_admit_terminals(&t->model);
    }
}

const wn_engine wn_branch_engine = {open_tree, run_tree};
