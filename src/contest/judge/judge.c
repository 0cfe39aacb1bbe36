#include "contest/judge/judge.h"

#include "base/bits.h"

/* LeetCode states no limits on time or memory. These are of the order that the others allow. */
enum { LEETCODE_SECONDS = 2, LEETCODE_MEGABYTES = 512 };

static const wn_judge judges[] = {
    {.id = "hdu1010",
     .other_id = "zoj2110",
     .title = "HDU 1010, ZOJ 2110",
     .prints = "YES or NO: a route of exactly T moves",
     .asks = WN_ASKS_EXACT,
     .ends = WN_ENDS_MARKED,
     .header = {WN_FIELD_ROWS, WN_FIELD_COLS, WN_FIELD_NUMBER},
     .tokens = {".", "X", "S", "D"},
     .number_name = "T",
     .number = {1, 49},
     .side = {2, 6},
     .cells = {4, 36},
     .repeats = true,
     .seconds = 1,
     .megabytes = 32},
    {.id = "boj2206",
     .title = "Baekjoon 2206",
     .prints = "the fewest cells with at most 1 break",
     .asks = WN_ASKS_CELLS,
     .header = {WN_FIELD_ROWS, WN_FIELD_COLS},
     .tokens = {"0", "1"},
     .number = {1, 1},
     .side = {1, 1000},
     .cells = {1, 1000000},
     .seconds = 2,
     .megabytes = 192},
    {.id = "boj14442",
     .title = "Baekjoon 14442",
     .prints = "the fewest cells with at most K breaks",
     .asks = WN_ASKS_CELLS,
     .header = {WN_FIELD_ROWS, WN_FIELD_COLS, WN_FIELD_NUMBER},
     .tokens = {"0", "1"},
     .number_name = "K",
     .number = {1, 10},
     .side = {1, 1000},
     .cells = {1, 1000000},
     .seconds = 2,
     .megabytes = 512},
    {.id = "boj1261",
     .title = "Baekjoon 1261",
     .prints = "the fewest breaks; the width comes first",
     .asks = WN_ASKS_BREAKS,
     .header = {WN_FIELD_COLS, WN_FIELD_ROWS},
     .tokens = {"0", "1"},
     .side = {1, 100},
     .cells = {1, 10000},
     .seconds = 1,
     .megabytes = 128},
    {.id = "boj2665",
     .title = "Baekjoon 2665",
     .prints = "the fewest breaks; 0 is the wall",
     .asks = WN_ASKS_BREAKS,
     .header = {WN_FIELD_SIDE},
     .tokens = {"1", "0"},
     .side = {1, 50},
     .cells = {1, 2500},
     .seconds = 1,
     .megabytes = 128},
    {.id = "boj2178",
     .title = "Baekjoon 2178",
     .prints = "the fewest cells with no break; 0 is the wall",
     .asks = WN_ASKS_CELLS,
     .header = {WN_FIELD_ROWS, WN_FIELD_COLS},
     .tokens = {"1", "0"},
     .side = {2, 100},
     .cells = {4, 10000},
     .route_promised = true,
     .seconds = 1,
     .megabytes = 192},
    {.id = "boj14923",
     .title = "Baekjoon 14923",
     .prints = "the fewest moves with at most 1 break, between given cells",
     .asks = WN_ASKS_MOVES,
     .shape = WN_SHAPE_SPACED,
     .ends = WN_ENDS_GIVEN,
     .header = {WN_FIELD_ROWS, WN_FIELD_COLS, WN_FIELD_START_ROW, WN_FIELD_START_COL,
                WN_FIELD_GOAL_ROW, WN_FIELD_GOAL_COL},
     .tokens = {"0", "1"},
     .number = {1, 1},
     .side = {2, 1000},
     .cells = {4, 1000000},
     .seconds = 1,
     .megabytes = 512},
    {.id = "lc1293",
     .title = "LeetCode 1293",
     .prints = "the fewest moves with at most k breaks",
     .asks = WN_ASKS_MOVES,
     .shape = WN_SHAPE_MATRIX,
     .tokens = {"0", "1"},
     .number_name = "k",
     .number = {1, 1600},
     .side = {1, 40},
     .cells = {1, 1600},
     .number_within_cells = true,
     .seconds = LEETCODE_SECONDS,
     .megabytes = LEETCODE_MEGABYTES},
    {.id = "lc2290",
     .title = "LeetCode 2290",
     .prints = "the fewest breaks",
     .asks = WN_ASKS_BREAKS,
     .shape = WN_SHAPE_MATRIX,
     .tokens = {"0", "1"},
     .side = {1, 100000},
     .cells = {2, 100000},
     .seconds = LEETCODE_SECONDS,
     .megabytes = LEETCODE_MEGABYTES},
    {.id = "lc980",
     .title = "LeetCode 980",
     .prints = "how many routes use every open cell",
     .asks = WN_ASKS_TOURS,
     .shape = WN_SHAPE_MATRIX,
     .ends = WN_ENDS_MARKED,
     .tokens = {"0", "-1", "1", "2"},
     .side = {1, 20},
     .cells = {2, 20},
     .seconds = LEETCODE_SECONDS,
     .megabytes = LEETCODE_MEGABYTES},
};

const wn_judge *wn_judge_at(size_t index) {
    return index < WN_COUNT_OF(judges) ? &judges[index] : NULL;
}

static bool within(wn_range range, int64_t value) {
    return range.least <= value && value <= range.most;
}

bool wn_judge_allows_size(const wn_judge *judge, int32_t rows, int32_t cols) {
    return within(judge->side, rows) && within(judge->side, cols) &&
           within(judge->cells, (int64_t)rows * cols) &&
           (rows == cols || !wn_judge_is_square(judge));
}

int32_t wn_judge_most_number(const wn_judge *judge, int64_t cells) {
    return judge->number_within_cells ? (int32_t)wn_min(cells, judge->number.most)
                                      : judge->number.most;
}

const char *wn_field_name(const wn_judge *judge, wn_field field) {
    static const char *const names[WN_FIELDS] = {
        [WN_FIELD_ROWS] = "the number of rows",      [WN_FIELD_COLS] = "the number of columns",
        [WN_FIELD_SIDE] = "the number of rows",      [WN_FIELD_START_ROW] = "the start's row",
        [WN_FIELD_START_COL] = "the start's column", [WN_FIELD_GOAL_ROW] = "the goal's row",
        [WN_FIELD_GOAL_COL] = "the goal's column"};
    return field == WN_FIELD_NUMBER ? judge->number_name : names[field];
}
