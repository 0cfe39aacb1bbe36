#include "read/answer/tables.h"

#include "base/number.h"

#define ROWS_OF "a list of rows of one length, with null or "

static wend_status refuse_costs(const wn_document *d) {
    return wn_expected(d, "distances", ROWS_OF "a number from 0 for each cell");
}

static wend_status refuse_steps(const wn_document *d) {
    return wn_expected(d, "next", ROWS_OF "an index for each cell, as in \"distances\"");
}

static wend_status refuse_walls(const wn_document *d) {
    return wn_expected(
        d, "walls",
        "a list of objects, each with a \"wall\" as [row, col], a \"cost\" from 0 "
        "and perhaps what it \"saves\". A thin one lies \"between\" two cells, of which "
        "\"wall\" is the second");
}

static bool parse_amount(const wn_json_event *event, double *amount) {
    if (event->type != WN_JSON_NUMBER || !wn_parse_real(event->text, amount) || *amount < 0)
        return false;
    *amount = fabs(*amount); /* "-0" is 0 */
    return true;
}

static bool parse_whole(const wn_json_event *event, double *number) {
    return event->type == WN_JSON_NUMBER && wn_parse_real(event->text, number) &&
           *number == floor(*number);
}

/* Whether the rows so far, with so many cells in all, make a rectangle that a map could be. */
static bool end_row(wn_rows_read *table, size_t cells) {
    if (table->rows == 1) table->cols = (int64_t)cells;
    return table->rows * table->cols == (int64_t)cells && (cells || !table->rows) &&
           cells <= WEND_MAX_CELLS;
}

static bool begin_row(wn_rows_read *table, size_t cells, const wn_json_event *event) {
    bool is_even = end_row(table, cells);
    table->rows++;
    return is_even && event->type == WN_JSON_ARRAY;
}

static wend_status take_cost(wn_answer_tables *t, const wn_json_event *event) {
    const wn_document *d = t->document;
    double cost = INFINITY;
    if (event->depth == 1)
        return begin_row(&t->cost_rows, t->costs.count, event) ? WEND_OK : refuse_costs(d);
    if (event->type != WN_JSON_NULL && !parse_amount(event, &cost)) return refuse_costs(d);
    return WN_PUSH(d->heap, &t->costs, cost) ? WEND_OK : wn_fail_memory(d->error);
}

static wend_status take_step(wn_answer_tables *t, const wn_json_event *event) {
    const wn_document *d = t->document;
    double index = UINT32_MAX;
    if (event->depth == 1)
        return begin_row(&t->step_rows, t->steps.count, event) ? WEND_OK : refuse_steps(d);
    if (event->type != WN_JSON_NULL &&
        !(parse_whole(event, &index) && index >= 0 && index < WEND_MAX_CELLS))
        return refuse_steps(d);
    return WN_PUSH(d->heap, &t->steps, (uint32_t)index) ? WEND_OK : wn_fail_memory(d->error);
}

static wn_wall_route *last_wall(const wn_answer_tables *t) {
    return t->answer->walls.count ? &t->answer->walls.items[t->answer->walls.count - 1] : NULL;
}

/* Returns whether the last wall, if any, is whole. */
static bool end_wall(const wn_answer_tables *t) {
    wn_wall_route *wall = last_wall(t);
    if (!wall) return true;
    wall->wall = (wend_cell){t->wall.numbers[0], t->wall.numbers[1]};
    wall->from = wall->wall;
    if (t->wall.count != 2 || wall->cost < 0) return false;
    if (!t->between.count) return true;
    wall->from = (wend_cell){t->between.numbers[0], t->between.numbers[1]};
    return t->between.count == 4 && !wn_same_cell(wall->from, wall->wall) &&
           wn_same_cell(wall->wall, (wend_cell){t->between.numbers[2], t->between.numbers[3]});
}

/* The numbers lie at this depth, in arrays of two. */
static bool take_coordinate(wn_coordinates *taken, const wn_json_event *event, int depth) {
    double number = 0;
    if (event->depth < depth)
        return event->type == WN_JSON_ARRAY && taken->count % 2 == 0 &&
               (event->depth > 2 || !taken->count);
    if (taken->count == (int)WN_COUNT_OF(taken->numbers) || !parse_whole(event, &number))
        return false;
    taken->numbers[taken->count++] = wn_as_coordinate((int64_t)fmax(-0x1p62, fmin(number, 0x1p62)));
    return true;
}

