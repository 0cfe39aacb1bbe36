/* What the parts of the checker share. They take the parsed rules from the query, and their meaning
 * from walks/, which uses the plainest method that copes with a large map. */
#pragma once

#include <inttypes.h>

#include "base/error.h"
#include "base/number.h"
#include "check/walks/search.h"
#include "wend/check.h"

/* A cell in a message, and a cost for its "%s". */
#define WN_CELL_FORMAT "%" PRId32 ",%" PRId32
#define WN_CELL_PARTS(cell) (cell).row, (cell).col
#define WN_COST_TEXT(cost) wn_significant(cost, 13).text

struct wend_check {
    wend_verdict verdict;
    wend_fault fault;
    char text[640];
    int64_t moves;
    int64_t breaks;
    double cost;
    wn_heap heap; /* holds this struct */
};

/* One check under way. */
typedef struct wn_checker {
    const wend_map *map;
    const wend_query *query;
    const wn_features *features;
    wn_ground ground; /* from wn_check_ends on */
    const wend_cell *starts;
    size_t start_count;
    wn_cells goals; /* or the cells of `toward` */
    wn_bounding_box goal_box;
    uint64_t *is_goal;     /* a set of them, unless they are few */
    const char *subject;   /* of a message about a route: "the route" */
    int64_t stated_breaks; /* of the route that is being followed, or WEND_NONE */
    wend_check *result;
    wn_run run; /* its scratch memory, and its poll */
} wn_checker;

wend_status wn_checker_begin(wn_checker *checker, const wend_allocator *allocator,
                             const wend_map *map, const wend_query *query,
                             const wn_features *features, wend_error *error);

/* Hands over the result, unless `status` is an error or the run has stopped. */
wend_status wn_checker_end(wn_checker *checker, wend_status status, wend_check **check,
                           wend_error *error);

/* Sets the verdict and adds to the text. A WEND_NO replaces the text, and returns false. */
bool wn_conclude(wn_checker *checker, wend_verdict verdict, const char *format, ...)
    WEND_PRINTF(3, 4);

/* Concludes WEND_NO, because of this fault. */
#define wn_reject(checker, cause, ...)                                                             \
    ((checker)->result->fault = (cause), wn_conclude(checker, WEND_NO, __VA_ARGS__))

/* Concludes WEND_YES of the route that was last measured. */
void wn_conclude_legal(wn_checker *checker);

/* Searches within the query's budgets, for the caller to adjust: from the starts, and from the
 * goals. */
wn_walk_search wn_check_search(const wn_checker *checker, wn_walk_visitor visit, void *context);
wn_walk_search wn_check_backward_search(const wn_checker *checker, wn_walk_visitor visit,
                                        void *context);

/* The fewest breaks or moves of any walk under the rules, or WEND_NONE if there is none or that is
 * over `most`. No route has fewer. */
int64_t wn_check_fewest(wn_checker *checker, wn_walk_measure measure, double most);

/* Whether some route then has just so many, because it is a best walk with its loops cut out. A
 * loop may hold a checkpoint or a cell that must be filled, or be all of a walk between free ends.
 */
WN_INLINE bool wn_walks_give_routes(const wend_query *query) {
    return wn_asks_cheapest(query->question) ||
           !(query->via.count || query->moves == WN_MOVES_ALL ||
             (query->free_start && query->free_goal));
}

/* Whether a forward walk is at a goal, and has passed all checkpoints. */
bool wn_arrives(const wn_checker *checker, const wn_walk *walk);

/* Whether every route that begins with this walk costs more than `most`, however that was rounded.
 */
bool wn_costs_too_much(const wn_checker *checker, const wn_walk *walk, double most);

/* It allows for the error of a sum of so many moves, and for a cost that another program has
 * rounded to six places, if that leaves it five digits. */
bool wn_cost_agrees(double stated, double found, int64_t moves);

/* Each of the rest returns false on a fault, or once the run has stopped. */

/* Every cell of the query is on the map, and each start is open. This comes first. */
bool wn_check_ends(wn_checker *checker);

/* The cells are a legal route. It gives the best walk along them, and leaves its measures in the
 * result. Only a whole route must pass all checkpoints and end at a goal. */
bool wn_check_cells(wn_checker *checker, const wend_cell *cells, size_t count, bool is_whole,
                    wn_walk *walk);

/* The same for a route of an answer, which has cells, and has the numbers that it states. */
bool wn_check_stated_route(wn_checker *checker, const wend_route *route, bool is_whole,
                           wn_walk *walk);

/* Parts of those that need no cells. */
bool wn_check_start(wn_checker *checker, wend_cell start);
bool wn_check_end(wn_checker *checker, const wn_walk *walk, bool is_whole);
bool wn_check_breaks(wn_checker *checker, int64_t breaks);

/* The rest also add to the text what they have verified. */

/* The route of `shortest` or `walls`, the options of `tradeoff`, or the nearest route of a no: they
 * are as stated, with or without their cells, and no route is better. Unless `best` is NULL, it
 * gets the walk of the first, if there is one. */
bool wn_check_best(wn_checker *checker, const wend_answer *answer, wn_walk *best);

/* The findings that go with that route or nearest route of `shortest`, where the answer has them.
 */
bool wn_check_all(wn_checker *checker, const wend_answer *answer, const wn_walk *best);
bool wn_check_waypoints(wn_checker *checker, const wend_answer *answer, const wn_walk *best);

/* A yes of `walls`, and a yes or no of `distances`. */
bool wn_check_walls(wn_checker *checker, const wend_answer *answer);
bool wn_check_field(wn_checker *checker, const wend_answer *answer);

/* An answer of `count` or `routes` that is not a no: its routes, and its count as far as they show.
 */
bool wn_check_listed(wn_checker *checker, const wend_answer *answer);

/* Leaves the verdict unknown for a reason that it cannot recompute. */
bool wn_check_reason(wn_checker *checker, const wend_answer *answer);
