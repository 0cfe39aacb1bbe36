/* The option "rooms": every way to draw a maze gives the same rooms and thin walls. */
#include <stdio.h>
#include <string.h>

#include "support/faults.h"
#include "support/reading.h"

#define ROOMS "rooms=true"

static void every_style_gives_the_same_rooms(void **state) {
    (void)state;
    static const char *const forms[] = {
        "+---+---+---+\n| S     |   |\n+---+   +   +\n| G         |\n+---+---+---+\n",
        "+-------+---+\n| S     |   |\n|----   |   |\n| G         |\n+-----------+\n",
        "Maze 7\n\n  ┌───┬─┐\r\n  │S  │ │\r\n  ├─╴ ╵ │\r\n  │G    │\r\n  └─────┘",
        "╔═══╦═╗\n║S  ║ ║\n╠══ ║ ║\n║G    ║\n╚═════╝\n",
        " ________\n|S_   |  |\n|G_______|\n",
        "#######\n#S  # #\n### # #\n#G    #\n#######\n",
        "1,1,1,1,1,1,1\n1,S,0,0,1,0,1\n1,1,1,0,1,0,1\n1,G,0,0,0,0,1\n1,1,1,1,1,1,1\n",
        "['#######', '#S..#.#', '###.#.#', '#G....#', '#######']",
        "%%%%%%%\n%S  # %\n%## % %\n%G    %\n%%%%%%%\n",
        "██████████████\n██S     ██  ██\n██████  ██  ██\n██ G        ██\n██████████████\n",
        "#############\n# S     #   #\n#####   #   #\n# G         #\n#############\n",
        "S..#.\n##.#.\nG....\n",
        "#S#####\n#   # #\n### # #\nG     #\n#######\n",
        " S\n# #####\n#   # #\n### # #\n#     #\n# #####\n G\n",
        "# #####\n#   # #\n### # #\n      #\n#######\n"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        assert_reads(ROOMS, forms[i], "S_.|./D..");
        assert_noted(ROOMS, forms[i], "2 x 3 rooms");
    }
    assert_noted(NULL, forms[0], "`rooms`");
    assert_unreadable(NULL, forms[3], 1, "give `rooms`");
    assert_unreadable(NULL, forms[4], 1, "give `rooms`");
    assert_reads("rooms=false", "###\n#S#\n###\n", "###/#S#/###");
}

static void rooms_may_have_no_characters_of_their_own(void **state) {
    (void)state;
    assert_reads(ROOMS, "╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵\n", "S_.|./..D");
    assert_reads(ROOMS, "┌─┬┐\n├╴╵│\n└──┘\n", "._.|./...");
    assert_reads(ROOMS, " _____\n|_  | |\n|_____|\n", "._.|./...");
    assert_reads(ROOMS, "._._._.\n|_. | |\n|_._._|\n", "._.|./...");
    assert_reads(ROOMS, "#########\n#   #   #\n#########\n", "..|..");
    assert_reads(ROOMS, "+---+\n| S |\n+---+\n\n+-+-+\n|G S|\n+-+-+\n\n┌─┬─┐\n│S│G│\n└─┴─┘\n",
                 "S & DS & S|D");
}

static void rooms_keep_their_kinds_and_costs(void **state) {
    (void)state;
    assert_reads(ROOMS "|cost=~=3", "+-+-+-+\n|S #|%|\n+ +-+ +\n|~ ~ G|\n+-+-+-+\n", "S#_|%/33D");
    assert_reads(ROOMS "|cost=~=3", "#######\n#S~~~G#\n#######\n", "S3D");
    assert_reads(ROOMS "|cost=~=3", "##########\n## ~## S##\n##########\n", "3|S");
    assert_reads(ROOMS "|costs=true|legend=-1=wall", "-1 -1 -1\n-1 4 -1\n-1 -1 -1\n", "4");
    assert_reads(ROOMS "|costs=true|legend=-1=wall", "2 0 3\n0 -1 -1\n4 1 5\n", "23_/45");
    assert_reads(ROOMS, "###\n#S#\n# ###\n#  G#\n#####\n", "S|%_/.D");
}

