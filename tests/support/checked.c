#include "support/checked.h"

#include <stdio.h>
#include <string.h>

#include "support/byte_list.h"

static void set_at_random(wn_random *random, wend_query *query, const char *name, int one_in) {
    if (!wn_random_below(random, one_in)) assert_ok(wend_query_set(query, name, "true", NULL));
}

wend_query *random_question(wn_random *random, const mixture *rules) {
    static const wend_question questions[] = {WEND_SHORTEST, WEND_SHORTEST,  WEND_SHORTEST,
                                              WEND_TRADEOFF, WEND_DISTANCES, WEND_DISTANCES,
                                              WEND_WALLS};
    static const char *const limits[] = {"0", "0.3", "2", "3.5"};
    wend_question question =
        questions[wn_random_below(random, sizeof questions / sizeof *questions)];
    bool is_field = question == WEND_DISTANCES;
    wend_query *query = query_of_mixture(rules, question, is_field && wn_random_below(random, 2));
    set_at_random(random, query, "no-route", 4);
    if (is_field && !wn_random_below(random, 3))
        assert_ok(wend_query_set(query, "within", limits[wn_random_below(random, 4)], NULL));
    if (question != WEND_SHORTEST) return query;
    set_at_random(random, query, "length-only", 8);
    set_at_random(random, query, "nearest", 2);
    set_at_random(random, query, "all", 2);
    set_at_random(random, query, "waypoints", 2);
    return query;
}

void print_answer(const wend_map *map, const wend_answer *answer) {
    byte_list text = {0};
    assert_ok(wend_write_json(answer, NULL, NULL, NULL, 0, append_bytes, &text, NULL));
    print_map(map);
    for (wend_cell at = {0, 0}; wend_map_has_costs(map) && at.row < wend_map_rows(map); at.row++)
        for (at.col = 0; at.col < wend_map_cols(map); at.col++)
            (void)fprintf(stderr, "%g%c", wend_map_real_cost(map, at),
                          at.col + 1 < wend_map_cols(map) ? ' ' : '\n');
    (void)fwrite(text.bytes, 1, text.size, stderr);
    free(text.bytes);
}

void assert_holds(const wend_map *map, const wend_answer *answer) {
    wend_check *check = NULL;
    assert_ok(wend_check_answer(NULL, map, answer, &check, NULL));
    const char *text = wend_check_text(check);
    if (wend_check_verdict(check) != WEND_YES || strstr(text, "not verified")) {
        print_answer(map, answer);
        fail_msg("the checker says: %s", text);
    }
    wend_check_destroy(check);
}

wend_fault fault_of(const wend_map *map, const wend_answer *answer) {
    wend_check *check = NULL;
    assert_ok(wend_check_answer(NULL, map, answer, &check, NULL));
    wend_fault fault = wend_check_fault(check);
    assert_int_equal(wend_check_verdict(check), fault ? WEND_NO : WEND_YES);
    wend_check_destroy(check);
    return fault;
}
