/* Text maps: the legend, blanks, headers, and every kind of bad input. */
#include <stdio.h>
#include <string.h>

#include "support/reading.h"

static void the_legend_counts_either_case(void **state) {
    (void)state;
    assert_reads(NULL, "S.0#X1+-|\xe2\x96\x88%D\n", "S..#######%D");
    assert_reads(NULL, "s.x\ng.g\n", "S.#/D.D");
    assert_reads(NULL, "SeX\n", "SD#");
    assert_reads(NULL, "0", ".");
    assert_reads(NULL, "0\n1\n0\n", "./#/.");
}

static void untidy_files_read_as_clean_ones(void **state) {
    (void)state;
    static const char *const forms[] = {"S.#\n#.D",
                                        "S.#\r\n#.D\r\n",
                                        "S.#\r#.D\r",
                                        "S.#\r\r\n#.D\r\r\n",
                                        "\xef\xbb\xbfS.#\n#.D\n",
                                        "S.#  \n#.D \t\n",
                                        "\n \nS.#\n\n    \n#.D\n\n\n",
                                        "     \nS.#\n#.D\n",
                                        "S . #\n# . D\n",
                                        "  S  . # \n#\t. D\n",
                                        "S\t.\t#\n#\t.\tD\n",
                                        "S,.,#\n#, ., D\n",
                                        "2 3\nS.#\n#.D\n",
                                        "\n 2  3  7 \r\n\r\nS . #\r\n# . D\r\n\r\n0 0 0",
                                        "2\t3\nS.#\n#.D\n0 0\n",
                                        "2,3,7\nS,.,#\n#,.,D\n0,0,0\n",
                                        "2;3;\nS;.;#\n#;.;D\n;;\n",
                                        "    S.#\n    #.D\n",
                                        "\tS.#\n\t#.D\n",
                                        "  2 3\n  S.#\n  #.D\n",
                                        "2 3\n  S.#\n  #.D\n",
                                        "Level 1\nS.#\n#.D\n",
                                        "Map\n\nS.#\n#.D\n",
                                        "== My maze ==\n2 3\nS.#\n#.D\n",
                                        "# a level\nS . #\n# . D\n"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        assert_reads(NULL, forms[i], "S.#/#.D");
}

static void utf16_is_decoded(void **state) {
    (void)state;
    assert_string_equal(read_bytes(NULL, "\xff\xfeS\0\x88\x25\r\0\n\0.\0D\0", 14).maps, "S#/.D");
    assert_string_equal(read_bytes(NULL, "\xfe\xff\0S\x25\x88\0\n\0.\0D", 12).maps, "S#/.D");
    assert_non_null(strstr(read_bytes(NULL, "S\0#\0\n\0.\0D\0", 10).error.message,
                           "UTF-16 without a byte order mark"));
    assert_string_equal(read_bytes("wall=\xf0\x9f\x8c\xb2", "\xff\xfe\x3c\xd8\x32\xdf.\0", 8).maps,
                        "#.");
    assert_int_equal(read_bytes(NULL, "\xff\xfe.\0\x3c\xd8", 6).status, WEND_ERROR_INPUT);
    assert_int_equal(read_bytes(NULL, "\xff\xfe.\0.", 5).status, WEND_ERROR_INPUT);
}

static void spaces_follow_the_rest_of_the_map(void **state) {
    (void)state;
    assert_reads(NULL, "S # D\n. . .\n", "S#D/...");
    assert_reads(NULL, "S # D\n. ...\n", "S.#.D/.....");
    assert_reads(NULL, "S\n##\nD   #\n", "S..../##.../D...#");
    assert_reads(NULL, "#S#\n   \n#D#\n", "#S#/.../#D#");
    assert_reads(NULL, "S#  \n#.\n", "S#/#.");
    assert_reads(NULL, "2 4\nS#\n#D     \n", "S#../#D..");
    assert_reads(NULL, "3 2\nS#\n  \n#D\n", "S#/../#D");
    assert_reads(NULL, "2 2 1\nS D\nX X\n", "SD/##");
    assert_reads(NULL, "2 3\nS   D\n#   #\n", "S.D/#.#");
    assert_reads(NULL, "    S  #\n    ## #\n       D\n", "S..#/##.#/...D");
    assert_reads("wall= ", "S D\n", "S#D");
    assert_reads("open=-", "S - #\n# - D\n", "S.#/#.D");
    assert_unreadable(NULL, "S#\t#\n#..D\n", 1, "a tab");
    assert_unreadable(NULL, "\t###\n\t\t#S#\n", 2, "a tab");
    assert_unreadable(NULL, "S--\n##-\nD--\n", 1, "`open='-'`");
    assert_reads("wall=-", "S-#D\n", "S##D");
    assert_reads(NULL, "; 1\n\n####\n#SD#\n####\n", "####/#SD#/####");
    assert_reads(NULL, "2\n01\n00\n", ".#/..");
    assert_unreadable(NULL, "###\nS#\n#.D\n", 2, "too short");
    assert_unreadable("open=-", "S--\n#-\n--D\n", 2, "too short");
}

static void spaces_that_could_mean_two_things_need_a_flag(void **state) {
    (void)state;
    static const char *const forms[][3] = {
        {"S # D\n", "only separate", "S.#.D"},
        {"S  \n## \nD  \n", "to the right", "S../##./D.."},
        {" S #\n ## \n   D\n", "to the left", ".S.#/.##./...D"},
        {"   \nS#D\n", "above or below", ".../S#D"},
        {"###\n  # #\n  #S#\n", "indented unlike", "###../..#.#/..#S#"},
        {"  ###\n# #\n#S#\n", "indented unlike", "..###/#.#../#S#.."},
        {" S\n# ##\n#   D\n####\n", "outside the outer wall", ".S.../#.##./#...D/####."},
        {"+---+\n| . |\n| S |\n+---+\n", "remove the box", "#####/#...#/#.S.#/#####"}};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        assert_non_null(strstr(read_text(NULL, forms[i][0]).error.message, forms[i][1]));
        assert_non_null(strstr(read_text(NULL, forms[i][0]).error.message, "`format='text'`"));
        assert_reads("format=text", forms[i][0], forms[i][2]);
    }
}