static void located_characters_lie_in_rooms(void **state) {
    (void)state;
    static const char text[] = "#A#####\n#  a  #\n#######\n";
    wend_read_options *options = read_options_of(ROOMS "|locate=A|feature=k|legend=a=open");
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    static const char keyed[] = "#A#####\n#  a k#\n#######\n";
    assert_ok(wend_reader_from_memory(NULL, "in", keyed, strlen(keyed), options, &reader, NULL));
    assert_ok(wend_reader_next(reader, &map, NULL));
    assert_int_equal(wend_map_located(map, "A", NULL)->col, 0);
    assert_int_equal(wend_map_located(map, "k", NULL)->col, 2);
    assert_int_equal(wend_reader_locate(reader, "k", NULL)->row, 0);
    wend_map_destroy(map);
    wend_reader_destroy(reader);
    wend_read_options_destroy(options);
    assert_unreadable(ROOMS "|feature=A|feature=a", text, 0, "a 'A' lies in the outer wall");
}

static void what_rooms_would_lose_is_refused(void **state) {
    (void)state;
    assert_unreadable(ROOMS, "#####\n# S #\n#####\n", 0, "start lies between rooms 0,0 and 0,1");
    assert_unreadable(ROOMS, "#####\n#   #\n# G #\n#   #\n#####\n", 0, "rooms 0,0 and 1,1");
    assert_unreadable(ROOMS, "G####\n#S  #\n#####\n", 0, "no maze of rooms");
    assert_unreadable(ROOMS "|feature=k", "+-+-+\n|SkG|\n+-+-+\n", 0, "a 'k' lies between");
    assert_unreadable(ROOMS, "#####\n#S%G#\n#####\n", 0, "0,0 and 0,1 (row 1 col 2 without");
    assert_unreadable(ROOMS "|cost=~=3", "#####\n#S~G#\n#####\n", 0, "a cost of 3 lies");
    assert_unreadable(ROOMS, "S...\n.##.\n...G\n", 0, "it has 3 x 4 cells");
    assert_unreadable(ROOMS, "#####\n#S  #\n## ##\n#  G#\n#####\n", 0, "without a post");
    assert_unreadable(ROOMS "|cost=~=3|cost=w=2", "######\n##~w##\n######\n", 0, "also costs 3");
    assert_unreadable(ROOMS, "######\n#S..G#\n######\n", 0, "3 x 6 cells");
    assert_unreadable(ROOMS, "##########\n##  %%  ##\n##########\n", 0, "row 1 col 4 without");
    assert_unreadable(ROOMS, "+-+-+\n|S G|\n+-+-+\n\n+-+-+\n| SG|\n+-+-+\n", 5, "the start lies");
    assert_unreadable(ROOMS, "###\n", 0, "1 x 3 cells");
    assert_int_equal(read_text(ROOMS "|clearance=1", "S.G").status, WEND_ERROR_UNSUPPORTED);
}

/* Read a character a cell, each of these would fold into twice as many rooms. */
static void a_damaged_drawing_is_refused(void **state) {
    (void)state;
    assert_unreadable(ROOMS, "+---+- -+\n|       |\n+---+---+\n", 1, "6 begins a wall");
    assert_unreadable(ROOMS, "+---+---+\n|S G    |\n+---+---+\n", 2, "second symbol");
    assert_unreadable(ROOMS, "┌─┬─┐\n│S│G│\n", 2, "cut short");
    assert_unreadable(ROOMS, "┌─┬─┐\n│S│G│\n├─┤ │\n", 3, "row that is missing");
    assert_unreadable(ROOMS, "┌─┬─┐\n│S│G│ x\n└─┴─┘\n", 2, "7 is outside");
    assert_unreadable(ROOMS, "┌─┬─┐\n├─╴ │\n└───┘\n", 2, "does not meet the one above");
    assert_unreadable(ROOMS, " ___\n|S| |\n|__G|\n", 2, "hides whether a wall");
    assert_unreadable(ROOMS, "┌─┬─┐\n│S│?│\n└─┴─┘\n", 2, "'?'");
}

enum { SIDE = 6, DOUBLED = 2 * SIDE + 1 };

typedef struct maze {
    int rows, cols;                        /* of the doubled form, with its outer wall */
    bool closed[DOUBLED + 2][DOUBLED + 2]; /* from 1, so that all neighbours can be read */
} maze;

