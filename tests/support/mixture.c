#include "support/mixture.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define PICK(random, list) (list)[wn_random_below(random, sizeof(list) / sizeof *(list))]

/* Tenths do not add up exactly, which tests the ties. */
static const double prices[] = {0, 0, 0.1, 0.2, 0.3, 0.5, 1, 1, 2, 2.5, 7, 1000};

static bool one_in(wn_random *random, int count) { return wn_random_below(random, count) == 0; }

static int up_to(wn_random *random, int most) { return (int)wn_random_below(random, most + 1); }

static cell_list some_cells(wn_random *random, const mixture *rules, int count) {
    cell_list list = {.count = count};
    for (int i = 0; i < count; i++)
        list.cells[i] = (wend_cell){up_to(random, rules->rows - 1), up_to(random, rules->cols - 1)};
    return list;
}

static void draw_map(wn_random *random, mixture *rules, bool is_large) {
    rules->rows = 1 + up_to(random, is_large ? MIXTURE_SIDE - 1 : 5);
    rules->cols = is_large ? MIXTURE_SIDE - up_to(random, 3) : 2 + up_to(random, 4);
    int walls = up_to(random, rules->size > 1 ? 10 : 45), solids = up_to(random, 8);
    int terrain = up_to(random, 3);
    for (int row = 0; row < rules->rows; row++)
        for (int col = 0; col < rules->cols; col++) {
            int roll = up_to(random, 99);
            wend_kind obstacle = roll < solids ? WEND_SOLID : WEND_WALL;
            rules->kinds[row][col] = roll < solids + walls ? obstacle : WEND_OPEN;
            rules->costs[row][col] = terrain == 1 ? 1 + up_to(random, 3) : 1;
            if (terrain == 2) rules->costs[row][col] = PICK(random, prices);
            if (rules->one_way && one_in(random, 4))
                rules->arrows[row][col] = "^>v<"[up_to(random, 3)];
        }
}

static void draw_steps(wn_random *random, mixture *rules) {
    static const step_set named[] = {
        {4, {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}, 0, 0},
        {8, {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}, 0, 0}};
    static const int uses[] = {WEND_NONE, WEND_NONE, 0, 1, 2, 3, 9};
    rules->set_count = 1 + up_to(random, 1);
    for (step_set *set = rules->sets; set < rules->sets + rules->set_count; set++) {
        *set = PICK(random, named);
        if (one_in(random, 2)) set->count = 1 + up_to(random, 4);
        for (int i = 0; set->count != 4 && set->count != 8 && i < set->count; i++) do
                set->offsets[i] = (wend_cell){up_to(random, 4) - 2, up_to(random, 4) - 2};
            while (!set->offsets[i].row && !set->offsets[i].col);
        if (set->count == 4) *set = named[0];
        set->cost = one_in(random, 2) ? 1 : PICK(random, prices);
        set->uses = PICK(random, uses);
    }
}

static void draw_turns(wn_random *random, mixture *rules) {
    if (one_in(random, 2)) rules->diagonal = (wend_diagonal)up_to(random, 3);
    if (one_in(random, 3)) rules->diagonal_cost = PICK(random, prices);
    if (one_in(random, 3)) rules->turn_cost = PICK(random, prices);
    if (one_in(random, 3)) rules->facing = "UDLR"[up_to(random, 3)];
    rules->fewest_turns = one_in(random, 4);
}

static void draw_starts(wn_random *random, mixture *rules) {
    rules->starts = some_cells(random, rules, one_in(random, 4) ? 2 : 1);
    for (wend_cell *start = rules->starts.cells; start < rules->starts.cells + rules->starts.count;
         start++) {
        if (start->row > rules->rows - rules->size) start->row = rules->rows - rules->size;
        if (start->col > rules->cols - rules->size) start->col = rules->cols - rules->size;
        for (int i = 0; i < rules->size * rules->size; i++)
            rules->kinds[start->row + i / rules->size][start->col + i % rules->size] = WEND_OPEN;
    }
}

