/* A level as text. */
#include "puzzle/write/text.h"

#include <inttypes.h>

#include "write/sink.h"

wn_phrase wn_level_heading(const wend_level *level, bool solved) {
    wn_phrase name = wn_say("%s %" PRId64, solved ? "Solution" : "Level", level->number);
    if (level->spec.kind == WN_PUZZLE_EXACT) return wn_say("%s: %d moves", name.text, level->moves);
    if (level->spec.kind != WN_PUZZLE_BOMBS) return name;
    return wn_say("%s: %d bomb%s, %d moves", name.text, level->bombs, wn_plural(level->bombs),
                  level->moves);
}

/* The way that the solution leaves a cell, 'o' where it ends, or 0 off it. */
static char arrow_at(const wend_level *level, wend_cell cell) {
    for (int i = 0; i <= level->moves; i++) {
        if (level->route[i].row != cell.row || level->route[i].col != cell.col) continue;
        if (i == level->moves) return 'o';
        wend_cell next = level->route[i + 1];
        if (next.row != cell.row) return next.row < cell.row ? '^' : 'v';
        return next.col < cell.col ? '<' : '>';
    }
    return 0;
}

/* A solution has an arrow in each of its cells, after the cell's number or mark if it has one. */
static wn_phrase cell_text(const wend_level *level, wend_cell cell, bool solved) {
    char symbol = wn_level_symbol(level, cell);
    int number = wn_level_checkpoint_at(level, cell);
    char arrow = (char)(solved && symbol != 'G' ? arrow_at(level, cell) : 0);
    if (number) return wn_say("%d%c", number, arrow);
    if (arrow && symbol == '.') return wn_say("%c", arrow);
    return wn_say("%c%c", arrow && symbol == '#' ? '*' : symbol, arrow);
}

wend_status wend_level_write_text(const wend_level *level, bool solved, wend_write_fn write,
                                  void *context, wend_error *error) {
    if (!level || !write) return wn_fail_null(error);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    wn_put(&sink, wn_level_heading(level, solved).text);
    if (!solved)
        wn_put_format(&sink, " (%s, score %d)", wn_difficulty_name(level->spec.difficulty),
                      level->score);
    wn_put(&sink, "\n");
    int width = (int)strlen(wn_say("%d", level->checkpoint_count).text) + solved;
    for (int row = 0; row < level->spec.rows; row++) {
        for (int col = 0; col < level->spec.cols; col++)
            wn_put_format(&sink, "%*s", width + (col > 0),
                          cell_text(level, (wend_cell){row, col}, solved).text);
        wn_put(&sink, "\n");
    }
    return wn_sink_end(&sink, error);
}
