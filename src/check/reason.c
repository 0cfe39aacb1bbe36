/* Recomputes the plain reasons for a no.
 *
 * Both searches follow walks, which may enter a cell twice. That loses nothing: cutting the loops
 * out of a walk leaves a route with no more moves and no more breaks. */
#include "check/check.h"

typedef struct visit {
    wend_cell cell;
    int32_t breaks;
} visit;

typedef WN_LIST(visit) visits;

typedef struct search {
    wn_checker *checker;
    int64_t cols;
    int directions;
    uint64_t *is_goal;
    visits now;
    visits next;
} search;

static const wend_cell steps[] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                  {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

static int64_t index_of(const search *s, wend_cell cell) { return cell.row * s->cols + cell.col; }

static int64_t cell_count(const search *s) { return wend_map_rows(s->checker->map) * s->cols; }

static void push(search *s, visits *list, visit item) {
    wn_run *run = &s->checker->run;
    if (wn_spend(run, 8) && WN_MAKE_ROOM(run, list)) list->items[list->count++] = item;
}

/* Moves `waiting` into `now`. Returns whether there is anything to go on with. */
static bool advance(search *s, visits *waiting) {
    visits spare = s->now;
    s->now = *waiting;
    *waiting = spare;
    waiting->count = 0;
    return s->now.count > 0 && !wn_stopped(&s->checker->run);
}

static bool begin_search(search *s, wn_checker *checker) {
    bool straight = wend_query_diagonal(checker->query) == WEND_DIAGONAL_NEVER;
    *s = (search){checker, wend_map_cols(checker->map), .directions = straight ? 4 : 8};
    s->is_goal = wn_take_zeroed(&checker->run, wn_words_for(cell_count(s)), sizeof *s->is_goal);
    if (!s->is_goal) return false;
    for (size_t i = 0; i < checker->goal_count; i++)
        wn_set_bit(s->is_goal, index_of(s, checker->goals[i]));
    push(s, &s->next, (visit){checker->start, 0});
    return true;
}

static bool step_from(const search *s, visit from, int direction, visit *to) {
    wend_cell cell = {from.cell.row + steps[direction].row, from.cell.col + steps[direction].col};
    wend_kind kind = wend_map_kind(s->checker->map, cell);
    *to = (visit){cell, from.breaks + (kind == WEND_WALL)};
    return kind != WEND_SOLID && wn_check_allows_move(s->checker, from.cell, cell);
}

/* Floods all that can be reached before it breaks one more wall. WEND_NONE if no goal is met. */
static int64_t fewest_breaks(wn_checker *checker) {
    search s;
    if (!begin_search(&s, checker)) return WEND_NONE;
    uint64_t *seen = wn_take_zeroed(&checker->run, wn_words_for(cell_count(&s)), sizeof *seen);
    if (!seen) return WEND_NONE;
    wn_set_bit(seen, index_of(&s, checker->start));
    visits walls = {0};
    while (advance(&s, s.next.count ? &s.next : &walls))
        for (size_t i = 0; i < s.now.count && !wn_stopped(&checker->run); i++) {
            visit from = s.now.items[i], to;
            if (wn_bit(s.is_goal, index_of(&s, from.cell))) return from.breaks;
            for (int direction = 0; direction < s.directions; direction++) {
                if (!step_from(&s, from, direction, &to) || wn_bit(seen, index_of(&s, to.cell)))
                    continue;
                wn_set_bit(seen, index_of(&s, to.cell));
                push(&s, to.breaks > from.breaks ? &walls : &s.next, to);
            }
        }
    return WEND_NONE;
}

/* Breadth first, entering a cell again only with fewer breaks. WEND_NONE if over `most` moves. */
static int64_t fewest_moves(wn_checker *checker, int64_t most) {
    search s;
    if (!begin_search(&s, checker)) return WEND_NONE;
    int32_t *breaks_plus_one =
        wn_take_zeroed(&checker->run, (size_t)cell_count(&s), sizeof *breaks_plus_one);
    if (!breaks_plus_one) return WEND_NONE;
    int64_t allowed = wend_query_max_breaks(checker->query);
    breaks_plus_one[index_of(&s, checker->start)] = 1;
    for (int64_t moves = 0; moves <= most && advance(&s, &s.next); moves++)
        for (size_t i = 0; i < s.now.count && !wn_stopped(&checker->run); i++) {
            visit from = s.now.items[i], to;
            if (wn_bit(s.is_goal, index_of(&s, from.cell))) return moves;
            for (int direction = 0; direction < s.directions; direction++) {
                if (!step_from(&s, from, direction, &to) || to.breaks > allowed) continue;
                int32_t *best = &breaks_plus_one[index_of(&s, to.cell)];
                if (*best && *best <= to.breaks + 1) continue;
                *best = to.breaks + 1;
                push(&s, &s.next, to);
            }
        }
    return WEND_NONE;
}

static bool check_out_of_reach(wn_checker *checker, const wend_answer *answer) {
    bool says_never = wend_answer_reason(answer) == WEND_REASON_UNREACHABLE;
    bool says_some = wend_answer_reason(answer) == WEND_REASON_NEEDS_MORE_BREAKS;
    int64_t stated = wend_answer_breaks_needed(answer);
    int64_t needed = fewest_breaks(checker);
    if (wn_stopped(&checker->run)) return false;
    if (needed == WEND_NONE) {
        if (says_some || stated != WEND_NONE)
            return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                             "no number of breaks reaches the goal, though the answer says so");
        return wn_conclude(checker, WEND_YES, "no number of breaks reaches the goal");
    }
    if (says_never || needed <= wend_query_max_breaks(checker->query))
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "the goal can be reached with %" PRId64 " break%s", needed,
                         wn_plural(needed));
    if (stated != WEND_NONE && stated != needed)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "reaching the goal takes %" PRId64 " break%s, not %" PRId64, needed,
                         wn_plural(needed), stated);
    return wn_conclude(checker, WEND_YES,
                       "reaching the goal takes %" PRId64 " break%s, which is more than is allowed",
                       needed, wn_plural(needed));
}