/* A link often passes one of them, so that a route's cells do not show whether it was broken. */
static void draw_thin_walls(wn_random *random, mixture *rules) {
    int share = 1 + up_to(random, rules->size > 1 ? 15 : 60);
    rules->has_thin_walls = true;
    rules->keep_away = 0;
    for (int row = 0; row < rules->rows; row++)
        for (int col = 0; col < rules->cols; col++) {
            bool *walls = rules->thin_walls[row][col];
            walls[0] = col + 1 < rules->cols && up_to(random, 99) < share;
            walls[1] = row + 1 < rules->rows && up_to(random, 99) < share;
            if (one_in(random, 2) && rules->kinds[row][col] == WEND_WALL)
                rules->kinds[row][col] = WEND_OPEN;
        }
    for (int i = 0; i < rules->link_starts.count; i++) {
        wend_cell from = rules->link_starts.cells[i];
        if (from.col + 1 == rules->cols || one_in(random, 2)) continue;
        rules->link_ends.cells[i] = (wend_cell){from.row, from.col + 1};
        rules->thin_walls[from.row][from.col][0] = true;
    }
    for (int i = 0; rules->size > 1 && i < rules->starts.count; i++) {
        wend_cell at = rules->starts.cells[i];
        rules->thin_walls[at.row][at.col][0] = rules->thin_walls[at.row + 1][at.col][0] = false;
        rules->thin_walls[at.row][at.col][1] = rules->thin_walls[at.row][at.col + 1][1] = false;
    }
}

mixture random_mixture(wn_random *random) {
    static const int64_t breaks[] = {0, 0, 0, 1, 1, 2, 3, 8, WEND_ANY_BREAKS};
    mixture rules = {.diagonal_cost = sqrt(2), .size = 1};
    bool is_large = one_in(random, 12);
    int rarity = is_large ? 8 : 3;
    rules.one_way = one_in(random, 4);
    if (one_in(random, 8)) rules.size = 2;
    if (one_in(random, 8)) rules.keep_away = 0.5 * (1 + up_to(random, 6));
    draw_map(random, &rules, is_large);
    if (rules.rows < rules.size) rules.size = 1;
    draw_starts(random, &rules);
    rules.goals = some_cells(random, &rules, one_in(random, 4) ? 3 : 1);
    rules.breaks = PICK(random, breaks);
    if (one_in(random, 3)) rules.break_cost = PICK(random, prices);
    if (one_in(random, 4)) draw_steps(random, &rules);
    else draw_turns(random, &rules);
    if (one_in(random, rarity)) rules.via = some_cells(random, &rules, 1 + up_to(random, 2));
    int links = one_in(random, 3) ? 1 + up_to(random, 2) : 0;
    rules.link_starts = some_cells(random, &rules, links);
    rules.link_ends = some_cells(random, &rules, links);
    for (int i = 0; i < links; i++) rules.link_costs[i] = PICK(random, prices);
    rules.key_count = one_in(random, rarity) ? 1 + up_to(random, 2) : 0;
    for (int i = 0; i < rules.key_count; i++) {
        rules.keys[i] = some_cells(random, &rules, up_to(random, 2));
        rules.doors[i] = some_cells(random, &rules, up_to(random, 3));
    }
    if (one_in(random, 4)) draw_thin_walls(random, &rules);
    return rules;
}

static void locate(wend_map *map, int character, const wend_cell *cells, int count) {
    assert_ok(wend_map_set_located(map, (char[]){(char)character, 0}, cells, (size_t)count, NULL));
}

