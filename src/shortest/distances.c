/* Picks the engine for `distances` from the rules of the query. */
#include "shortest/engines.h"
#include "shortest/general/general.h"
#include "shortest/weighted/dial.h"

enum { WORK_PER_SOURCE = 12 };

/* The rules that both tuned engines know. The map has `size` and `keep-away` worked in. */
#define FIELD_RULES                                                                                \
    (WN_RULE_BIT(starts) | WN_RULE_BIT(toward) | WN_RULE_BIT(within) | WN_RULE_BIT(diagonal) |     \
     WN_RULE_BIT(break_cost) | WN_RULE_BIT(no_route) | WN_DERIVED_RULES)

static bool has_dial_rules(const wend_map *map, const wend_query *query) {
    return wn_has_byte_costs(map) && !query->max_breaks && query->diagonal != WEND_DIAGONAL_ONE &&
           wn_query_keeps_to(query, FIELD_RULES);
}

/* The rays lay out the whole map first. So under `within`, which is to take time only for the area
 * that it reaches, they get only a small map of which it may well reach a good part. They poll only
 * between rows. */
static bool suits_rays(const wend_map *map, const wend_query *query) {
    enum { SMALL_MAP = 1 << 16, GOOD_PART = 32, LONGEST_ROW = 1 << 22 };
    double cells = (double)map->rows * map->cols, within = query->within;
    return !map->costly_cells && !query->max_breaks && map->cols <= LONGEST_ROW &&
           (query->diagonal == WEND_DIAGONAL_NEVER || query->diagonal_cost == 1) &&
           (isinf(within) || (cells <= SMALL_MAP && 2 * within * within >= cells / GOOD_PART)) &&
           wn_query_keeps_to(query, FIELD_RULES | WN_RULE_BIT(diagonal_cost));
}

/* Without breaks, no route ends in a target that is not open. */
static bool fill_by_dial(const wn_task *task, const wend_cell *sources, size_t count,
                         wend_field *field) {
    const wend_query *query = task->query;
    wn_keep *keep = task->keep;
    if (!keep->dial) keep->dial = wn_heap_take_zeroed(&keep->heap, 1, sizeof(wn_dial));
    wn_dial *dial = wn_run_require(task->run, &keep->heap, keep->dial);
    wn_dial_rules rules = {task->map, query->diagonal, .backward = query->toward.count};
    if (!dial || !wn_dial_reset(dial, task->run, &keep->heap, rules)) return false;
    for (size_t i = 0; i < count; i++)
        if (!wn_spend(task->run, WORK_PER_SOURCE) ||
            (wn_is_open(task->map, sources[i]) && !wn_dial_add_source(dial, sources[i])))
            return false;
    return wn_dial_fill(dial, wn_with_tolerance(query->within), field);
}

static void begin(wend_field *field) {
    wn_field_clear(field);
    field->reached = 0;
}

bool wn_fill_field(const wn_task *task, wend_field *field) {
    WN_ASSERT(field->rows == task->map->rows && field->cols == task->map->cols);
    begin(field);
    const wend_query *query = task->query;
    size_t count = query->toward.count;
    const wend_cell *sources = count ? query->toward.items : wend_query_starts(query, &count);
    if (task->map->thin_wall_count) return wn_general_field(task, field);
    if (suits_rays(task->map, query)) return wn_field_by_rays(task, sources, count, field);
    if (has_dial_rules(task->map, query) && fill_by_dial(task, sources, count, field)) return true;
    if (wn_stopped(task->run)) return false;
    begin(field); /* the costs may have been too high for the buckets */
    return wn_general_field(task, field);
}

/* A start costs nothing, so only a checkpoint or a target can leave a field empty. */
static void explain_no(wend_answer *answer) {
    const wend_query *query = &answer->query;
    wn_answer_explain(answer, WEND_REASON_EXHAUSTED, "no route %s%s%s%s",
                      query->via.count ? "passes every checkpoint" : "",
                      query->via.count && query->toward.count ? " and " : "",
                      query->toward.count ? "enters a target" : "",
                      isfinite(query->within) ? " for so little" : "");
}

void wn_solve_distances(const wn_task *task) {
    wend_answer *answer = task->answer;
    wend_field *field = wn_answer_take(answer, task->run, 1, sizeof *field);
    if (!field) return;
    *field = (wend_field){.rows = task->map->rows, .cols = task->map->cols};
    if ((!task->query->no_route && !wn_field_take_arrays(field, task->run, &answer->heap)) ||
        !wn_fill_field(task, field)) {
        wn_heap_release(&answer->heap, field->costs);
        wn_heap_release(&answer->heap, field->steps);
        return;
    }
    answer->field = field;
    if (field->reached) answer->verdict = WEND_YES;
    else explain_no(answer);
}
