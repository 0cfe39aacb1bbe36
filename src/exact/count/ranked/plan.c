#include "exact/count/ranked/plan.h"

/* The bits of an orientation. */
enum { BY_COLUMNS = 1, UPWARDS = 2, MIRRORED = 4, ORIENTATIONS = 8 };

/* The last row is swept towards the side of the later end. If that is a corner, the last stage has
 * a single column and needs no memory to speak of. */
static bool goes_left(const wn_sweep_plan *plan, int32_t row) {
    return row == plan->rows - 1 ? plan->ends[1].col < plan->cols / 2 : row % 2;
}

/* A bound on the counts. A count is of sets of edges among the visited cells, and its state fixes
 * whether each cell has an odd or even number of them. Go through the cells backwards and choose
 * the edges to earlier cells: that parity leaves two choices where there are two such edges, and at
 * most one elsewhere. So each cell with two earlier neighbours at most doubles the counts. That
 * holds for each choice of the free ends.
 *
 * Some of those sets give a cell three or four edges. In an open square of 3 x 3, flipping the
 * edges round its four small squares keeps every parity, and gives the middle cell each of its 8
 * choices equally often. At least one of those is no part of a route. Middle cells in odd rows and
 * columns share no small square, so each takes off a factor of 7/8, which is over a sixth of a bit.
 */
static void discount_squares(wn_step_cursor *cursor) {
    if (cursor->row < 2 || cursor->row % 2) return;
    const uint32_t *open = cursor->plan->open + cursor->row;
    uint32_t all = open[0] & open[-1] & open[-2];
    cursor->sixths -= wn_popcount(all & all >> 1 & all >> 2 & 0x55555555);
}

static void visit_next_cell(wn_step_cursor *cursor) {
    const uint32_t *open = cursor->plan->open + cursor->row;
    const uint32_t ahead = open[0] & ~cursor->visited;
    const bool leftwards = goes_left(cursor->plan, cursor->row);
    const int col = leftwards ? wn_highest_bit(ahead) : wn_lowest_bit(ahead);
    const bool crosses = cursor->visited && wn_abs(col - cursor->step.col) == 1;
    const int from = crosses ? cursor->step.col : col;
    const bool is_top = !(open[-1] >> col & 1);
    if (crosses && !is_top) cursor->sixths += 6;
    const uint32_t width = (uint32_t)wn_max(cursor->step.width, 1);
    const bool widens = cursor->sixths / 6 + cursor->plan->end_bits >= 64 * (int64_t)width;
    const uint32_t live = (cursor->visited & open[1]) | (ahead & open[-1]) | 1U << col | 1U << from;
    const wn_sweep_plan *plan = cursor->plan;
    const int32_t beyond_middle = plan->mirrors ? 2 * cursor->row - (plan->rows - 1) : 0;
    cursor->step =
        (wn_ranked_step){crosses ? WN_STEP_CROSS : WN_STEP_ENTER,
                         col,
                         from,
                         live,
                         width + widens,
                         widens,
                         is_top,
                         .may_end = plan->may_end[cursor->row] >> col & 1,
                         .counts_twice = beyond_middle > 0,
                         .first_stage = cursor->ends,
                         .last_stage = cursor->ends + plan->free_ends - (beyond_middle < 0)};
    cursor->visited |= 1U << col;
}

bool wn_step_next(wn_step_cursor *cursor) {
    const wn_sweep_plan *plan = cursor->plan;
    const wn_ranked_step last = cursor->step;
    if (cursor->visited && cursor->ends + plan->free_ends < 2 &&
        wn_same_cell(plan->ends[cursor->ends], (wend_cell){cursor->row, last.col})) {
        uint32_t ended = 1U << last.from & ~plan->open[cursor->row + 1];
        cursor->ends++;
        cursor->step = (wn_ranked_step){WN_STEP_END,
                                        last.col,
                                        last.col,
                                        (last.live & ~ended) | 1U << last.col,
                                        .width = last.width,
                                        .first_stage = cursor->ends,
                                        .last_stage = cursor->ends + plan->free_ends};
        return true;
    }
    while (cursor->visited == plan->open[cursor->row]) {
        if (cursor->row == plan->rows - 1) return false;
        discount_squares(cursor);
        cursor->row++;
        cursor->visited = 0;
    }
    visit_next_cell(cursor);
    return true;
}

