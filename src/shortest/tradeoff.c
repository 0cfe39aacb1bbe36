#include "shortest/plain.h"
#include "shortest/shortest.h"
#include "shortest/weighted/weighted.h"

void wn_solve_tradeoff(const wn_task *task) {
    int64_t fewest_breaks = wn_check_reach(task);
    if (fewest_breaks == WEND_NONE) return;
    if (!wn_has_plain_rules(task) || !wn_tradeoff_plain(task, fewest_breaks))
        wn_answer_weighted(task, fewest_breaks);
}
