#include "contest/problem.h"

/* LeetCode states no limits on time or memory. These are of the order that the others allow. */
enum { LEETCODE_SECONDS = 2, LEETCODE_MEGABYTES = 512 };

static const wend_problem problems[] = {
    {.ids = {"hdu1010", "zoj2110"},
     .title = "HDU 1010, ZOJ 2110",
     .summary = "YES or NO: a route of exactly T moves",
     .asks = WN_ASKS_EXACT,
     .ends = WN_ENDS_MARKED,
     .header = {WN_HEADER_ROWS, WN_HEADER_COLS, WN_HEADER_NUMBER},
     .tokens = {".", "X", "S", "D"},
     .number_name = "T",
     .number = {1, 49},
     .side = {2, 6},
     .cells = {4, 36},
     .repeats = true,
     .seconds = 1,
     .megabytes = 32},
    {.ids = {"boj2206"},
     .title = "Baekjoon 2206",
     .summary = "the fewest cells with at most 1 break",
     .asks = WN_ASKS_CELLS,
     .header = {WN_HEADER_ROWS, WN_HEADER_COLS},
     .tokens = {"0", "1"},
     .number = {1, 1},
     .side = {1, 1000},
     .cells = {1, 1000000},
     .seconds = 2,
     .megabytes = 192},
    {.ids = {"boj14442"},
     .title = "Baekjoon 14442",
     .summary = "the fewest cells with at most K breaks",
     .asks = WN_ASKS_CELLS,
     .header = {WN_HEADER_ROWS, WN_HEADER_COLS, WN_HEADER_NUMBER},
     .tokens = {"0", "1"},
     .number_name = "K",
     .number = {1, 10},
     .side = {1, 1000},
     .cells = {1, 1000000},
     .seconds = 2,
     .megabytes = 512},
    {.ids = {"boj1261"},
     .title = "Baekjoon 1261",
     .summary = "the fewest breaks; the width comes first",
     .asks = WN_ASKS_BREAKS,
     .header = {WN_HEADER_COLS, WN_HEADER_ROWS},
     .tokens = {"0", "1"},
     .side = {1, 100},
     .cells = {1, 10000},
     .seconds = 1,
     .megabytes = 128},
    {.ids = {"boj2665"},
     .title = "Baekjoon 2665",
     .summary = "the fewest breaks; 0 is the wall",
     .asks = WN_ASKS_BREAKS,
     .header = {WN_HEADER_SIDE},
     .tokens = {"1", "0"},
     .side = {1, 50},
     .cells = {1, 2500},
     .seconds = 1,
     .megabytes = 128},
    {.ids = {"boj2178"},
     .title = "Baekjoon 2178",
     .summary = "the fewest cells with no break; 0 is the wall",
     .asks = WN_ASKS_CELLS,
     .header = {WN_HEADER_ROWS, WN_HEADER_COLS},
     .tokens = {"1", "0"},
     .side = {2, 100},
     .cells = {4, 10000},
     .route_promised = true,
     .seconds = 1,
     .megabytes = 192},
    {.ids = {"boj14923"},
     .title = "Baekjoon 14923",
     .summary = "the fewest moves with at most 1 break, between given cells",
     .asks = WN_ASKS_MOVES,
     .syntax = WN_SYNTAX_SPACED,
     .ends = WN_ENDS_GIVEN,
     .header = {WN_HEADER_ROWS, WN_HEADER_COLS, WN_HEADER_START_ROW, WN_HEADER_START_COL,
                WN_HEADER_GOAL_ROW, WN_HEADER_GOAL_COL},
     .tokens = {"0", "1"},
     .number = {1, 1},
     .side = {2, 1000},
     .cells = {4, 1000000},
     .seconds = 1,
     .megabytes = 512},
    {.ids = {"lc1293"},
     .title = "LeetCode 1293",
     .summary = "the fewest moves with at most k breaks",
     .asks = WN_ASKS_MOVES,
     .syntax = WN_SYNTAX_MATRIX,
     .tokens = {"0", "1"},
     .number_name = "k",
     .number = {1, 1600},
     .side = {1, 40},
     .cells = {1, 1600},
     .number_within_cells = true,
     .seconds = LEETCODE_SECONDS,
     .megabytes = LEETCODE_MEGABYTES},
    {.ids = {"lc2290"},
     .title = "LeetCode 2290",
     .summary = "the fewest breaks",
     .asks = WN_ASKS_BREAKS,
     .syntax = WN_SYNTAX_MATRIX,
     .tokens = {"0", "1"},
     .side = {1, 100000},
     .cells = {2, 100000},
     .seconds = LEETCODE_SECONDS,
     .megabytes = LEETCODE_MEGABYTES},
    {.ids = {"lc980"},
     .title = "LeetCode 980",
     .summary = "how many routes use every open cell",
     .asks = WN_ASKS_TOURS,
     .syntax = WN_SYNTAX_MATRIX,
     .ends = WN_ENDS_MARKED,
     .tokens = {"0", "-1", "1", "2"},
     .side = {1, 20},
     .cells = {2, 20},
     .seconds = LEETCODE_SECONDS,
     .megabytes = LEETCODE_MEGABYTES},
};

const wend_problem *wend_problem_at(size_t index) {
    return index < WN_COUNT_OF(problems) ? &problems[index] : NULL;
}

const char *wend_problem_id(const wend_problem *problem, size_t index) {
    return problem && index < WN_COUNT_OF(problem->ids) ? problem->ids[index] : NULL;
}

const char *wend_problem_title(const wend_problem *problem) {
    return problem ? problem->title : NULL;
}

const char *wend_problem_summary(const wend_problem *problem) {
    return problem ? problem->summary : NULL;
}

static bool within(wn_range range, int64_t value) {
    return range.least <= value && value <= range.most;
}

bool wn_problem_allows_size(const wend_problem *problem, int32_t rows, int32_t cols) {
    return within(problem->side, rows) && within(problem->side, cols) &&
           within(problem->cells, (int64_t)rows * cols) &&
           (rows == cols || !wn_problem_is_square(problem));
}
