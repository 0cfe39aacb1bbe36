/* Uses both libraries: prints the moves of the shortest route in a file. */
#include <stdio.h>

#include <wend/formats.h>
#include <wend/wend.h>

int main(int argc, char **argv) {
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    wend_query *query = NULL;
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    wend_error error;
    if (wend_reader_open(NULL, argv[argc - 1], NULL, &reader, &error) ||
        wend_reader_next(reader, &map, &error) ||
        wend_query_create(NULL, WEND_SHORTEST, &query, &error) ||
        wend_query_set_start(query, (wend_cell){0, 0}, &error) ||
        wend_query_add_goal(query, (wend_cell){1, 2}, &error) ||
        wend_solver_create(NULL, &solver, &error) ||
        wend_solve(solver, map, query, &answer, &error))
        printf("%s\n", error.message);
    else printf("%d moves\n", (int)wend_route_moves(wend_answer_route(answer)));
    wend_answer_destroy(answer);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    wend_map_destroy(map);
    wend_reader_destroy(reader);
    return 0;
}
