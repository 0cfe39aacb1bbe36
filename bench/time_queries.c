/* Times queries about one map inside one process, through libwend's public interface.
 *
 *     time_queries ROWS COLS LIMIT
 *
 * It reads the map, in which X is a wall, and then one query a line:
 *
 *     exact from=0,0 to=any moves=12
 *
 * For each it prints the seconds, the verdict, the two ends of the route (-1 without one), and then
 * the moves, the lengths or the count. A query is stopped after LIMIT seconds. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "wend/wend.h"

static wend_error error;
static double deadline;

static void require(bool holds) {
    if (holds) return;
    fprintf(stderr, "time_queries: bad input. %s\n", error.message);
    exit(2);
}

/* Counted from the first call, as a double that holds the date has too few digits left. */
static double seconds(void) {
    static time_t first;
    struct timespec now;
    require(timespec_get(&now, TIME_UTC));
    if (!first) first = now.tv_sec;
    return (double)(now.tv_sec - first) + (double)now.tv_nsec * 1e-9;
}

static wend_poll_result check_clock(void *context, const wend_progress *progress) {
    (void)context, (void)progress;
    return seconds() < deadline ? WEND_CONTINUE : WEND_STOP_TIME_LIMIT;
}

static wend_map *read_map(int rows, int cols) {
    static const uint8_t kinds[256] = {['.'] = WEND_OPEN, ['X'] = WEND_WALL};
    size_t size = (size_t)rows * (cols + 1);
    uint8_t *text = malloc(size);
    wend_map *map = NULL;
    require(text && fread(text, 1, size, stdin) == size &&
            !wend_map_from_bytes(NULL, rows, cols, text, cols + 1, 1, kinds, &map, &error));
    free(text);
    return map;
}

static wend_query *parse_query(char *line) {
    const char *name = strtok(line, " \n");
    wend_question question = 0;
    while (name && wend_question_name(question) && strcmp(wend_question_name(question), name) != 0)
        question++;
    wend_query *query = NULL;
    require(name && !wend_query_create(NULL, question, &query, &error));
    while ((name = strtok(NULL, "=")))
        require(!wend_query_set(query, name, strtok(NULL, " \n"), &error));
    return query;
}

static void print_answer(const wend_answer *answer, double took) {
    const wend_route *route = wend_answer_route(answer);
    wend_cell start = route ? wend_route_start(route) : (wend_cell){-1, -1};
    wend_cell end = route ? wend_route_end(route) : start;
    printf("%.9f %s %d %d %d %d", took, wend_verdict_name(wend_answer_verdict(answer)), start.row,
           start.col, end.row, end.col);
    size_t count = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    for (size_t i = 0; i < count; i++) printf(" %" PRId64, lengths[i]);
    if (wend_answer_count(answer)) printf(" %s", wend_answer_count(answer));
    else if (route) printf(" %" PRId64, wend_route_moves(route));
    putchar('\n');
    fflush(stdout);
}

int main(int argc, char **argv) {
    require(argc == 4);
    wend_map *map = read_map(atoi(argv[1]), atoi(argv[2]));
    wend_solver *solver = NULL;
    require(!wend_solver_create(NULL, &solver, &error));
    wend_solver_set_poll(solver, check_clock, NULL);
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        wend_query *query = parse_query(line);
        wend_answer *answer = NULL;
        double began = seconds();
        deadline = began + atof(argv[3]);
        require(!wend_solve(solver, map, query, &answer, &error));
        print_answer(answer, seconds() - began);
        wend_answer_destroy(answer);
        wend_query_destroy(query);
    }
    wend_solver_destroy(solver);
    wend_map_destroy(map);
    return 0;
}