static void an_empty_line_is_skipped_unless_it_may_divide_two_maps(void **state) {
    (void)state;
    const char *two = "00\n10\n\n01\n00\n";
    assert_unreadable(NULL, two, 3, "`empty-lines=");
    assert_reads("empty-lines=skip", two, "../#./.#/..");
    assert_reads("empty-lines=split", two, "../#. & .#/..");
    assert_reads("empty-lines=floor", two, "../#./../.#/..");
    assert_unreadable(NULL, "0,0\n1,0\n,\n0,1\n0,0\n", 3, "`empty-lines=");
    assert_reads(NULL, "00\n\n10\n01\n", "../#./.#");
    assert_reads(NULL, "00\n\n10\n\n01\n", "../#./.#");
    assert_reads(NULL, "S.\n#.\n\n.#\n.D\n", "S./#./.#/.D");
    assert_reads(NULL, "S.\n#D\n\n.#\nSD\n", "S./#D & .#/SD");
    assert_reads(NULL, "00\n10\n\n010\n000\n", "../#. & .#./...");
    assert_reads(NULL, "0,0\n1,0\n\n0,1,0\n0,0,0\n", "../#. & .#./...");
    assert_reads(NULL, "Level 1\n00\n10\n\nLevel 2\n01\n00\n", "../#. & .#/..");
    assert_unreadable(NULL, "S #\n ##\n\n# D\n", 3, "a row of floor");
    assert_unreadable(NULL, "###\n#S#\n   \n#D#\n###\n", 3, "a row of floor");
}

static void a_header_is_told_from_a_row(void **state) {
    (void)state;
    assert_reads(NULL, "1 1\n0\n", ".");
    assert_reads(NULL, "1 1 1\n0\n", ".");
    assert_reads(NULL, "1 1\n0 1\n", "##/.#");
    assert_reads(NULL, "1 1 0\n\n0 1 0\n", "##./.#.");
    assert_reads(NULL, "0 0 0\n0 1 0\n", ".../.#.");
    assert_reads(NULL, "0 1 0\n", ".#.");
    assert_reads(NULL, "1 10 1\n0000011111\n", ".....#####");
    assert_reads(NULL, "1 10\n0 0 0 0 0 1 1 1 1 1\n", ".....#####");
    assert_reads("format=text|header=no", "11 11\n1   1\n11111\n", "##.##/#...#/#####");
    assert_reads("cost=2=2|cost=3=3", "3 3\n0 2\n", "33/.2");
    assert_unreadable("costs=true", "2 2\n1 2\n3 1\n", 1, "`header='no'` or `header='yes'`");
    assert_reads("costs=true|header=yes", "2 2\n1 2\n3 1\n", ".2/3.");
    assert_reads("costs=true|header=no", "2 2\n1 2\n3 1\n", "22/.2/3.");
    assert_reads("costs=true", "2 3\n1 2 3\n3 2 1\n", ".23/32.");
    assert_reads(NULL, "2 3 1\n0 1 0\n0 0 0\n", ".#./...");
    assert_reads("header=yes", "any\n010\n", ".#.");
}

