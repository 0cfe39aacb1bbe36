/* Finds a route of exactly so many moves. The cheap arguments come first: the shortest route and
 * parity, stretching that route, and counting cells. What they leave open goes to the portfolio,
 * until the length is a sum of lengths that were found, or is no sum of those still possible. */
#include "exact/exact.h"

#include "exact/general/general.h"
#include "exact/portfolio/portfolio.h"
#include "exact/questions/reasons.h"
#include "exact/reduce/reduce.h"
#include "exact/small/small.h"

/* Leaving out the cells that are too far away saves work, but then a no cannot say how long the
 * longest route is. So it is done only when the map, or the chain, has more cells than this. */
enum { LARGE_MAP = 1 << 20, LARGE_CHAIN = 256 };

enum { WORK_FOR_A_REASON = 1 << 22 };

typedef struct inquiry {
    const wn_task *task;
    int64_t moves;
    const wend_route *shortest;
    wn_region region;
    bool left_out_cells;   /* that routes longer than `moves` might use */
    bool has_longer_route; /* it is known that one does use them */
    wn_portfolio portfolio;
} inquiry;

static void say_yes(const wn_task *task, wend_route *route) {
    if (!wn_route_finish(task->answer, task->run, task->map, route)) return;
    task->answer->route = route;
    task->answer->verdict = WEND_YES;
}

/* This and the next three return whether the question is still open. */
static bool try_stretching(inquiry *q) {
    wn_run *run = q->task->run;
    wn_path path;
    wn_path stretched;
    if (q->moves >= q->region.count) return true;
    if (!wn_path_of_cells(run, &q->region, q->shortest->cells, (int32_t)q->shortest->moves,
                          &path) ||
        !wn_stretch(run, &q->region, path, q->moves, &stretched))
        return false;
    bool reached = stretched.moves == q->moves;
    wend_route *route = reached ? wn_route_begin(q->task->answer, run, q->moves) : NULL;
    if (route) {
        wn_path_to_cells(&q->region, stretched, route->cells);
        say_yes(q->task, route);
    }
    wn_release(run, path.nodes);
    wn_release(run, stretched.nodes);
    return !reached;
}

/* On a map with far more cells than moves, the cells near the shortest route usually suffice. */
static bool try_nearby(inquiry *q) {
    const wend_map *map = q->task->map;
    if (q->moves > (int64_t)map->rows * map->cols / 64) return true;
    int32_t margin = 4;
    while (margin * (q->shortest->moves + margin) < 4 * q->moves) margin *= 2;
    bool open = wn_region_near_route(q->task->run, map, q->shortest->cells, q->shortest->moves,
                                     q->task->query->max_breaks, margin, &q->region) &&
                try_stretching(q);
    if (open) wn_region_release(q->task->run, &q->region);
    return open;
}

static bool read_map(inquiry *q) {
    const wend_map *map = q->task->map;
    const wend_query *query = q->task->query;
    int64_t cells = wend_map_count(map, WEND_OPEN);
    if (query->max_breaks) cells += wn_min(query->max_breaks, wend_map_count(map, WEND_WALL));
    if (wn_rule_out_by_cells(q->task->answer, cells)) return false;
    q->left_out_cells = cells > LARGE_MAP && q->moves < 2 * ((int64_t)map->rows + map->cols);
    return wn_region_of_map(q->task->run, map, query->start, query->goals.items[0],
                            query->max_breaks, q->left_out_cells ? q->moves : INT64_MAX,
                            &q->region);
}

static bool narrow_down(inquiry *q) {
    wn_run *run = q->task->run;
    int32_t at_most = 0;
    if (!wn_trim_to_breaks(run, &q->region) || !wn_trim_to_chain(run, &q->region, &at_most))
        return false;
    if (q->moves > at_most) {
        if (q->left_out_cells) wn_explain_exhausted(q->task->answer, (int32_t)q->shortest->moves);
        else wn_explain_too_few_cells(q->task->answer, &q->region, at_most);
        return false;
    }
    int32_t count = q->region.count;
    bool walls_bind = q->region.is_wall;
    if (count <= LARGE_CHAIN) return true;
    if (!wn_trim_to_moves(run, &q->region, (int32_t)q->moves)) return false;
    /* Some route passes through each cell of the chain, unless breaks run out. */
    q->left_out_cells |= q->region.count < count;
    q->has_longer_route = q->region.count < count && !walls_bind;
    return !q->region.is_wall || wn_trim_to_chain(run, &q->region, &at_most);
}

/* Tells each part to look only for lengths that the other parts could make up to the total. If just
 * one part is undecided, their lengths are known exactly. `others` is scratch. */
static bool choose_wanted(inquiry *q, wn_length_set *others) {
    wn_portfolio *portfolio = &q->portfolio;
    int64_t below_top = wn_portfolio_at_most(portfolio) - q->moves;
    int64_t above_bottom = q->moves - q->shortest->moves;
    wn_part *undecided = NULL;
    int32_t undecided_count = 0;
    wn_portfolio_want_undecided(portfolio);
    for (int32_t i = 0; i < portfolio->count; i++) {
        wn_part *part = &portfolio->parts[i];
        wn_set_remove(&part->wanted, 0, wn_set_highest(&part->possible) - below_top - 1);
        wn_set_remove(&part->wanted, part->shortest.moves + above_bottom + 1, INT32_MAX);
        if (wn_set_is_empty(&part->wanted)) continue;
        undecided = part;
        undecided_count++;
    }
    if (undecided_count != 1) return true;
    if (!wn_portfolio_possible(portfolio, undecided, others)) return false;
    for (int32_t moves = wn_set_at_least(&undecided->wanted, 0); moves != WEND_NONE;
         moves = wn_set_at_least(&undecided->wanted, (int64_t)moves + 1))
        if (!wn_set_has(others, q->moves - (moves - undecided->shortest.moves)))
            wn_set_remove(&undecided->wanted, moves, moves);
    return true;
}