/* A member that only a later version knows is passed over. */
static bool take_wall_member(wn_answer_tables *t, const wn_json_event *event) {
    wn_wall_route *wall = last_wall(t);
    if (strcmp(event->key, "cost") == 0) return wall->cost < 0 && parse_amount(event, &wall->cost);
    if (strcmp(event->key, "saves") == 0)
        return wall->saves < 0 &&
               (event->type == WN_JSON_NULL || parse_amount(event, &wall->saves));
    if (strcmp(event->key, "between") == 0) return take_coordinate(&t->between, event, 4);
    return strcmp(event->key, "wall") != 0 || take_coordinate(&t->wall, event, 3);
}

static wend_status take_wall(wn_answer_tables *t, const wn_json_event *event) {
    const wn_document *d = t->document;
    if (event->depth > 1) return take_wall_member(t, event) ? WEND_OK : refuse_walls(d);
    if (event->type != WN_JSON_OBJECT || !end_wall(t)) return refuse_walls(d);
    t->wall.count = t->between.count = 0;
    wn_wall_route blank = {.cost = WEND_NONE, .saves = WEND_NONE};
    return WN_PUSH(d->heap, &t->answer->walls, blank) ? WEND_OK : wn_fail_memory(d->error);
}

wend_status wn_take_table_event(void *context, const wn_json_event *event) {
    if (strcmp(event->array, "distances") == 0) return take_cost(context, event);
    return (strcmp(event->array, "next") == 0 ? take_step : take_wall)(context, event);
}

static bool is_other_than_a_list(const wn_document *d, const char *key) {
    return wn_json_has(d->root, key) && wn_json_get(d->root, key)->type != WN_JSON_PACKED;
}

/* Each cell in reach must have a step that is on the map. Whether it is right is for the checker.
 */
static bool steps_fit_costs(wn_answer_tables *t) {
    if (!end_row(&t->step_rows, t->steps.count) || t->steps.count != t->costs.count ||
        t->step_rows.rows != t->cost_rows.rows)
        return false;
    for (size_t i = 0; i < t->costs.count; i++)
        if (isfinite(t->costs.items[i]) && t->steps.items[i] >= t->costs.count) return false;
    return true;
}

/* The totals that the document leaves out are those of its costs. */
static void add_totals(wend_field *field, size_t cells) {
    int64_t reached = 0;
    double farthest = WEND_NONE;
    for (const double *cost = field->costs; cost < field->costs + cells; cost++) {
        if (isinf(*cost)) continue;
        reached++;
        farthest = fmax(farthest, *cost);
    }
    if (field->reached == WEND_NONE) field->reached = reached;
    if (field->farthest < 0) field->farthest = farthest;
}

wend_status wn_finish_tables(wn_answer_tables *t, int64_t reached, double farthest) {
    const wn_document *d = t->document;
    if (is_other_than_a_list(d, "walls") || !end_wall(t)) return refuse_walls(d);
    if (!end_row(&t->cost_rows, t->costs.count) ||
        wn_json_has(d->root, "distances") != (t->costs.count > 0))
        return refuse_costs(d);
    if (wn_json_has(d->root, "next") && !steps_fit_costs(t)) return refuse_steps(d);
    if (!t->costs.count && reached == WEND_NONE) {
        bool needs_one = farthest >= 0 || (t->answer->query.question == WEND_DISTANCES &&
                                           t->answer->verdict == WEND_YES);
        return needs_one ? wn_expected(d, "reached", "there, or else \"distances\"") : WEND_OK;
    }
    wend_field *field = t->answer->field = wn_heap_take(d->heap, 1, sizeof *field);
    if (!field) return wn_fail_memory(d->error);
    *field = (wend_field){.rows = (int32_t)t->cost_rows.rows,
                          .cols = (int32_t)t->cost_rows.cols,
                          .reached = reached,
                          .farthest = farthest,
                          .costs = t->costs.items,
                          .steps = t->steps.items};
    if (field->costs) add_totals(field, t->costs.count);
    return WEND_OK;
}
