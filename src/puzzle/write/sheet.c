/* Pages to print: a title, the instructions, and rows of boards in black on white. */
#include <inttypes.h>

#include "puzzle/puzzle.h"
#include "puzzle/write/text.h"
#include "write/layout/scene.h"

/* In points, of which 96 are an inch. A page is as wide as A4 and as high as US Letter. */
enum { PAGE_WIDTH = 794, PAGE_HEIGHT = 1056, MARGIN = 56, TOP = 140, GAP = 32, HEADING = 24 };
enum { LEAST_CELL = 26, MOST_CELL = 56 }; /* 7 mm is room for a pencil */
enum { MOST_ACROSS = 3, MOST_DOWN = 4 };
enum { BLACK = 0x000000, WHITE = 0xffffff, WALL = 0x262626, GRID = 0x8c8c8c, BROKEN = 0xc8c8c8 };

typedef struct page_layout {
    int across, down; /* boards */
    int cell;         /* its side */
    size_t pages;
} page_layout;

static int room_across(int boards) { return (PAGE_WIDTH - 2 * MARGIN + GAP) / boards - GAP; }
static int room_down(int boards) {
    return (PAGE_HEIGHT - TOP - MARGIN + GAP) / boards - GAP - HEADING;
}

/* The fewest pages on which the cells are large enough, and then the largest cells. */
static page_layout plan_pages(const wend_puzzle *puzzle) {
    page_layout best = {0};
    for (int across = 1; across <= MOST_ACROSS; across++)
        for (int down = 1; down <= MOST_DOWN; down++) {
            size_t boards = (size_t)across * (size_t)down;
            int64_t cell =
                wn_min(room_across(across) / puzzle->cols, room_down(down) / puzzle->rows);
            page_layout tried = {across, down, (int)wn_min(cell, MOST_CELL),
                                 (puzzle->made.count + boards - 1) / boards};
            bool is_better =
                tried.pages < best.pages || (tried.pages == best.pages && tried.cell > best.cell);
            if (boards == 1 || (tried.cell >= LEAST_CELL && is_better)) best = tried;
        }
    return best;
}

typedef struct board {
    wn_scene *scene;
    const wend_level *level;
    wn_point corner;
    double cell;
} board;

static wn_point point_at(const board *b, double row, double col) {
    return (wn_point){b->corner.x + col * b->cell, b->corner.y + row * b->cell};
}

static wn_point centre_of(const board *b, wend_cell cell) {
    return point_at(b, cell.row + 0.5, cell.col + 0.5);
}

static void fill_cell(const board *b, wend_cell cell, wn_colour colour) {
    wn_point corner = point_at(b, cell.row, cell.col);
    wn_draw_box(b->scene, (wn_rect){corner.x, corner.y, b->cell, b->cell}, 0, colour);
}

static void draw_ground(const board *b, bool solved) {
    const wend_level *level = b->level;
    int rows = level->spec.rows, cols = level->spec.cols;
    b->scene->role = "walls";
    for (wend_cell cell = {0}; cell.row < rows; cell.row++)
        for (cell.col = 0; cell.col < cols; cell.col++)
            if (wn_level_symbol(level, cell) == '#') fill_cell(b, cell, WALL);
    for (int i = 0; solved && i <= level->moves; i++)
        if (wn_level_symbol(level, level->route[i]) == '#') fill_cell(b, level->route[i], BROKEN);
    b->scene->role = "grid";
    const wn_pen thin = {GRID, 1, false};
    for (int row = 1; row < rows; row++)
        wn_draw_segment(b->scene, point_at(b, row, 0), point_at(b, row, cols), thin);
    for (int col = 1; col < cols; col++)
        wn_draw_segment(b->scene, point_at(b, 0, col), point_at(b, rows, col), thin);
    wn_draw_from(b->scene, b->corner, (wn_pen){BLACK, 2, false});
    for (int turn = 1; turn <= 4; turn++)
        wn_draw_to(b->scene, point_at(b, turn / 2 == 1 ? rows : 0, turn <= 2 ? cols : 0));
}

static void draw_solution(const board *b) {
    const wend_level *level = b->level;
    b->scene->role = "route";
    wn_draw_from(b->scene, centre_of(b, level->route[0]), (wn_pen){BLACK, b->cell / 8, false});
    for (int i = 1; i <= level->moves; i++) wn_draw_to(b->scene, centre_of(b, level->route[i]));
    wn_draw_disc(b->scene, centre_of(b, level->route[level->moves]), b->cell / 6, BLACK);
}

static void draw_letters(const board *b, wend_cell cell, const char *text, double size,
                         wn_colour colour) {
    wn_text_style style = {colour, size * b->cell, true, WN_ALIGN_CENTRE};
    wn_draw_label(b->scene, centre_of(b, cell), style, text);
}