static maze random_maze(wn_random *random) {
    maze m = {2 * wn_random_between(random, 2, SIDE) + 1,
              2 * wn_random_between(random, 2, SIDE) + 1,
              {{false}}};
    for (int row = 1; row <= m.rows; row++)
        for (int col = 1; col <= m.cols; col++) {
            bool is_outer = row == 1 || col == 1 || row == m.rows || col == m.cols;
            m.closed[row][col] =
                row % 2 == col % 2 ? row % 2 : is_outer || wn_random_percent(random, 45);
        }
    m.closed[2][3] = m.closed[3][2] = true; /* so that the drawing shows its pitch */
    return m;
}

static const char *glyph_at(const maze *m, int row, int col) {
    static const char *const posts[] = {" ", "╶", "╷", "┌", "╴", "─", "┐", "┬",
                                        "╵", "└", "│", "├", "┘", "┴", "┤", "┼"};
    if (row % 2 && col % 2)
        return posts[m->closed[row][col + 1] + 2 * m->closed[row + 1][col] +
                     4 * m->closed[row][col - 1] + 8 * m->closed[row - 1][col]];
    return !m->closed[row][col] ? " " : row % 2 ? "─" : "│";
}

/* With rooms of this many characters, which may be 0. */
static void draw(const maze *m, int height, int width, char *text) {
    for (int row = 1; row <= m->rows; row++)
        for (int line = 0; line < (row % 2 ? 1 : height); line++) {
            for (int col = 1; col <= m->cols; col++)
                for (int at = 0; at < (col % 2 ? 1 : width); at++)
                    text += sprintf(text, "%s", glyph_at(m, row, col));
            text += sprintf(text, "\n");
        }
}

static void random_drawings_read_as_they_were_made(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(300, 30000); round--;) {
        maze m = random_maze(&random);
        char text[4096], blocks[512], rooms[256], *block = blocks, *room = rooms;
        for (int row = 1; row <= m.rows; row++, *block++ = '\n')
            for (int col = 1; col <= m.cols; col++) {
                *block++ = ".#"[m.closed[row][col]];
                if (row % 2 || col % 2) continue;
                room += sprintf(room, "%s.%s%s", col == 2 && row > 2 ? "/" : "",
                                row + 1 < m.rows && m.closed[row + 1][col] ? "_" : "",
                                col + 1 < m.cols && m.closed[row][col + 1] ? "|" : "");
            }
        *block = '\0';
        assert_reads(ROOMS, blocks, rooms);
        draw(&m, wn_random_below(&random, 3), wn_random_below(&random, 4), text);
        assert_reads(ROOMS, text, rooms);
    }
}

static void each_failed_allocation_is_an_error(void **state) {
    (void)state;
    static const char text[] = "┌─┬─┐\n│S│~│\n│ ╵ │\n│k G│\n└───┘\n";
    wend_read_options *options = read_options_of(ROOMS "|cost=~=0.5|feature=k");
    wend_status status = WEND_ERROR_MEMORY;
    for (int64_t refuse = 0; status != WEND_OK; refuse++) {
        faulty_memory memory = {.refuse = refuse};
        wend_allocator allocator = faulty_allocator(&memory);
        wend_reader *reader = NULL;
        wend_map *map = NULL;
        status =
            wend_reader_from_memory(&allocator, "in", text, strlen(text), options, &reader, NULL);
        if (status == WEND_OK) status = wend_reader_next(reader, &map, NULL);
        assert_true(status == WEND_OK ? wend_map_thin_wall_count(map) == 1
                                      : status == WEND_ERROR_MEMORY && !map);
        wend_map_destroy(map);
        wend_reader_destroy(reader);
        assert_int_equal(memory.bytes_held, 0);
    }
    wend_read_options_destroy(options);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_style_gives_the_same_rooms),
                                       cmocka_unit_test(rooms_may_have_no_characters_of_their_own),
                                       cmocka_unit_test(rooms_keep_their_kinds_and_costs),
                                       cmocka_unit_test(located_characters_lie_in_rooms),
                                       cmocka_unit_test(what_rooms_would_lose_is_refused),
                                       cmocka_unit_test(a_damaged_drawing_is_refused),
                                       cmocka_unit_test(random_drawings_read_as_they_were_made),
                                       cmocka_unit_test(each_failed_allocation_is_an_error)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