static void cases_repeat(void **state) {
    (void)state;
    assert_reads(NULL, "1 2 1\nSD\n2 1 1\nS\nD\n0 0 0\n", "SD & S/D");
    assert_reads(NULL, "1 2\n0 1\n\n1 1\n1\n2 3\n0,0,0\n0,0,0", ".# & # & .../...");
    assert_noted(NULL, "1 2 1\nSD\n0 0 0\nYES\n", "what follows is not read");
    assert_unreadable(NULL, "1 2 1\nSD\n0 0 0\n5 5\n", 3, "more numbers follow");
    assert_reads(NULL, "Map one\n-------\n2 2\nS.\n#D\n", "S./#D");
    assert_unreadable(NULL, " S#G \n ### \n     \n", 1, "may be floor or a margin");
    assert_reads("format=text", " S#G \n ### \n     \n", ".S#D./.###./.....");
    assert_reads("wall=⬛\ufe0f|legend=⬜\ufe0f=open", "⬜\ufe0f⬛\ufe0f⬜\n⬛⬜\ufe0e⬜\n", ".#./#..");
    assert_reads(NULL, "Map one\n---\nS..\n#.D\n", "###/S../#.D");
    assert_reads(NULL, "Map one\n----\nS D|\n----\n", "####/S.D#/####");

    const char text[] = "1 2 5\nSD\n\n1 2 6\n01\n1 2 7\n.#\n1 2\n01\n";
    const int64_t expected[][3] = {
        {1, WEND_NONE, 5}, {4, 6, WEND_NONE}, {6, WEND_NONE, WEND_NONE}, {8, WEND_NONE, WEND_NONE}};
    wend_reader *reader = NULL;
    assert_ok(wend_reader_from_memory(NULL, "in", text, strlen(text), NULL, &reader, NULL));
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        wend_map *map = NULL;
        assert_ok(wend_reader_next(reader, &map, NULL));
        assert_int_equal(wend_reader_line(reader), expected[i][0]);
        assert_int_equal(wend_reader_default_breaks(reader), expected[i][1]);
        assert_int_equal(wend_reader_default_moves(reader), expected[i][2]);
        wend_map_destroy(map);
    }
    wend_reader_destroy(reader);
}

static void rows_must_agree(void **state) {
    (void)state;
    assert_unreadable(NULL, "000\n00\n000\n", 2,
                      "too short: it has 2 cells, but the row on line 1");
    assert_unreadable(NULL, "000\r\n\r\n0000\r\n", 3, "too long");
    assert_unreadable(NULL, "00\n000\n000\n", 2, "the row on line 1 has 2");
    assert_unreadable(NULL, "0 1 0\n0 1\n", 2, "too short");
    assert_unreadable(NULL, "0 0 0 0\n0 -1 0 0\n", 2, "unknown symbol -1");
    assert_unreadable(NULL, "2 3\n000\n00\n", 3, "the header on line 1 says 3");
    assert_unreadable(NULL, "2 3\n0000\n0000\n", 2, "too long");
    assert_unreadable(NULL, "3 2\n...\n...\n", 1, "the rows first");
    assert_unreadable(NULL, "1 2\nS#D\n", 2, "too long");
    assert_unreadable(NULL, "3 2\n00\n00\n", 1, "promises 3 rows, but only 2 follow");
    assert_unreadable(NULL, "1 2\n  \n", 1, "promises 1 row");
    assert_unreadable(NULL, "3 2\n", 1, "promises 3 rows");
    assert_unreadable(NULL, "3 2 1\nS.\n.D\n2 2 2\nS.\n.D\n", 1, "only 2 follow");
    assert_unreadable(NULL, "3 2 1\nS.\n.D\n0 0 0\n", 1, "only 2 follow");
    assert_unreadable(NULL, "1 3\n000\n0 0\n0 2\n", 3, "too many rows");
    assert_unreadable(NULL, "2 2\n00\n00\n00\n", 4, "too many rows");
    assert_unreadable(NULL, "2 3\n0 0 0\n0 0 0\n1 1 0\n", 4, "too many rows");
    assert_unreadable(NULL, "2 3\n0 0 0\n0 0 0\n0 0 0\n0 1 0\n", 4, "too many rows");
}

