/* Mazes whose floor is spaces: of # and of +---+ rooms. */
#include "support/reading.h"

static void rooms_of_any_size_are_one_cell(void **state) {
    (void)state;
    static const char *const forms[] = {
        "+---+---+\n| S     |\n+---+   +\n| G   G |\n+---+---+\n",
        "+--+--+\r\n|S    |\r\n+--+  +\r\n| G G |\r\n+--+--+",
        "+-+-+\n|S  |\n+-+ +\n|G G|\n+-+-+\n",
        "o---o---o\n| S     |\no---o   o\n| G   G |\no---o---o\n",
        "\n  +---+---+ \n  |S      |\n\n  +---+   +\t\n  |GGG   G|  \n  +---+---+\n\n",
        "+--+--+\n|     |\n|S    |\n+--+  +\n|G    |\n|    G|\n+--+--+\n"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        assert_reads(NULL, forms[i], "#####/#S..#/###.#/#D.D#/#####");
        assert_string_equal(read_text(NULL, forms[i]).format, "rooms");
    }
    assert_noted(NULL, forms[0], "2 x 2 rooms");
    assert_reads(NULL, "+---+\n| S |\n+   +\n| G |\n+---+\n", "###/#S#/#.#/#D#/###");
    assert_reads("format=text", "+--+--+\n|S   G|\n+--+--+\n", "#######/#S...D#/#######");
}

static void a_box_round_a_map_is_not_rooms(void **state) {
    (void)state;
    assert_reads(NULL, "+---+\n|S  |\n|  D|\n+---+\n", "#####/#S..#/#..D#/#####");
    assert_reads(NULL, "+---+---+\n|S#   # |\n+---+---+\n", "#########/#S#...#.#/#########");
}

static void walls_that_rooms_would_lose_are_kept(void **state) {
    (void)state;
    assert_reads(NULL, "+---+- -+\n| S   G |\n+---+---+\n", "######.##/#.S...D.#/#########");
    assert_reads(NULL, "+-+-+\n|S| |\n|  D|\n+-+-+\n", "#####/#S#.#/#..D#/#####");
}

static void damaged_rooms_are_refused(void **state) {
    (void)state;
    assert_unreadable(NULL, "+---+---+\n| S   G |\n", 2, "cut short");
    assert_unreadable(NULL, "+---+---+\n| S   ? |\n+---+---+\n", 2, "'?'");
    assert_unreadable("format=rooms", "+---+---+\n| S  G |\n+---+---+\n", 2, "character 8");
    assert_unreadable(NULL, "+---+---+\n| S   G |\n+---+-", 3, "cut short");
    assert_unreadable("format=rooms", "###\n", 1, "+---+---+");
}

static void two_gaps_are_the_ends(void **state) {
    (void)state;
    assert_reads(NULL, "# ###\n#   #\n### #\n", "#S###/#...#/###D#");
    assert_reads(NULL, "####\n#\n   #\n####\n", "####/#..S/D..#/####");
    assert_reads(NULL, "#   #\n#   #\n## ##\n", "#.S.#/#...#/##D##");
    assert_reads(NULL, "+  +--+\n|\n+--+--+\n", "#S###/#...D/#####");
    assert_reads(NULL, "+--+--+\n\n+--+--+\n", "#####/S...D/#####");
    assert_reads(NULL, "101\n101\n101\n", "#S#/#.#/#D#");
    assert_reads(NULL, "[[1, 1, 1], [0, 0, 0], [1, 1, 1]]", "###/S.D/###");
    assert_reads("open=_", "#_#\n#_#\n#_#\n", "#S#/#.#/#D#");
    assert_reads(NULL, "#S  #\n#   #\n# ###\n", "#S..#/#...#/#D###");
    assert_reads(NULL, "#####\n# S #\n# ###\n", "#####/#.S.#/#D###");
    assert_reads(NULL, "# ###\n#   #\n###G#\n", "#S###/#...#/###D#");

    assert_reads(NULL, "# ###\n#   #\n#####\n", "#.###/#...#/#####");
    assert_reads(NULL, "# # #\n#   #\n### #\n", "#.#.#/#...#/###.#");
    assert_reads(NULL, "# ###\n# S #\n### #\n", "#.###/#.S.#/###.#");
}

static void padding_opens_no_way_round_the_outer_wall(void **state) {
    (void)state;
    assert_reads(NULL, " S\n# #\n###\n# #\n D\n", ".S./#.#/###/#.#/.D.");
    assert_unreadable(NULL, " S D\n# # #\n# # #\n#####\n", 1, "outside the outer wall");
    assert_reads(NULL, "#S#  \n###\n#D# \n", "#S#/###/#D#");
    assert_reads(NULL, "     \n# #  \n# #  \n# #  \n     \n", "#S#/#.#/#D#");
}

static void ragged_rows_may_lie_inside_a_closed_wall(void **state) {
    (void)state;
    assert_reads(NULL, "####\n#  ###\n#S .D#\n######\n", "####%%/#..###/#S..D#/######");
    assert_reads(NULL, "  ###\n###S#\n#D  #\n####\n", "%%###/###S#/#D..#/####%");
    assert_reads(NULL, "### ###\n#S###D#\n#.....#\n######\n", "###%###/#S###D#/#.....#/######%");
    assert_unreadable(NULL, "####\n#....#\n#S..D#\n######\n", 2, "too long");
    assert_unreadable(NULL, "#####\n#SD#\n#...#\n#####\n", 2, "too short");
    /* Two closed rooms in a field are no outer wall. */
    assert_reads(NULL, "###\n#S#  ###\n###  #D#\n     ###\n",
                 "###...../#S#..###/###..#D#/.....###");
}

static void mazes_of_rooms_may_have_titles_and_follow_one_another(void **state) {
    (void)state;
    assert_reads(NULL, "Maze 1\n+--+--+\n|S   G|\n+--+--+\n\n+-+-+\n|G|S|\n+-+-+\n",
                 "#####/#S.D#/##### & #####/#D#S#/#####");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_of_any_size_are_one_cell),
        cmocka_unit_test(a_box_round_a_map_is_not_rooms),
        cmocka_unit_test(walls_that_rooms_would_lose_are_kept),
        cmocka_unit_test(damaged_rooms_are_refused),
        cmocka_unit_test(two_gaps_are_the_ends),
        cmocka_unit_test(ragged_rows_may_lie_inside_a_closed_wall),
        cmocka_unit_test(mazes_of_rooms_may_have_titles_and_follow_one_another),
        cmocka_unit_test(padding_opens_no_way_round_the_outer_wall)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