static bool check_too_short(wn_checker *checker, int64_t asked) {
    int64_t moves = fewest_moves(checker, asked);
    if (wn_stopped(&checker->run)) return false;
    if (moves != WEND_NONE)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "%" PRId64 " is not too short: there is a route of %" PRId64 " move%s",
                         asked, moves, wn_plural(moves));
    return wn_conclude(checker, WEND_YES, "no route has %" PRId64 " move%s or fewer", asked,
                       wn_plural(asked));
}

static bool check_parity(wn_checker *checker, int64_t asked) {
    if (wend_query_diagonal(checker->query) != WEND_DIAGONAL_NEVER)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "parity rules nothing out where diagonal moves are allowed");
    for (size_t i = 0; i < checker->goal_count; i++) {
        wend_cell start = checker->start, goal = checker->goals[i];
        if (((int64_t)start.row + start.col + goal.row + goal.col) % 2 == asked % 2)
            return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                             "routes to the goal have an %s number of moves, as %" PRId64 " is",
                             asked % 2 ? "odd" : "even", asked);
    }
    return wn_conclude(checker, WEND_YES,
                       "every route has an %s number of moves, and %" PRId64 " is not",
                       asked % 2 ? "even" : "odd", asked);
}

bool wn_check_reason(wn_checker *checker, const wend_answer *answer) {
    wend_reason reason = wend_answer_reason(answer);
    if (reason == WEND_REASON_UNREACHABLE || reason == WEND_REASON_NEEDS_MORE_BREAKS ||
        (reason == WEND_REASON_EXHAUSTED && wend_query_question(checker->query) == WEND_SHORTEST))
        return check_out_of_reach(checker, answer);
    if (reason != WEND_REASON_TOO_SHORT && reason != WEND_REASON_PARITY) return true;
    int64_t asked = wend_query_moves(checker->query);
    if (asked == WEND_NONE)
        return wn_reject(checker, WEND_FAULT_FALSE_REASON,
                         "the reason is '%s', but no number of moves was asked for",
                         wend_reason_name(reason));
    return reason == WEND_REASON_PARITY ? check_parity(checker, asked)
                                        : check_too_short(checker, asked);
}
