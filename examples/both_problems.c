/* Solves both classic problems on one small map: the shortest route that may break a wall, and a
 * route of an exact length.
 *
 *     cc -Iinclude examples/both_problems.c build/libwend.a -lm -o both_problems */
#include <stdio.h>
#include <stdlib.h>

#include "wend/wend.h"

enum { ROWS = 4, COLS = 5 };

static const uint8_t walls[ROWS][COLS] = {
    {0, 1, 0, 0, 0},
    {0, 1, 0, 1, 0},
    {0, 1, 0, 0, 0},
    {0, 0, 0, 0, 0},
};

static wend_error error;

static void must(wend_status status) {
    if (status == WEND_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static wend_query *query_across(wend_question question) {
    wend_query *query = NULL;
    must(wend_query_create(NULL, question, &query, &error));
    must(wend_query_set_start(query, (wend_cell){0, 0}, &error));
    must(wend_query_add_goal(query, (wend_cell){0, COLS - 1}, &error));
    return query;
}

static void ask(wend_solver *solver, const wend_map *map, const wend_query *query) {
    wend_answer *answer = NULL;
    must(wend_solve(solver, map, query, &answer, &error));
    printf("%s: ", wend_question_name(wend_query_question(query)));
    if (wend_answer_verdict(answer) == WEND_YES) {
        size_t count = 0;
        const wend_cell *cells = wend_route_cells(wend_answer_route(answer), &count);
        printf("%zu moves:", count - 1);
        for (size_t i = 0; i < count; i++) printf(" %d,%d", (int)cells[i].row, (int)cells[i].col);
        printf("\n");
    } else {
        printf("no route: %s\n", wend_answer_reason_text(answer));
    }
    wend_answer_destroy(answer);
}

int main(void) {
    wend_map *map = NULL;
    wend_solver *solver = NULL;
    must(
        wend_map_from_bytes(NULL, ROWS, COLS, (const uint8_t *)walls, COLS, 1, NULL, &map, &error));
    must(wend_solver_create(NULL, &solver, &error));

    wend_query *shortest = query_across(WEND_SHORTEST);
    must(wend_query_set_max_breaks(shortest, 1, &error));
    ask(solver, map, shortest);

    wend_query *exact = query_across(WEND_EXACT);
    for (int64_t moves = 11; moves <= 12; moves++) {
        must(wend_query_set_moves(exact, moves, &error));
        ask(solver, map, exact);
    }

    wend_query_destroy(exact);
    wend_query_destroy(shortest);
    wend_solver_destroy(solver);
    wend_map_destroy(map);
    return EXIT_SUCCESS;
}