wend_map *map_of_mixture(const mixture *rules) {
    wend_map *map = NULL;
    assert_ok(wend_map_create(NULL, rules->rows, rules->cols, &map, NULL));
    for (const char *arrow = "^>v<"; *arrow; arrow++) {
        wend_cell cells[MIXTURE_CELLS];
        int count = 0;
        for (int i = 0; i < rules->rows * rules->cols; i++) {
            wend_cell cell = {i / rules->cols, i % rules->cols};
            assert_ok(wend_map_set(map, cell, rules->kinds[cell.row][cell.col], NULL));
            assert_ok(
                wend_map_fill_real_cost(map, cell, 1, 1, rules->costs[cell.row][cell.col], NULL));
            if (rules->arrows[cell.row][cell.col] == *arrow) cells[count++] = cell;
        }
        locate(map, *arrow, cells, count);
    }
    for (int i = 0; rules->has_thin_walls && i < rules->rows * rules->cols * 2; i++) {
        wend_cell cell = {i / 2 / rules->cols, i / 2 % rules->cols};
        wend_cell next = {cell.row + i % 2, cell.col + 1 - i % 2};
        if (rules->thin_walls[cell.row][cell.col][i % 2])
            assert_ok(wend_map_set_thin_wall(map, cell, next, true, NULL));
    }
    for (int i = 0; i < rules->key_count; i++) {
        locate(map, 'a' + i, rules->keys[i].cells, rules->keys[i].count);
        locate(map, 'A' + i, rules->doors[i].cells, rules->doors[i].count);
    }
    return map;
}

#define SET(name, ...)                                                                             \
    ((void)snprintf(text, sizeof text, __VA_ARGS__),                                               \
     assert_ok(wend_query_set(query, name, text, NULL)))

static void set_cells(wend_query *query, const char *name, const cell_list *list) {
    char text[32];
    for (int i = 0; i < list->count; i++)
        SET(name, "%d,%d", list->cells[i].row, list->cells[i].col);
}

static void set_steps(wend_query *query, const step_set *set) {
    char offsets[64] = "", uses[24] = "", text[128];
    for (int i = 0, used = 0; i < set->count; i++)
        used += snprintf(offsets + used, sizeof offsets - used, "%s%d,%d", i ? "/" : "",
                         set->offsets[i].row, set->offsets[i].col);
    if (set->uses != WEND_NONE) (void)snprintf(uses, sizeof uses, ":uses=%d", set->uses);
    const char *four = set->cost == 1 ? "four" : "uDlR";
    SET("steps", "%s:cost=%g%s",
        set->count == 8   ? "knight"
        : set->count == 4 ? four
                          : offsets,
        set->cost, uses);
}

wend_query *query_of_mixture(const mixture *rules, wend_question question, bool is_toward) {
    wend_query *query = NULL;
    char text[64];
    assert_ok(wend_query_create(NULL, question, &query, NULL));
    if (!is_toward) set_cells(query, "from", &rules->starts);
    if (is_toward || question != WEND_DISTANCES)
        set_cells(query, is_toward ? "toward" : "to", &rules->goals);
    set_cells(query, "via", &rules->via);
    if (question != WEND_WALLS) assert_ok(wend_query_set_max_breaks(query, rules->breaks, NULL));
    SET("break-cost", "%g", rules->break_cost);
    SET("diagonal", "%s", wend_diagonal_name(rules->diagonal));
    SET("diagonal-cost", "%.17g", rules->diagonal_cost);
    SET("turn-cost", "%g", rules->turn_cost);
    SET("fewest-turns", "%s", rules->fewest_turns ? "true" : "false");
    SET("one-way", "%s", rules->one_way ? "true" : "false");
    SET("size", "%d", rules->size);
    if (rules->facing) SET("facing", "%c", rules->facing);
    if (rules->keep_away > 0) SET("keep-away", "%g", rules->keep_away);
    for (int i = 0; i < rules->set_count; i++) set_steps(query, &rules->sets[i]);
    for (int i = 0; i < rules->key_count; i++) SET("key", "%c=%c", 'a' + i, 'A' + i);
    for (int i = 0; i < rules->link_starts.count; i++) {
        wend_cell from = rules->link_starts.cells[i], to = rules->link_ends.cells[i];
        SET("link", "%d,%d:x=%d,y=%d:%g", from.row, from.col, to.col, to.row, rules->link_costs[i]);
    }
    return query;
}
