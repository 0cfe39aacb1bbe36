#include "exact/general/reasons.h"

#include <inttypes.h>

#include "base/error.h"
#include "exact/questions/reasons.h"

static wn_phrase place(wend_cell cell) {
    return wn_say("%" PRId32 ",%" PRId32, cell.row, cell.col);
}

static const char *colour_name(int colour) { return colour ? "dark" : "light"; }

/* "exactly 5 moves", "3 to 9 moves" */
static wn_phrase lengths_asked(wn_asked_lengths asked) {
    if (asked.least == asked.most) return wn_say("exactly %s", wn_say_moves(asked.least).text);
    return wn_say("%" PRId64 " to %s", asked.least, wn_say_moves(asked.most).text);
}

static bool asks_any_length(const wn_prepared *prepared) {
    return prepared->asked.least <= 1 && prepared->asked.most == INT64_MAX;
}

bool wn_rule_out_by_stops(const wn_task *task) {
    const wend_query *query = task->query;
    const wend_cell *goal = query->free_goal ? NULL : query->goals.items;
    for (size_t i = 0; i < query->via.count && task->answer->verdict != WEND_NO; i++) {
        const bool is_start = query->has_start && wn_same_cell(query->via.items[i], query->start);
        const bool is_goal = goal && wn_same_cell(query->via.items[i], *goal);
        if ((is_start && i > 0) || (is_goal && i + 1 < query->via.count))
            wn_answer_explain(task->answer, WEND_REASON_EXHAUSTED,
                              "checkpoint %zu is the %s, which a route enters only once, so it "
                              "cannot pass checkpoint %zu %s it",
                              i + 1, is_start && i ? "start" : "goal", is_start && i ? i : i + 2,
                              is_start && i ? "before" : "after");
    }
    if (goal && query->free_start && wend_map_kind(task->map, *goal) == WEND_SOLID)
        wn_answer_explain(task->answer, WEND_REASON_UNREACHABLE, "the goal is a solid cell");
    else if (goal && query->free_start && wn_is_wall(task->map, *goal) && !query->max_breaks)
        wn_answer_explain(task->answer, WEND_REASON_EXHAUSTED,
                          "the goal is inside a wall, and no break is allowed");
    return task->answer->verdict == WEND_NO;
}

void wn_explain_by_walk(const wn_task *task, const wend_answer *walk) {
    wend_answer *answer = task->answer;
    answer->breaks_needed = walk->breaks_needed;
    if (!task->query->via.count) wn_answer_explain(answer, walk->reason, "%s", walk->reason_text);
    else if (walk->breaks_needed == WEND_NONE)
        wn_answer_explain(answer, walk->reason, "no way leads through the checkpoints in order%s",
                          walk->reason == WEND_REASON_UNREACHABLE
                              ? ", however many walls are broken"
                              : " within the breaks");
    else
        wn_answer_explain(answer, walk->reason,
                          "passing the checkpoints in order takes at least %" PRId64
                          " break%s, and the most allowed is %" PRId64,
                          walk->breaks_needed, wn_plural(walk->breaks_needed),
                          task->query->max_breaks);
}

void wn_explain_too_few_moves(const wn_prepared *prepared, int64_t fewest, bool is_of_walk) {
    wend_answer *answer = prepared->task.answer;
    const bool has_via = answer->query.via.count;
    if (fewest == 1 && wn_has_free_end(&answer->query))
        wn_answer_explain(answer, WEND_REASON_TOO_SHORT,
                          "a route with a free end has at least one move");
    else
        wn_answer_explain(answer, is_of_walk ? WEND_REASON_TOO_SHORT : WEND_REASON_EXHAUSTED,
                          "%s%s takes %s%s, which is more than %" PRId64,
                          has_via ? "any way through the checkpoints" : "the shortest route",
                          wn_say_budget(answer).text, is_of_walk && !has_via ? "" : "at least ",
                          wn_say_moves(fewest).text, prepared->asked.most);
}

bool wn_rule_out_by_parity(const wn_prepared *prepared) {
    const wend_query *query = prepared->task.query;
    const int64_t moves = prepared->asked.least;
    if (wn_has_free_end(query) || moves != prepared->asked.most ||
        (wn_manhattan(query->start, query->goals.items[0]) - moves) % 2 == 0)
        return false;
    wn_explain_parity(prepared->task.answer, moves);
    return true;
}

