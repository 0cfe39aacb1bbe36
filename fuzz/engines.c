/* Every question and rule against the oracles. The first bytes choose the question, the size, the
 * ends and the rules, and each of the others is a cell; they repeat if there are too few.
 *
 * The rules of games and robots are too many for those bytes. They seed a random mixture instead,
 * on whose map the cells are laid, and the engine and the checker are held to each other. */
#include "exact/routes.h"
#include "support/alone.h"
#include "support/cheapest.h"
#include "support/checked.h"
#include "support/fuzz.h"
#include "wend/formats.h"

/* What the oracles can do in some milliseconds. */
enum { MOST_CELLS = 800, MOST_LOOPS = 14 };

typedef struct header {
    uint8_t question, rows, cols, start[2], goals[3][2], breaks, moves, break_cost, rules;
} header;

enum {
    DIAGONAL = 3,
    TERRAIN = 4,
    NEAREST = 8,
    MORE_GOALS = 16,
    PREPARE = 32,
    BREAK_COST = 64,
    ALONE = 128
};

enum { MIXTURE = 8 }; /* a bit of `question` */

static const wend_kind kinds[8] = {[5] = WEND_WALL, WEND_WALL, WEND_SOLID};

static wend_cell cell_of(const wend_map *map, const uint8_t *bytes) {
    return (wend_cell){bytes[0] % wend_map_rows(map), bytes[1] % wend_map_cols(map)};
}

static puzzle puzzle_from(const header *h, int32_t rows, int32_t cols, const uint8_t *cells,
                          size_t count) {
    puzzle p = {.breaks = h->breaks < 240 ? h->breaks % 12 : WEND_ANY_BREAKS};
    assert_ok(wend_map_create(NULL, rows, cols, &p.map, NULL));
    for (int32_t i = 0; i < rows * cols; i++)
        assert_ok(wend_map_set(p.map, (wend_cell){i / cols, i % cols}, kinds[cells[i % count] % 8],
                               NULL));
    p.start = cell_of(p.map, h->start);
    p.goal = cell_of(p.map, h->goals[0]);
    assert_ok(wend_map_set(p.map, p.start, WEND_OPEN, NULL));
    return p;
}

static void add_terrain(wend_map *map, const uint8_t *cells, size_t count) {
    static const uint8_t costs[8] = {1, 1, 1, 2, 3, 7, 100, WEND_MAX_COST};
    int32_t cols = wend_map_cols(map);
    for (int32_t i = 0; i < wend_map_rows(map) * cols; i++)
        assert_ok(wend_map_set_cost(map, (wend_cell){i / cols, i % cols},
                                    costs[cells[i % count] / 8 % 8], NULL));
}

static void check_and_draw(const wend_map *map, const wend_answer *answer, bool draws) {
    wend_check *check = NULL;
    assert_ok(wend_check_answer(NULL, map, answer, &check, NULL));
    if (wend_check_verdict(check) == WEND_NO) fail_msg("%s", wend_check_text(check));
    wend_check_destroy(check);
    write_every_way(map, answer);
    if (!draws) return;
    byte_list text = {0};
    wend_picture *picture = NULL;
    assert_ok(wend_write_text_picture(NULL, map, answer, WEND_OUTPUT_UNICODE | WEND_OUTPUT_COLOUR,
                                      append_bytes, &text, NULL));
    assert_ok(wend_picture_create(NULL, map, answer, "map", &picture, NULL));
    assert_ok(wend_picture_write_svg(picture, append_bytes, &text, NULL));
    /* Painting takes longer than all the rest, so few pictures get it. */
    if (text.size % 64 == 0) {
        uint8_t *rgb =
            malloc((size_t)3 * wend_picture_width(picture) * wend_picture_height(picture));
        assert_ok(wend_picture_paint(picture, 1, rgb, NULL));
        free(rgb);
    }
    wend_picture_destroy(picture);
    free(text.bytes);
}

static wend_answer *ask_cheapest(const header *h, const puzzle *p, wend_question question) {
    wend_query *query = puzzle_query(p, question, WEND_NONE);
    wend_diagonal diagonal = (wend_diagonal)((h->rules & DIAGONAL) % 3);
    assert_ok(wend_query_set_diagonal(query, diagonal, NULL));
    assert_ok(wend_query_set_nearest(query, question == WEND_SHORTEST && h->rules & NEAREST, NULL));
    int64_t break_cost = h->break_cost == UINT8_MAX ? WEND_MAX_BREAK_COST : h->break_cost;
    if (h->rules & BREAK_COST) assert_ok(wend_query_set_break_cost(query, break_cost, NULL));
    for (size_t i = 1; h->rules & MORE_GOALS && i < WN_COUNT_OF(h->goals); i++)
        assert_ok(wend_query_add_goal(query, cell_of(p->map, h->goals[i]), NULL));
    if (h->rules & PREPARE) {
        wend_solver *solver = impatient_solver();
        assert_ok(wend_solver_prepare(solver, p->map, query, NULL));
        wend_solver_destroy(solver);
    }
    wend_answer *answer = solve(p->map, query);
    assert_cheapest(p->map, answer);
    if (h->rules & ALONE) assert_each_search_cheapest(p->map, answer);
    wend_query_destroy(query);
    return answer;
}

/* Each loop has a cell that can be entered from above and from the left, so closing all but a few
 * of those keeps the routes few enough to walk. */
