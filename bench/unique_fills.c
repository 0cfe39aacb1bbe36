/* Times the test of uniqueness on 8 x 8 fills, inside one process, through libwend's public
 * interface. Each of wend's tests makes its own map and query.
 *
 *     unique_fills free|goal|checkpoints SEED
 *
 * The levels are those that a maker meets, who starts from random walls and moves a wall or a
 * checkpoint at a time towards fewer solutions. It prints a line each for the levels with no
 * solution, with one and with a few: the mean seconds of the textbook search, of the pruned search
 * and of wend, and then wend's slowest. It prints nothing if they disagree. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "baselines/fill_search.h"
#include "random.h"
#include "wend/wend.h"

enum { NONE, UNIQUE, FEW, GROUPS, LEVELS = 300, ROUNDS = 3 };
enum { LEAST_WALLS = 5, MOST_WALLS = 16, MOST_FEW = 9, MOST_EDITS = 300 };

/* The textbook search can take minutes. Where it is cut short, its time is too low. */
enum { TEXTBOOK_STEPS = 100000 };

static wend_solver *solver;
static level levels[GROUPS][LEVELS];

static void require(bool holds) {
    if (!holds) exit(1);
}

static wend_cell cell_of(int cell) { return (wend_cell){cell / SIDE, cell % SIDE}; }

static wend_answer *ask(const level *given, wend_question question, const char *rule,
                        const char *value) {
    uint8_t walls[CELLS];
    for (int cell = 0; cell < CELLS; cell++) walls[cell] = !(given->open & only(cell));
    wend_map *map = NULL;
    wend_query *query = NULL;
    wend_answer *answer = NULL;
    require(!wend_map_from_bytes(NULL, SIDE, SIDE, walls, SIDE, 1, NULL, &map, NULL) &&
            !wend_query_create(NULL, question, &query, NULL) &&
            !wend_query_set(query, "moves", "all", NULL) &&
            !wend_query_set(query, rule, value, NULL) &&
            !wend_query_set_start(query, cell_of(given->start), NULL));
    require(given->goal < 0 ? !wend_query_set(query, "to", "any", NULL)
                            : !wend_query_add_goal(query, cell_of(given->goal), NULL));
    for (int i = 0; i < given->checkpoint_count; i++)
        require(!wend_query_add_via(query, cell_of(given->checkpoints[i]), NULL));
    require(!wend_solve(solver, map, query, &answer, NULL) &&
            wend_answer_verdict(answer) != WEND_UNKNOWN);
    wend_query_destroy(query);
    wend_map_destroy(map);
    return answer;
}

static int solutions(const level *given, const char *at_most) {
    wend_answer *answer = ask(given, WEND_COUNT, "at-most", at_most);
    int count = atoi(wend_answer_count(answer));
    wend_answer_destroy(answer);
    return count;
}

static int plain_cell(const level *given) {
    uint64_t plain = given->open & ~only(given->start) & ~(given->goal < 0 ? 0 : only(given->goal));
    for (int i = 0; i < given->checkpoint_count; i++) plain &= ~only(given->checkpoints[i]);
    for (;;) {
        int cell = below(CELLS);
        if (plain & only(cell)) return cell;
    }
}

/* Checkpoints are put at even steps along a random solution, so that no search is favoured. */
static void add_checkpoints(level *given) {
    wend_answer *answer = ask(given, WEND_ROUTES, "sample", "1");
    size_t count = 0;
    const wend_cell *cells = wend_route_cells(wend_answer_route(answer), &count);
    given->checkpoint_count = 3 + below(MOST_CHECKPOINTS - 2);
    for (int i = 0; i < given->checkpoint_count; i++) {
        wend_cell cell = cells[(count - 1) * (i + 1) / (given->checkpoint_count + 1)];
        given->checkpoints[i] = cell.row * SIDE + cell.col;
    }
    wend_answer_destroy(answer);
}

static level solvable_level(const char *kind) {
    int walls = LEAST_WALLS + below(MOST_WALLS - LEAST_WALLS + 1);
    for (;;) {
        level made = {.open = UINT64_MAX, .start = below(CELLS), .goal = -1};
        if (strcmp(kind, "goal") == 0) made.goal = plain_cell(&made);
        for (int i = 0; i < walls; i++) made.open ^= only(plain_cell(&made));
        if (!solutions(&made, "1")) continue;
        if (strcmp(kind, "checkpoints") == 0) add_checkpoints(&made);
        return made;
    }
}

static level edited(level given) {
    int to = plain_cell(&given);
    if (given.checkpoint_count && below(2)) {
        given.checkpoints[below(given.checkpoint_count)] = to;
        return given;
    }
    int wall = below(CELLS);
    while (given.open & only(wall)) wall = below(CELLS);
    given.open ^= only(wall) | only(to);
    return given;
}

/* Keeps the last level of each group that was met on the way. False unless it met all three. */
static bool climb(const char *kind, int index) {
    level best = solvable_level(kind);
    int fewest = solutions(&best, "40");
    unsigned met = 0;
    for (int edit = 0; edit < MOST_EDITS && met != (1 << GROUPS) - 1; edit++) {
        level tried = edited(best);
        int count = solutions(&tried, "40");
        if (count && count <= fewest) best = tried, fewest = count;
        if (count > MOST_FEW) continue;
        int group = count < FEW ? count : FEW;
        levels[group][index] = tried;
        met |= 1U << group;
    }
    return met == (1 << GROUPS) - 1;
}

static double seconds(void) {
    struct timespec now;
    require(timespec_get(&now, TIME_UTC));
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

enum { TEXTBOOK, PRUNED, WEND, SOLVERS };

static double time_level(int which, const level *given, int truth) {
    double began = seconds();
    int count = which == WEND ? solutions(given, "2")
                              : count_fills(given, which == PRUNED,
                                            which == PRUNED ? INT64_MAX : TEXTBOOK_STEPS);
    require(count == truth || count == -1);
    return seconds() - began;
}

/* Each level keeps its best time. A round takes every level in turn, so none is asked twice
 * running. */
static void race(double best[GROUPS][LEVELS][SOLVERS]) {
    for (int round = 0; round < ROUNDS; round++)
        for (int which = round ? PRUNED : TEXTBOOK; which < SOLVERS; which++)
            for (int i = 0; i < LEVELS; i++)
                for (int group = 0; group < GROUPS; group++) {
                    double *kept = &best[group][i][which];
                    double took = time_level(which, &levels[group][i], group);
                    *kept = round ? fmin(*kept, took) : took;
                }
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    state = strtoull(argv[2], NULL, 10);
    require(!wend_solver_create(NULL, &solver, NULL));
    for (int index = 0; index < LEVELS;) index += climb(argv[1], index);
    static double best[GROUPS][LEVELS][SOLVERS];
    race(best);
    for (int group = 0; group < GROUPS; group++) {
        double slowest = 0;
        for (int which = 0; which < SOLVERS; which++) {
            double total = 0;
            for (int i = 0; i < LEVELS; i++) total += best[group][i][which];
            printf("%.9f ", total / LEVELS);
        }
        for (int i = 0; i < LEVELS; i++) slowest = fmax(slowest, best[group][i][WEND]);
        printf("%.9f\n", slowest);
    }
    return 0;
}