/* The colours of the ends follow from the counts: the more numerous has both, or each has one. */
static bool rule_out_by_colours(const wn_prepared *prepared) {
    const wn_region *region = &prepared->region;
    int32_t cells[2] = {0, 0};
    for (int32_t node = 0; node < region->count; node++) cells[wn_node_colour(region, node)]++;
    const int more = cells[1] > cells[0];
    const int32_t surplus = cells[more] - cells[!more];
    const char *misfit = NULL;
    for (int end = WN_START; end <= WN_GOAL; end++)
        if (surplus == 1 && wn_end_colour(region, end) == !more)
            misfit = (end == WN_START) != prepared->is_reversed ? "start" : "goal";
    if (surplus <= 1 && !misfit) return false;
    const wn_phrase sequel =
        misfit ? wn_say("so one through all has both ends on %s, but the %s is %s",
                        colour_name(more), misfit, colour_name(!more))
               : wn_say("so it cannot have %" PRId32 " more of one", surplus);
    wn_answer_explain(prepared->task.answer, WEND_REASON_TOO_LONG,
                      "on a chessboard whose top left is light, %" PRId32
                      " open cells are light and %" PRId32 " dark; a route alternates colours, %s",
                      cells[0], cells[1], sequel.text);
    return true;
}

static bool rule_out_by_dead_ends(const wn_prepared *prepared) {
    const wn_region *region = &prepared->region;
    wend_answer *answer = prepared->task.answer;
    const int free_ends = (region->start == WN_NO_NODE) + (region->goal == WN_NO_NODE);
    wn_phrase cells[3];
    int count = 0;
    for (int32_t node = 0; node < region->count && count <= free_ends; node++) {
        const int ways = wn_popcount(wn_sides_from(region, node));
        if (ways == 0) {
            wn_answer_explain(answer, WEND_REASON_TOO_LONG, "the open cell %s has no way in or out",
                              place(region->cells[node]).text);
            return true;
        }
        if (ways == 1 && !wn_is_end(region, node)) cells[count++] = place(region->cells[node]);
    }
    if (count <= free_ends) return false;
    if (count == 1)
        wn_answer_explain(answer, WEND_REASON_TOO_LONG,
                          "the cell %s is a dead end, and is neither the start nor the goal, so a "
                          "route that enters it cannot leave",
                          cells[0].text);
    else
        wn_answer_explain(answer, WEND_REASON_TOO_LONG,
                          "the cells %s%s%s and %s are dead ends, and each would have to be an end "
                          "of the route, which has only %s free",
                          cells[0].text, count == 3 ? ", " : "", count == 3 ? cells[1].text : "",
                          cells[count - 1].text, count == 3 ? "two" : "one");
    return true;
}

bool wn_rule_out_fill(const wn_prepared *prepared) {
    return rule_out_by_dead_ends(prepared) || rule_out_by_colours(prepared);
}

static wn_phrase name_of_stop(const wn_prepared *prepared, int32_t stop) {
    const wn_region *region = &prepared->region;
    const wn_cells *via = &prepared->task.query->via;
    if (stop == 0 || stop > region->checkpoint_count) {
        const bool is_start = (stop == 0) != prepared->is_reversed;
        const bool is_free = wn_node_of_stop(region, stop) == WN_NO_NODE;
        return wn_say("%s %s", is_free ? "any" : "the", is_start ? "start" : "goal");
    }
    size_t number = 0;
    while (!wn_same_cell(via->items[number], region->cells[region->checkpoints[stop - 1]]))
        number++;
    return wn_say("checkpoint %zu", number + 1);
}

void wn_explain_barred_leg(const wn_prepared *prepared, int32_t stop) {
    const bool has_bound = !prepared->is_whole;
    wn_answer_explain(
        prepared->task.answer, WEND_REASON_EXHAUSTED, "no way%s%s leads from %s to %s%s",
        has_bound ? " that is short enough" : "", wn_say_budget(prepared->task.answer).text,
        name_of_stop(prepared, stop + prepared->is_reversed).text,
        name_of_stop(prepared, stop + !prepared->is_reversed).text,
        prepared->region.checkpoint_count ? " without passing an end or a checkpoint out of turn"
                                          : "");
}