/* No piece can pass round an end that has no cell to its left, to its right, or above it. One may
 * pass round an end in the last row, but cannot go on from the side that was visited. */
static bool may_be_nested(const wn_sweep_plan *plan, wend_cell end) {
    const uint32_t row = plan->open[end.row];
    if (end.row == plan->rows - 1 || !(row >> end.col >> 1) || !(row & wn_low_bits(end.col)))
        return false;
    uint32_t above = 0;
    for (int32_t i = 0; i < end.row; i++) above |= plan->open[i];
    return above >> end.col & 1;
}

/* Returns the bytes of its tables, at the least. */
static double measure_stage(wn_stage_plan *stage, const double *words, uint32_t ever_live) {
    stage->first_col = wn_lowest_bit(ever_live);
    stage->cols = wn_highest_bit(ever_live) + 1 - stage->first_col;
    stage->states = wn_count_states(words, stage->cols, stage->most_live) +
                    wn_count_states(words, stage->cols - 1, stage->most_live);
    double bytes = (double)(1U << stage->cols) * sizeof(uint32_t);
    for (int length = 0; length <= stage->most_live; length++)
        bytes += words[length] * length * sizeof(wn_rank_pair);
    return bytes;
}

static double limbs_of(const wn_stage_plan *stage) { return stage->states * stage->width; }

/* What is learnt about a stage on a walk through the steps. */
typedef struct survey {
    double words[WN_LONGEST_WORD + 1];
    double states[WN_LONGEST_WORD + 1]; /* by live columns; 0 until they are needed */
    uint32_t ever_live;
} survey;

static double states_in(survey *stage, int live) {
    if (stage->states[live] == 0) stage->states[live] = wn_count_states(stage->words, live, live);
    return stage->states[live];
}

/* Each stage but the last is read once more for a free end. A fixed end reads only the stages
 * before. */
static void add_step_work(wn_sweep_plan *plan, survey *stages, wn_ranked_step step) {
    const int live = wn_popcount(step.live), back = step.kind == WN_STEP_END;
    double states = 0;
    for (int i = step.first_stage; i <= step.last_stage; i++)
        states += states_in(&stages[i - back], live) * (1 + (step.may_end && i < step.last_stage));
    const double rounds = (double)(1U << (live - 1 - (step.kind == WN_STEP_CROSS)));
    const double overhead = rounds * wn_step_work(0, 1) * (step.last_stage - step.first_stage);
    plan->work += rounds * wn_step_work(states / rounds, step.width) + overhead;
    plan->cost += rounds * wn_step_work(states / rounds, 1) + overhead;
}

/* Walks through the steps, for their work and the size of each stage. */
static void plan_stages(wn_sweep_plan *plan, wn_run *run) {
    survey surveys[WN_STAGES] = {0};
    for (int i = 0; i < WN_STAGES; i++) {
        wn_grammar *grammar = &plan->stages[i].grammar;
        *grammar = (wn_grammar){i, .nested = plan->free_ends > 0};
        for (int end = 0; end < i && !grammar->nested; end++)
            grammar->nested = may_be_nested(plan, plan->ends[end]);
        wn_words_count(*grammar, plan->cols, surveys[i].words);
    }
    for (wn_step_cursor cursor = {.plan = plan}; wn_step_next(&cursor);) {
        const wn_ranked_step step = cursor.step;
        if (!wn_spend(run, 4)) return;
        for (int i = step.first_stage - (step.kind == WN_STEP_END); i <= step.last_stage; i++) {
            wn_stage_plan *stage = &plan->stages[i];
            surveys[i].ever_live |= step.live;
            stage->most_live = (int)wn_max(stage->most_live, wn_popcount(step.live));
            stage->width = step.width;
        }
        add_step_work(plan, surveys, step);
    }
    for (int i = 0; i < WN_STAGES; i++) {
        const double table_bytes =
            measure_stage(&plan->stages[i], surveys[i].words, surveys[i].ever_live);
        plan->bytes += table_bytes;
        plan->cost += (plan->stages[i].states + table_bytes) / 2;
    }
}

static wend_cell turned(wn_bounding_box box, int orientation, wend_cell cell) {
    wend_cell at = {cell.row - box.least.row, cell.col - box.least.col};
    wend_cell last = {box.most.row - box.least.row, box.most.col - box.least.col};
    if (orientation & UPWARDS) at.row = last.row - at.row;
    if (orientation & MIRRORED) at.col = last.col - at.col;
    return orientation & BY_COLUMNS ? (wend_cell){at.col, at.row} : at;
}