/* White on a black disc, so that S is not taken for 5, nor G for 6. */
static void draw_end(const board *b, wend_cell cell) {
    wn_draw_disc(b->scene, centre_of(b, cell), 0.4 * b->cell, BLACK);
    draw_letters(b, cell, wn_say("%c", wn_level_symbol(b->level, cell)).text, 0.52, WHITE);
}

/* In a solution it gets a ring, which keeps the line off its number. */
static void draw_checkpoint(const board *b, int index, bool solved) {
    wend_cell cell = b->level->checkpoints[index];
    if (solved) {
        wn_draw_disc(b->scene, centre_of(b, cell), 0.41 * b->cell, BLACK);
        wn_draw_disc(b->scene, centre_of(b, cell), 0.41 * b->cell - 1.5, WHITE);
    }
    draw_letters(b, cell, wn_say("%d", index + 1).text, solved ? 0.46 : 0.56, BLACK);
}

static void draw_board(const board *b, bool solved) {
    const wend_level *level = b->level;
    b->scene->role = "heading";
    wn_draw_label(b->scene, (wn_point){b->corner.x, b->corner.y - HEADING / 2.0 - 2},
                  (wn_text_style){BLACK, 13, true, WN_ALIGN_LEFT},
                  wn_level_heading(level, solved).text);
    draw_ground(b, solved);
    if (solved) draw_solution(b);
    b->scene->role = "marks";
    draw_end(b, level->route[0]);
    if (wn_level_symbol(level, level->route[level->moves]) == 'G')
        draw_end(b, level->route[level->moves]);
    for (int i = 0; i < level->checkpoint_count; i++) draw_checkpoint(b, i, solved);
}

static void draw_title(wn_scene *scene, const wend_level *level, size_t page, size_t pages,
                       bool solved) {
    const char *kind = wn_puzzle_kind_name(level->spec.kind);
    scene->caption = wn_scene_format(
        scene, "%c%s, %d x %d, %s%s", kind[0] - 'a' + 'A', kind + 1, level->spec.rows,
        level->spec.cols, wn_difficulty_name(level->spec.difficulty), solved ? ": solutions" : "");
    scene->role = "caption";
    wn_draw_label(scene, (wn_point){MARGIN, MARGIN + 8},
                  (wn_text_style){BLACK, 20, true, WN_ALIGN_LEFT}, scene->caption);
    wn_draw_paragraph(scene, (wn_rect){MARGIN, MARGIN + 28, PAGE_WIDTH - 2 * MARGIN, 0},
                      (wn_text_style){BLACK, 14, false, WN_ALIGN_LEFT}, 2,
                      wend_level_instructions(level));
    wn_draw_label(scene, (wn_point){PAGE_WIDTH - MARGIN, PAGE_HEIGHT - MARGIN + 18},
                  (wn_text_style){BLACK, 11, false, WN_ALIGN_RIGHT},
                  wn_say("Seed %" PRId64 ", page %zu of %zu", level->seed, page + 1, pages).text);
}

static void lay_out(wn_scene *scene, const wend_puzzle *puzzle, size_t page, bool solved) {
    page_layout layout = plan_pages(puzzle);
    scene->width = PAGE_WIDTH;
    scene->height = PAGE_HEIGHT;
    draw_title(scene, wend_puzzle_level(puzzle, 0), page, layout.pages, solved);
    int boards = layout.across * layout.down;
    int width = room_across(layout.across), height = room_down(layout.down);
    for (int i = 0; i < boards; i++) {
        const wend_level *level = wend_puzzle_level(puzzle, page * (size_t)boards + (size_t)i);
        if (!level) break;
        int x =
            MARGIN + i % layout.across * (width + GAP) + (width - puzzle->cols * layout.cell) / 2;
        int y = TOP + HEADING + i / layout.across * (height + GAP + HEADING);
        draw_board(&(board){scene, level, {x, y}, layout.cell}, solved);
    }
}

size_t wend_puzzle_pages(const wend_puzzle *puzzle) {
    return wend_puzzle_level(puzzle, 0) ? plan_pages(puzzle).pages : 0;
}

wend_status wend_puzzle_draw(const wend_allocator *allocator, const wend_puzzle *puzzle,
                             size_t page, bool solved, wend_picture **picture, wend_error *error) {
    if (picture) *picture = NULL;
    if (!puzzle || !picture) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    size_t pages = wend_puzzle_pages(puzzle);
    if (page >= pages)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "the levels so far fill only %zu page%s", pages,
                       wn_plural((int64_t)pages));
    wn_scene scene = {.run = wn_run_make(allocator, NULL)};
    lay_out(&scene, puzzle, page, solved);
    return wn_scene_finish(&scene, picture, error);
}