static bool rule_out_by_pieces(const wn_prepared *prepared) {
    const wn_region *region = &prepared->region;
    const int32_t from = (int32_t)wn_max(region->start, 0);
    wn_chain_finder finder;
    if (!wn_chain_finder_open(prepared->task.run, region, &finder) ||
        !wn_chain_explore(prepared->task.run, &finder, from, NULL) ||
        finder.reached_count == region->count)
        return false;
    int32_t apart = 0;
    while (finder.rank[apart]) apart++;
    wn_answer_explain(prepared->task.answer, WEND_REASON_TOO_LONG,
                      "the open cells are not all joined: %s cannot be reached from %s",
                      place(region->cells[apart]).text, place(region->cells[from]).text);
    return true;
}

/* What makes a bound on the moves too low, unless that is just the length asked for. */
static wn_phrase moves_needed(const wn_prepared *prepared) {
    if (prepared->region.fills)
        return wn_say(", and one through every open cell takes %" PRId64, prepared->asked.least);
    if (prepared->fewest <= prepared->asked.least) return (wn_phrase){""};
    return wn_say(", and each takes at least %" PRId32, prepared->fewest);
}

bool wn_rule_out_by_crossing(const wn_prepared *prepared) {
    int32_t stops[4];
    if (!wn_find_crossing(prepared->task.run, &prepared->region, stops)) return false;
    wn_answer_explain(
        prepared->task.answer, WEND_REASON_EXHAUSTED,
        "%s, %s, %s and %s lie in that order along one edge of the cells that a "
        "route%s can use, so its way between the first and third of these would cross "
        "its way between the other two",
        name_of_stop(prepared, stops[0]).text, name_of_stop(prepared, stops[1]).text,
        name_of_stop(prepared, stops[2]).text, name_of_stop(prepared, stops[3]).text,
        prepared->is_whole ? "" : " that is short enough");
    return true;
}

static wn_phrase argument_for(const wn_prepared *prepared, int32_t at_most) {
    const int64_t cells = wend_map_count(prepared->task.map, WEND_OPEN);
    if (!prepared->task.query->max_breaks && at_most + 1 >= cells)
        return wn_say("the map has %" PRId64 " open cells, so", cells);
    return (wn_phrase){"a route alternates chessboard colours and can pass a bottleneck of one "
                       "cell only once, so"};
}

void wn_explain_by_blocks(const wn_prepared *prepared, int32_t at_most) {
    wend_answer *answer = prepared->task.answer;
    const wn_region *region = &prepared->region;
    const wn_phrase which = prepared->is_whole
                                ? (wn_phrase){""}
                                : wn_say(" of at most %s", wn_say_moves(prepared->asked.most).text);
    const bool is_too_long = prepared->is_whole && at_most < prepared->asked.least;
    if (region->fills && rule_out_by_pieces(prepared)) return;
    if (at_most == WEND_NONE && region->checkpoint_count)
        wn_answer_explain(answer, WEND_REASON_EXHAUSTED,
                          "no route%s%s passes every checkpoint: one of them lies behind a cell "
                          "that the route would have to enter twice",
                          which.text, wn_say_budget(answer).text);
    else if (at_most == WEND_NONE)
        wn_answer_explain(answer, WEND_REASON_EXHAUSTED, "no move%s leads from a start to a goal",
                          wn_say_budget(answer).text);
    else
        wn_answer_explain(
            answer, is_too_long ? WEND_REASON_TOO_LONG : WEND_REASON_EXHAUSTED,
            "%s no route%s%s has more than %s%s", argument_for(prepared, at_most).text, which.text,
            wn_say_budget(answer).text, wn_say_moves(at_most).text, moves_needed(prepared).text);
}

void wn_explain_by_search(const wn_prepared *prepared) {
    wend_answer *answer = prepared->task.answer;
    const char *order = answer->query.via.count ? " through the checkpoints in order" : "";
    const bool has_arrows = answer->query.one_way && prepared->task.features->arrows.count;
    const char *arrows = has_arrows ? " that obeys the arrows" : "";
    wn_phrase claim = wn_say("has %s", lengths_asked(prepared->asked).text);
    if (asks_any_length(prepared)) claim = wn_say("%s", "exists");
    if (prepared->region.fills) claim = wn_say("%s", "enters every open cell");
    wn_answer_explain(answer, WEND_REASON_EXHAUSTED,
                      "a complete search shows that no route%s%s%s %s", order, arrows,
                      wn_say_budget(answer).text, claim.text);
}
