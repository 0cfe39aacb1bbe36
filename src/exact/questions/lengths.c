/* Lists every length that has a route. The portfolio works until each sum of lengths that are still
 * possible is also a sum of lengths that were found. */
#include "exact/exact.h"

#include "exact/general/general.h"
#include "exact/portfolio/portfolio.h"

typedef struct knowledge {
    wn_length_set found;
    wn_length_set undecided;
} knowledge;

static bool open_knowledge(wn_run *run, int32_t shortest, int32_t at_most, knowledge *known) {
    if (!wn_set_open(run, shortest, at_most, &known->found) ||
        !wn_set_open(run, shortest, at_most, &known->undecided))
        return false;
    wn_set_add(&known->found, shortest, shortest);
    wn_set_add(&known->undecided, (int64_t)shortest + 1, at_most);
    return true;
}

/* Each step is worked out in `next` and then swapped in, so `known` is true at any stop. */
static void learn(const wn_task *task, const wend_route *shortest, knowledge *known) {
    wn_run *run = task->run;
    wn_portfolio portfolio;
    knowledge next;
    int32_t room = wn_set_highest(&known->undecided);
    if (!wn_portfolio_of_map(&portfolio, task, shortest) ||
        !open_knowledge(run, (int32_t)shortest->moves, room, &next))
        return;
    while (wn_portfolio_found(&portfolio, &next.found) &&
           wn_portfolio_possible(&portfolio, NULL, &next.undecided)) {
        wn_set_subtract(&next.undecided, &next.found);
        knowledge outdated = *known;
        *known = next;
        next = outdated;
        wn_portfolio_show_progress(&portfolio);
        run->progress.undecided = wn_set_count(&known->undecided);
        wn_portfolio_want_undecided(&portfolio);
        if (run->progress.undecided == 0 || !wn_portfolio_step(&portfolio)) break;
    }
    wn_portfolio_rest(&portfolio);
}

static bool list(const wn_task *task, const wn_length_set *set, wn_lengths *lengths) {
    *lengths = (wn_lengths){0};
    lengths->items = wn_answer_take(task->answer, task->run, wn_set_count(set), sizeof(int64_t));
    for (size_t i = 0; lengths->items && i < wn_words_for(set->size); i++)
        for (uint64_t word = set->bits[i]; word; word &= word - 1)
            lengths->items[lengths->count++] =
                set->least + 2 * ((int64_t)i * 64 + wn_lowest_bit(word));
    return lengths->items != NULL;
}

static void solve_plain(const wn_task *task) {
    wend_answer *answer = task->answer;
    wend_route *shortest = wn_take_shortest(task);
    if (!shortest) return;
    knowledge known;
    bool opened =
        open_knowledge(task->run, (int32_t)shortest->moves, wn_crude_bound(task, shortest), &known);
    if (opened && !wn_set_is_empty(&known.undecided)) learn(task, shortest, &known);
    wn_route_release(answer, shortest);

    /* Give both lists or neither. Without the undecided lengths, those found would seem
     * complete. */
    wn_lengths found;
    if (!opened || !list(task, &known.found, &found) ||
        !list(task, &known.undecided, &answer->undecided))
        return;
    answer->lengths = found;
    if (answer->undecided.count == 0) answer->verdict = WEND_YES;
}

void wn_solve_lengths(const wn_task *task) {
    if (wn_is_open_ended(task)) wn_solve_open_ended(task);
    else (wn_is_plain(task) ? solve_plain : wn_general_lengths)(task);
}
