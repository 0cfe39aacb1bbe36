/* Text maps: the legend, blanks, headers, and every kind of bad input. */
#include <stdio.h>
#include <string.h>

#include "support/reading.h"

static void the_legend_counts_either_case(void **state) {
    (void)state;
    assert_reads(NULL, "S.0#X1+-|\xe2\x96\x88%DEG\n", "S..#######%DDD");
    assert_reads(NULL, "s.x\nd.e\n..g\n", "S.#/D.D/..D");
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
                                        "2;3;\nS;.;#\n#;.;D\n;;\n"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        assert_reads(NULL, forms[i], "S.#/#.D");
}

static void utf16_is_decoded(void **state) {
    (void)state;
    assert_string_equal(read_bytes(NULL, "\xff\xfeS\0\x88\x25\r\0\n\0.\0D\0", 14).maps, "S#/.D");
    assert_string_equal(read_bytes(NULL, "\xfe\xff\0S\x25\x88\0\n\0.\0D", 12).maps, "S#/.D");
    assert_string_equal(read_bytes(NULL, "S\0#\0\n\0.\0D\0", 10).maps, "S#/.D");
    assert_string_equal(read_bytes("wall=\xf0\x9f\x8c\xb2", "\xff\xfe\x3c\xd8\x32\xdf.\0", 8).maps,
                        "#.");
    assert_int_equal(read_bytes(NULL, "\xff\xfe.\0\x3c\xd8", 6).status, WEND_ERROR_INPUT);
    assert_int_equal(read_bytes(NULL, "\xff\xfe.\0.", 5).status, WEND_ERROR_INPUT);
}

static void spaces_follow_the_rest_of_the_map(void **state) {
    (void)state;
    assert_reads(NULL, "S # D\n", "S.#.D");
    assert_reads(NULL, "S # D\n. . .\n", "S#D/...");
    assert_reads(NULL, "S # D\n. ...\n", "S.#.D/.....");
    assert_reads(NULL, "S\n##\nD   #\n", "S..../##.../D...#");
    assert_reads(NULL, "S  \n## \nD  \n", "S../##./D..");
    assert_reads(NULL, "#S#\n   \n#D#\n", "#S#/.../#D#");
    assert_reads(NULL, "S#  \n#.\n", "S#/#.");
    assert_reads(NULL, "2 4\nS#\n#D     \n", "S#../#D..");
    assert_reads(NULL, "3 2\nS#\n  \n#D\n", "S#/../#D");
    assert_reads(NULL, "2 2 1\nS D\nX X\n", "SD/##");
    assert_reads("wall= ", "S D\n", "S#D");
    assert_noted(NULL, "0 1\n1 0\n", "White space separates");
    assert_noted(NULL, "S. #\n...D\n", "Spaces are floor");
    assert_noted(NULL, "S\n#D\n", "padded");
    assert_noted(NULL, "S#\n\n#D\n", "Blank lines");
    assert_unreadable(NULL, "S#\t#\n#..D\n", 1, "a tab at character 3");
    assert_unreadable(NULL, "###\nS#\n#.D\n", 2, "too short");
}

enum { MOST_ROWS = 4, MOST_COLS = 7 };

/* The rules on spaces, applied to whole rows of text. Returns false for rows that disagree. */
static bool apply_rules(char rows[][MOST_COLS + 1], int count, char *map) {
    bool dots = false;
    bool spaced = true;
    size_t widest = 0;
    for (int row = 0; row < count; row++) {
        dots |= strchr(rows[row], '.') != NULL;
        if (strlen(rows[row]) > widest) widest = strlen(rows[row]);
        for (const char *at = rows[row]; at[0] && at[1]; at++)
            spaced &= at[0] == ' ' || at[1] == ' ';
    }
    size_t cols = 0;
    for (int row = 0; row < count; row++) {
        size_t length = strlen(rows[row]);
        while (dots && rows[row][length - 1] == ' ') length--;
        size_t cells = 0;
        for (size_t at = 0; at < (dots ? length : widest); at++) {
            bool space = at >= length || rows[row][at] == ' ';
            if (!(space && dots && spaced)) map[cells++] = (char)(space ? '.' : rows[row][at]);
        }
        if (row && cells != cols) return false;
        cols = cells;
        map += cells;
        *map++ = row + 1 < count ? '/' : 0;
    }
    return true;
}

static void random_rows_follow_the_rules_on_spaces(void **state) {
    (void)state;
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(4000, 400000); round--;) {
        char rows[MOST_ROWS][MOST_COLS + 1] = {{0}};
        char text[MOST_ROWS * (MOST_COLS + 1) + 1] = "";
        char map[sizeof text] = "";
        int count = wn_random_between(&random, 1, MOST_ROWS);
        int width = wn_random_between(&random, 2, MOST_COLS);
        for (int row = 0, size = 0; row < count; row++) {
            int length = width - wn_random_percent(&random, 25);
            for (int at = 0; at < length; at++)
                rows[row][at] = "    #%D."[wn_random_below(&random, 8)];
            rows[row][row ? wn_random_below(&random, length) : 0] = row ? '#' : 'S';
            size += sprintf(text + size, "%s\n", rows[row]);
        }
        if (apply_rules(rows, count, map)) assert_reads(NULL, text, map);
        else assert_non_null(strstr(read_text(NULL, text).error.message, "this row is too"));
    }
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
    assert_reads(NULL, "11 11\n1   1\n11111\n", "##.##/#...#/#####");
    assert_reads("cost=2=2|cost=3=3", "3 3\n0 2\n", "33/.2");
    assert_reads("cost=2=2|cost=3=3", "2 2\n0 2\n3 0\n", ".2/3.");
}