static void say_no(const inquiry *q, const wn_length_set *found) {
    const wn_portfolio *portfolio = &q->portfolio;
    wend_answer *answer = q->task->answer;
    int32_t at_most = wn_portfolio_at_most(portfolio);
    int32_t shorter = wn_set_at_most(found, q->moves);
    int32_t longer = wn_set_at_least(found, q->moves);
    wn_proof proof = WN_BY_COLOURS;
    int32_t period = 0;
    for (int32_t i = 0; i < portfolio->count; i++) {
        if (portfolio->parts[i].proof > proof) proof = portfolio->parts[i].proof;
        period = (int32_t)wn_gcd(portfolio->parts[i].period, period);
    }
    bool gap = longer != WEND_NONE || q->has_longer_route;
    if (!q->left_out_cells && at_most < q->moves) wn_explain_too_long(answer, at_most, proof);
    else if (!q->left_out_cells && period && (q->moves - q->shortest->moves) % period)
        wn_explain_period(answer, gap ? WEND_REASON_GAP : WEND_REASON_EXHAUSTED, q->shortest->moves,
                          period);
    else if (gap) wn_explain_gap(answer, shorter, longer);
    else wn_explain_exhausted(answer, shorter);
}

/* Once the no is proved, a little more work often tells whether longer routes exist. */
static void sharpen_reason(inquiry *q, wn_length_set *found) {
    wn_portfolio *portfolio = &q->portfolio;
    wn_run *run = q->task->run;
    uint64_t until = run->progress.work + WORK_FOR_A_REASON;
    wn_portfolio_rest(portfolio);
    while (q->task->answer->reason == WEND_REASON_EXHAUSTED && run->progress.work < until &&
           wn_portfolio_at_most(portfolio) > q->moves) {
        wn_portfolio_want_records(portfolio);
        if (!wn_portfolio_step(portfolio) || !wn_portfolio_found(portfolio, found)) return;
        say_no(q, found);
    }
}

static void decide(inquiry *q) {
    wn_run *run = q->task->run;
    wn_portfolio *portfolio = &q->portfolio;
    int32_t shortest = (int32_t)q->shortest->moves;
    wn_length_set found;
    wn_length_set possible;
    if (!wn_portfolio_open(portfolio, q->task, &q->region, q->shortest) ||
        !wn_set_open(run, shortest, wn_portfolio_at_most(portfolio), &found) ||
        !wn_set_open(run, shortest, (int32_t)q->moves, &possible))
        return;
    for (;;) {
        wn_portfolio_show_progress(portfolio);
        if (q->left_out_cells) run->progress.at_most = WEND_NONE;
        if (!wn_portfolio_found(portfolio, &found)) return;
        if (wn_set_has(&found, q->moves)) break;
        if (!wn_portfolio_possible(portfolio, NULL, &possible)) return;
        if (!wn_set_has(&possible, q->moves)) {
            say_no(q, &found);
            if (!q->task->query->length_only) sharpen_reason(q, &found);
            return;
        }
        if (!choose_wanted(q, &possible) || !wn_portfolio_step(portfolio)) return;
    }
    wn_portfolio_rest(portfolio);
    wend_route *route = wn_route_begin(q->task->answer, run, q->moves);
    if (route && wn_portfolio_route(portfolio, (int32_t)q->moves, route->cells))
        say_yes(q->task, route);
}

/* Whether the one-word engine settled the question. It gives no route and no reason, so it serves
 * `length_only` alone. The few maps that take it over a millisecond go to the portfolio. */
static bool settle_in_one_word(const wn_task *task) {
    enum { MOST_STEPS = 1 << 13 };
    const wend_map *map = task->map;
    const wend_query *query = task->query;
    if (!query->length_only || query->max_breaks || wn_max(map->rows, map->cols) > WN_SMALL_SIDE)
        return false;
    wend_cell goal = query->goals.items[0];
    wn_small small = {.start = query->start.row * WN_SMALL_SIDE + query->start.col,
                      .goal = goal.row * WN_SMALL_SIDE + goal.col,
                      .moves = query->moves};
    for (int32_t row = 0; row < map->rows; row++)
        small.open |= map->open[row * map->stride] << (row * WN_SMALL_SIDE);
    wend_verdict verdict = small.open >> small.goal & 1
                               ? wn_small_decide(&small, MOST_STEPS, task->run->cpu)
                               : WEND_NO;
    wend_answer *answer = task->answer;
    if (verdict == WEND_NO) wn_explain_no_such_length(answer);
    if (verdict != WEND_YES) return verdict == WEND_NO;
    answer->route = wn_route_without_cells(answer, map, query->moves, goal);
    answer->verdict = WEND_YES;
    return true;
}

static void solve_plain(const wn_task *task) {
    if (settle_in_one_word(task)) return;
    wend_answer *answer = task->answer;
    wend_route *shortest = wn_take_shortest(task);
    if (!shortest) return;
    inquiry q = {.task = task, .moves = task->query->moves, .shortest = shortest};
    if (q.moves == shortest->moves) {
        answer->route = shortest;
        answer->verdict = WEND_YES;
        return;
    }
    if (!wn_rule_out_by_shortest(answer, shortest->moves) && try_nearby(&q) && read_map(&q) &&
        try_stretching(&q) && narrow_down(&q))
        decide(&q);
    wn_route_release(answer, shortest);
}

void wn_solve_exact(const wn_task *task) {
    if (wn_is_open_ended(task)) wn_solve_open_ended(task);
    else (wn_is_plain(task) ? solve_plain : wn_general_exact)(task);
}