static void bad_input_names_its_line_and_cause(void **state) {
    (void)state;
    assert_unreadable(NULL, "S..\n.?.\n", 2, "'?' in column 2");
    assert_unreadable(NULL, "S.D\n.,.\n", 2, "','");
    assert_unreadable(NULL, "Map\nS.D\n", 1, "`header='yes'`");
    assert_unreadable(NULL,
                      "0\xc2\xa0"
                      "1\n",
                      1, "U+00A0");
    assert_unreadable(NULL, "..\n.\xff\n", 2, "0xFF");
    assert_unreadable(NULL, "..\n.\x1b\n", 2, "control character 0x1B");
    assert_unreadable(NULL, "S..\n..s\n", 2, "a second start, in column 3");
    assert_unreadable(NULL, "", 0, "empty");
    assert_unreadable(NULL, "\xef\xbb\xbf \r\n\n", 0, "empty");
    assert_unreadable(NULL, "-2 2\n00\n00\n", 1, "-2, is negative");
    assert_unreadable(NULL, "2 2 -1\n00\n00\n", 1, "-1, is negative");
    assert_unreadable(NULL, "2 99999999999999999999\n00\n", 1, "too large");
    assert_unreadable(NULL, "2 2 18446744073709551617\n00\n00\n", 1, "too large");
    assert_unreadable(NULL, "1000000000 1000000000\n00\n", 1, "over the limit");
    assert_unreadable(NULL, "12000000 1\n0\n", 1, "only 1 follows");
    assert_unreadable(NULL, "1000000000 5\n00000\n", 1, "over the limit");
    assert_non_null(strstr(read_bytes(NULL,
                                      "\x7f"
                                      "ELF\2\1\0\0",
                                      8)
                               .error.message,
                           "binary"));
}

static void options_change_the_legend(void **state) {
    (void)state;
    assert_reads("open=1|wall=0", "01\n10\n", "#./.#");
    assert_reads("wall=t|solid=~\xe2\x89\x88", "Tt~\xe2\x89\x88.\n", "##%%.");
    assert_reads("open=a|wall=A", "aA\n", ".#");
    assert_reads("open=S", "S.S\n", "...");
    assert_reads("wall=,", "S,.\n.,D\n", "S#./.#D");
    assert_reads("cost=~=3|cost=\xc3\xa9=9", "S~.\n\xc3\xa9~D\n", "S3./93D");
    assert_reads("cost=5=5", "0  5 0 1\n5 0  0 5\n", ".5.#/5..5");
    assert_reads("cost=5=5", "0,5,0,1\n5,0,0,5\n", ".5.#/5..5");
    assert_reads("cost= =2", "S #\nD\n", "S2#/D22");
    assert_reads("cost===4", "=.\n", "4.");
    assert_unreadable("layer=Walls", "S.D\n", 0, "`layer` is for Tiled maps");
    assert_unreadable("unknown=open", "S.D\n", 0, "`unknown` is for ROS maps");
}

static void moving_ai_maps_keep_their_legend(void **state) {
    (void)state;
#define HEAD "type octile\nheight 2\nwidth 4\nmap\n"
    assert_reads(NULL, HEAD ".GST\n@OW.\n", "...#/%%%.");
    assert_reads(NULL, "type octile\r\nwidth 2\r\nheight 1\r\nmap\r\n.T \r\n\r\n", ".#");
    assert_reads("cost=S=3|open=W", HEAD "SS.T\n@OW.\n", "33.#/%%..");
    assert_string_equal(read_text(NULL, HEAD "....\n....\n").format, "movingai");
    assert_unreadable(NULL, HEAD "....\n..#.\n", 6, "'#'");
    assert_unreadable(NULL, HEAD "T T T T\nT T T T\n", 5, "a space");
    assert_unreadable(NULL, HEAD "TTTT\nTTT\n", 6, "too short");
    assert_unreadable(NULL, HEAD "....\n", 1, "only 1 follows");
    assert_unreadable(NULL, HEAD "....\n....\n....\n", 7, "too many rows");
    assert_unreadable(NULL, "type octile\nheight 2\nmap\n", 3, "no width");
    assert_unreadable(NULL, "type octile\nheight -2\n", 2, "negative");
    assert_unreadable(NULL, "type octile\nheight 2\n", 3, "ends before");
    assert_unreadable("format=movingai", "....\n", 1, "Moving AI header");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_legend_counts_either_case),
        cmocka_unit_test(untidy_files_read_as_clean_ones),
        cmocka_unit_test(utf16_is_decoded),
        cmocka_unit_test(spaces_follow_the_rest_of_the_map),
        cmocka_unit_test(spaces_that_could_mean_two_things_need_a_flag),
        cmocka_unit_test(an_empty_line_is_skipped_unless_it_may_divide_two_maps),
        cmocka_unit_test(a_header_is_told_from_a_row),
        cmocka_unit_test(cases_repeat),
        cmocka_unit_test(rows_must_agree),
        cmocka_unit_test(bad_input_names_its_line_and_cause),
        cmocka_unit_test(options_change_the_legend),
        cmocka_unit_test(moving_ai_maps_keep_their_legend)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