static void cases_repeat(void **state) {
    (void)state;
    assert_reads(NULL, "1 2 1\nSD\n2 1 1\nS\nD\n0 0 0\n", "SD & S/D");
    assert_reads(NULL, "1 2\n0 1\n\n1 1\n1\n2 3\n0,0,0\n0,0,0", ".# & # & .../...");
    assert_noted(NULL, "1 2 1\nSD\n0 0 0\nYES\n", "what follows is not read");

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
    assert_unreadable(NULL, "00\n000\n000\n", 1, "too short");
    assert_unreadable(NULL, "0 1 0\n0 1\n", 2, "too short");
    assert_unreadable(NULL, "0 0 0 0\n0 -1 0 0\n", 2, "line 2 has two symbols side by side");
    assert_unreadable(NULL, "2 3\n000\n00\n", 3, "the header on line 1 says 3");
    assert_unreadable(NULL, "2 3\n0000\n0000\n", 2, "too long");
    assert_unreadable(NULL, "3 2\n...\n...\n", 2, "the rows first");
    assert_noted(NULL, "# # # #\n# S G #\n# # # #\n", "If spaces only separate");
    assert_unreadable(NULL, "1 2\nS#D\n", 2, "too long");
    assert_unreadable(NULL, "3 2\n00\n00\n", 1, "promises 3 rows, but only 2 follow");
    assert_unreadable(NULL, "1 2\n  \n", 1, "promises 1 row");
    assert_unreadable(NULL, "3 2\n", 1, "promises 3 rows");
    assert_unreadable(NULL, "3 2 1\nS.\n.D\n2 2 2\nS.\n.D\n", 1, "only 2 follow");
    assert_unreadable(NULL, "3 2 1\nS.\n.D\n0 0 0\n", 1, "only 2 follow");
    assert_unreadable(NULL, "2 2\n00\n00\n00\n", 4, "too many rows");
    assert_unreadable(NULL, "2 3\n0 0 0\n0 0 0\n1 1 0\n", 4, "too many rows");
    assert_unreadable(NULL, "2 3\n0 0 0\n0 0 0\n0 0 0\n0 1 0\n", 4, "too many rows");
}

static void bad_input_names_its_line_and_cause(void **state) {
    (void)state;
    assert_unreadable(NULL, "S..\n.?.\n", 2, "'?' at character 2; define it with --open '?'");
    assert_unreadable(NULL, "S.D\n.,.\n", 2, "','");
    assert_unreadable(NULL, "My maze\nS.D\n", 1, "'M'");
    assert_unreadable(NULL,
                      "0\xc2\xa0"
                      "1\n",
                      1, "U+00A0");
    assert_unreadable(NULL, "..\n.\xff\n", 2, "0xFF");
    assert_unreadable(NULL, "..\n.\x1b\n", 2, "control character 0x1B");
    assert_unreadable(NULL, "S..\n..s\n", 2, "second start 's'; the first is on line 1");
    assert_unreadable(NULL, "", 0, "empty");
    assert_unreadable(NULL, "\xef\xbb\xbf \r\n\n", 0, "empty");
    assert_unreadable(NULL, "-2 2\n00\n00\n", 1, "-2, is negative");
    assert_unreadable(NULL, "2 2 -1\n00\n00\n", 1, "-1, is negative");
    assert_unreadable(NULL, "2 0\n", 1, "too small");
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
    assert_unreadable("layer=Walls", "S.D\n", 0, "--layer is for Tiled maps");
    assert_unreadable("unknown=open", "S.D\n", 0, "--unknown is for ROS maps");
}

static void moving_ai_maps_keep_their_legend(void **state) {
    (void)state;
#define HEAD "type octile\nheight 2\nwidth 4\nmap\n"
    assert_reads(NULL, HEAD ".GST\n@OW.\n", "...#/%%%.");
    assert_reads(NULL, "type octile\r\nwidth 2\r\nheight 1\r\nmap\r\n.T \r\n\r\n", ".#");
    assert_reads("cost=S=3|open=W", HEAD "SS.T\n@OW.\n", "33.#/%%..");
    assert_string_equal(read_text(NULL, HEAD "....\n....\n").format, "movingai");
    assert_unreadable(NULL, HEAD "....\n..#.\n", 6, "'#'");
    assert_unreadable(NULL, HEAD "T T T T\nT T T T\n", 5, "' '");
    assert_unreadable(NULL, HEAD "TTTT\nTTT\n", 6, "too short");
    assert_unreadable(NULL, HEAD "....\n", 1, "only 1 follows");
    assert_unreadable(NULL, HEAD "....\n....\n....\n", 7, "too many rows");
    assert_unreadable(NULL, "type octile\nheight 2\nmap\n", 3, "no width");
    assert_unreadable(NULL, "type octile\nheight -2\n", 2, "negative");
    assert_unreadable(NULL, "type octile\nheight 2\n", 3, "ends before");
    assert_unreadable("format=movingai", "....\n", 1, "Moving AI header");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_legend_counts_either_case),
                                       cmocka_unit_test(untidy_files_read_as_clean_ones),
                                       cmocka_unit_test(utf16_is_decoded),
                                       cmocka_unit_test(spaces_follow_the_rest_of_the_map),
                                       cmocka_unit_test(random_rows_follow_the_rules_on_spaces),
                                       cmocka_unit_test(a_header_is_told_from_a_row),
                                       cmocka_unit_test(cases_repeat),
                                       cmocka_unit_test(rows_must_agree),
                                       cmocka_unit_test(bad_input_names_its_line_and_cause),
                                       cmocka_unit_test(options_change_the_legend),
                                       cmocka_unit_test(moving_ai_maps_keep_their_legend)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