static void limit_loops(const puzzle *p) {
    wend_kind blocked = p->breaks ? WEND_SOLID : WEND_WALL;
    int32_t loops = 0;
    for (wend_cell at = {1, 1}; at.row < wend_map_rows(p->map); at.row++)
        for (at.col = 1; at.col < wend_map_cols(p->map); at.col++)
            if (wend_map_kind(p->map, at) < blocked &&
                wend_map_kind(p->map, (wend_cell){at.row - 1, at.col}) < blocked &&
                wend_map_kind(p->map, (wend_cell){at.row, at.col - 1}) < blocked &&
                ++loops > MOST_LOOPS)
                assert_ok(wend_map_set(p->map, at, WEND_SOLID, NULL));
    assert_ok(wend_map_set(p->map, p->start, WEND_OPEN, NULL));
}

static void assert_number(const char *text, uint64_t expected) {
    require(text);
    assert_int_equal(strtoull(text, NULL, 10), expected);
}

static void assert_each_length(const census *all, const wend_answer *answer) {
    size_t count = 0, index = 0;
    const int64_t *lengths = wend_answer_lengths(answer, &count);
    bool counted = wend_query_by_moves(wend_answer_query(answer));
    for (int64_t moves = 0; moves <= all->longest; moves++) {
        if (!all->by_moves[moves]) continue;
        int64_t listed = index < count ? lengths[index] : WEND_NONE;
        if (counted)
            assert_number(wend_answer_count_by_moves(answer, index, &listed), all->by_moves[moves]);
        assert_int_equal(listed, moves);
        index++;
    }
    assert_true(index >= count && !wend_answer_count_by_moves(answer, index, NULL));
}

static wend_answer *ask_of_lengths(const header *h, const puzzle *p, wend_question question) {
    census all = take_census(*p, CENSUS_CELLS);
    bool has_moves = question == WEND_EXACT || (question == WEND_COUNT && h->rules & 1);
    int64_t moves = has_moves ? h->moves % wn_min(CENSUS_CELLS, all.longest + 6) : WEND_NONE;
    uint64_t routes = has_moves ? all.by_moves[moves] : all.total;
    bool by_moves = question == WEND_COUNT && !has_moves && h->rules & 2;
    wend_query *query = puzzle_query(p, question, moves);
    assert_ok(wend_query_set_by_moves(query, by_moves, NULL));
    wend_answer *answer = solve(p->map, query);
    wend_query_destroy(query);
    if (wend_answer_verdict(answer) != (routes ? WEND_YES : WEND_NO))
        fail_on(p, wend_question_name(question), moves);
    if (question == WEND_COUNT) assert_number(wend_answer_count(answer), routes);
    if (question == WEND_LENGTHS || by_moves) assert_each_length(&all, answer);
    if (question == WEND_EXACT && routes) assert_legal_route(p, wend_answer_route(answer), moves);
    if (question == WEND_LONGEST && routes) {
        assert_legal_route(p, wend_answer_route(answer), all.longest);
        assert_int_equal(wend_answer_at_most(answer), all.longest);
    }
    return answer;
}

static void ask_mixture(const header *h, const uint8_t *cells, size_t count) {
    static const double costs[8] = {1, 1, 2, 0, 0.1, 0.2, 1e-9, 1e9};
    wn_random random = {0};
    for (size_t i = 0; i < sizeof *h; i++)
        random.state = 257 * random.state + ((const uint8_t *)h)[i];
    mixture rules = random_mixture(&random);
    for (size_t i = 0; i < count && i < (size_t)rules.rows * rules.cols; i++) {
        rules.kinds[i / rules.cols][i % rules.cols] = kinds[cells[i] % 8];
        if (h->rules & TERRAIN)
            rules.costs[i / rules.cols][i % rules.cols] = costs[cells[i] / 8 % 8];
    }
    wend_map *map = map_of_mixture(&rules);
    if (h->breaks >= 224 && !rules.has_thin_walls) assert_ok(wend_map_set_clearance(map, 1, NULL));
    wend_query *query = random_question(&random, &rules);
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    wend_error error;
    assert_ok(wend_solver_create(NULL, &solver, NULL));
    wend_status status = wend_solve(solver, map, query, &answer, &error);
    if (answer) {
        assert_holds(map, answer);
        check_and_draw(map, answer, h->question >= 192);
    } else {
        assert_refusal(status, &error); /* a start may now be in a wall */
    }
    wend_answer_destroy(answer);
    wend_solver_destroy(solver);
    wend_query_destroy(query);
    wend_map_destroy(map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size <= sizeof(header)) return 0;
    const header *h = (const header *)data;
    const uint8_t *cells = data + sizeof *h;
    size_t count = size - sizeof *h;
    if (h->question & MIXTURE) {
        ask_mixture(h, cells, count);
        return 0;
    }
    wend_question question = (wend_question)(h->question % (WEND_COUNT + 1));
    bool cheapest = question == WEND_SHORTEST || question == WEND_TRADEOFF;
    int32_t rows = 1 + h->rows % (cheapest ? UINT8_MAX : CENSUS_SIDE);
    int32_t cols = 1 + h->cols % (cheapest ? MOST_CELLS / rows : CENSUS_SIDE);
    puzzle p = puzzle_from(h, rows, cols, cells, count);
    if (!cheapest && question != WEND_EXACT) p.breaks = 0;
    if (!cheapest) limit_loops(&p);
    else if (h->rules & TERRAIN) add_terrain(p.map, cells, count);
    wend_answer *answer =
        cheapest ? ask_cheapest(h, &p, question) : ask_of_lengths(h, &p, question);
    check_and_draw(p.map, answer, h->question >= 192);
    wend_answer_destroy(answer);
    wend_map_destroy(p.map);
    return 0;
}