static void order_ends(wn_sweep_plan *plan, wend_cell a, wend_cell b) {
    plan->ends[1] = a.row > b.row ? a : b;
    if (a.row == plan->rows - 1 && b.row == a.row) {
        /* The end that is nearer to its side decides the direction, and so comes last. */
        bool a_is_left = a.col < b.col, left_is_nearer = a.col + b.col < plan->cols - 1;
        plan->ends[1] = a_is_left == left_is_nearer ? a : b;
    } else if (a.row == b.row) {
        plan->ends[1] = (a.col < b.col) == goes_left(plan, a.row) ? a : b;
    }
    plan->ends[0] = wn_same_cell(plan->ends[1], a) ? b : a;
}

static bool lay_out(const wn_region *region, wn_bounding_box box, int orientation, wn_run *run,
                    wn_sweep_plan *plan) {
    uint32_t *rows = wn_take_zeroed(run, 2 * (size_t)plan->rows + 2, sizeof *rows);
    if (!rows) return false;
    plan->open = rows + 1;
    plan->may_end = rows + plan->rows + 2;
    const bool free_start = region->start == WN_NO_NODE, free_goal = region->goal == WN_NO_NODE;
    plan->free_ends = free_start + free_goal;
    const uint64_t choices =
        (uint64_t)region->count * (plan->free_ends == 2 ? (uint64_t)region->count : 1);
    plan->end_bits = plan->free_ends ? wn_highest_bit(choices) + 1 : 0;
    for (int32_t i = 0; i < region->count && wn_spend(run, 1); i++) {
        const wend_cell cell = turned(box, orientation, region->cells[i]);
        plan->open[cell.row] |= 1U << cell.col;
        if (free_start ? wn_may_start(region, i) : free_goal && wn_may_end(region, i))
            plan->may_end[cell.row] |= 1U << cell.col;
    }
    plan->mirrors = plan->free_ends == 2;
    for (int32_t row = 0, image = plan->rows - 1; row < image && plan->mirrors && wn_spend(run, 1);
         row++, image--)
        plan->mirrors =
            plan->open[row] == plan->open[image] && plan->may_end[row] == plan->may_end[image];
    if (plan->free_ends < 2)
        order_ends(
            plan,
            turned(box, orientation, region->cells[free_start ? region->goal : region->start]),
            turned(box, orientation, region->cells[free_goal ? region->start : region->goal]));
    return !wn_stopped(run);
}

/* False if the run stops, or the region is too wide this way round. */
static bool plan_turned(const wn_region *region, wn_bounding_box box, int orientation, wn_run *run,
                        wn_sweep_plan *plan) {
    const wend_cell corner = turned(box, orientation & BY_COLUMNS, box.most);
    *plan = (wn_sweep_plan){.rows = corner.row + 1, .cols = corner.col + 1};
    if (plan->cols > WN_LONGEST_WORD || !lay_out(region, box, orientation, run, plan)) return false;
    plan_stages(plan, run);
    const double first = limbs_of(&plan->stages[0]), last = limbs_of(&plan->stages[2]);
    plan->limbs = limbs_of(&plan->stages[1]) + (plan->free_ends ? first + last
                                                : first > last  ? first
                                                                : last);
    plan->bytes += plan->limbs * sizeof(uint64_t);
    return !wn_stopped(run);
}

bool wn_sweep_plan_make(const wn_region *region, wn_run *run, wn_sweep_plan *plan) {
    WN_ASSERT(region->start != region->goal || region->start == WN_NO_NODE);
    const wn_bounding_box box = wn_box_around(region->cells, region->count);
    *plan = (wn_sweep_plan){0};
    for (int orientation = 0; orientation < ORIENTATIONS && wn_spend(run, 1); orientation++) {
        wn_sweep_plan tried;
        if (!plan_turned(region, box, orientation, run, &tried)) continue;
        bool is_better = !plan->open || tried.cost < plan->cost;
        uint32_t *unused = is_better ? plan->open : tried.open;
        if (unused) wn_release(run, unused - 1);
        if (is_better) *plan = tried;
    }
    return plan->open && !wn_stopped(run);
}
