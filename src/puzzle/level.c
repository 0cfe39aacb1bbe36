#include "puzzle/level.h"

#include <string.h>

#include "base/error.h"

static void write_map(const wn_draft *draft, char *text) {
    for (int row = 0; row < draft->rows; row++) {
        for (int col = 0; col < draft->cols; col++) {
            int place = wn_draft_place(draft, row, col);
            *text = wn_draft_is_wall(draft, place) ? '#' : '.';
            if (place == draft->start) *text = 'S';
            if (place == draft->goal) *text = 'G';
            text++;
        }
        *text++ = '\n';
    }
    *text = '\0';
}

static void add_rule(wend_level *level, const char *name, const char *value) {
    wn_level_rule *rule = &level->rules[level->rule_count++];
    WN_ASSERT(strlen(value) < sizeof rule->value);
    rule->name = name;
    memcpy(rule->value, value, strlen(value) + 1);
}

static void list_rules(wend_level *level) {
    if (level->spec.kind == WN_PUZZLE_EXACT) {
        add_rule(level, "moves", wn_say("%d", level->moves).text);
    } else if (level->spec.kind == WN_PUZZLE_BOMBS) {
        add_rule(level, "moves", "shortest");
        add_rule(level, "breaks", wn_say("%d", level->bombs).text);
    } else {
        add_rule(level, "to", "any");
        add_rule(level, "moves", "all");
    }
    for (int i = 0; i < level->checkpoint_count; i++)
        add_rule(level, "via",
                 wn_say("%d,%d", level->checkpoints[i].row, level->checkpoints[i].col).text);
}

wend_level *wn_level_make(wn_heap *heap, wn_level_spec spec, const wn_draft *draft) {
    size_t checkpoints = (size_t)draft->checkpoint_count, route = (size_t)draft->moves + 1;
    size_t rules = 2 + checkpoints, letters = (size_t)spec.rows * (size_t)(spec.cols + 1) + 1;
    wend_level *level = wn_heap_take(heap, 1,
                                     sizeof *level + rules * sizeof(wn_level_rule) +
                                         (route + checkpoints) * sizeof(wend_cell) + letters);
    if (!level) return NULL;
    *level = (wend_level){.spec = spec,
                          .score = draft->guesses,
                          .moves = draft->moves,
                          .bombs = draft->bombs,
                          .checkpoint_count = draft->checkpoint_count,
                          .rules = (void *)(level + 1)};
    level->route = (void *)(level->rules + rules);
    level->checkpoints = level->route + route;
    level->map = (void *)(level->checkpoints + checkpoints);
    for (size_t i = 0; i < route; i++) level->route[i] = wn_draft_cell(draft, draft->route[i]);
    for (size_t i = 0; i < checkpoints; i++)
        level->checkpoints[i] = wn_draft_cell(draft, draft->checkpoints[i]);
    write_map(draft, level->map);
    list_rules(level);
    return level;
}

int wn_level_checkpoint_at(const wend_level *level, wend_cell cell) {
    for (int i = 0; i < level->checkpoint_count; i++)
        if (level->checkpoints[i].row == cell.row && level->checkpoints[i].col == cell.col)
            return i + 1;
    return 0;
}

const char *wend_level_map(const wend_level *level) { return level ? level->map : NULL; }

const char *wend_level_rule(const wend_level *level, size_t index, const char **value) {
    bool exists = level && index < (size_t)level->rule_count;
    if (value) *value = exists ? level->rules[index].value : NULL;
    return exists ? level->rules[index].name : NULL;
}

const wend_cell *wend_level_route(const wend_level *level, size_t *count) {
    if (count) *count = level ? (size_t)level->moves + 1 : 0;
    return level ? level->route : NULL;
}

int64_t wend_level_score(const wend_level *level) { return level ? level->score : WEND_NONE; }

const char *wend_level_instructions(const wend_level *level) {
    static const char *const instructions[] = {
        [WN_PUZZLE_FILL] = "Draw one line from S that enters every open cell exactly once, and "
                           "ends anywhere. Move up, down, left or right.",
        [WN_PUZZLE_CHECKPOINTS] =
            "Draw one line from S that passes the numbers in order, enters every open cell exactly "
            "once, and ends anywhere. Move up, down, left or right.",
        [WN_PUZZLE_EXACT] = "Go from S to G in exactly the given number of moves, and enter no "
                            "cell twice. Move up, down, left or right.",
        [WN_PUZZLE_BOMBS] = "Find the shortest way from S to G, where each bomb lets you enter one "
                            "wall. Move up, down, left or right."};
    return level ? instructions[level->spec.kind] : NULL;
}
