/* Keys, doors and arrows: the option "feature", and what "locate" does for pairs. */
#include "support/reading.h"

#include <string.h>

#define ARROWS "feature=^|feature=>|feature=v|feature=<"
#define D_AND_X "feature=d|feature=D|feature=x|feature=X"

/* `drawn` is the map, with each of `characters` where it was located and '.' elsewhere. */
static void assert_located(const char *settings, const char *text, const char *characters,
                           const char *drawn) {
    wend_read_options *options = read_options_of(settings);
    wend_reader *reader = NULL;
    wend_map *map = NULL;
    assert_ok(wend_reader_from_memory(NULL, "in", text, strlen(text), options, &reader, NULL));
    assert_ok(wend_reader_next(reader, &map, NULL));
    char found[64] = {0};
    int32_t width = wend_map_cols(map) + 1;
    for (int32_t at = 1; at < wend_map_rows(map) * width; at++)
        found[at - 1] = at % width ? '.' : '/';
    for (; *characters; characters++) {
        size_t count = 0;
        const wend_cell *cells = wend_map_located(map, (char[]){*characters, 0}, &count);
        assert_non_null(cells);
        for (size_t i = 0; i < count; i++) found[cells[i].row * width + cells[i].col] = *characters;
    }
    assert_string_equal(found, drawn);
    wend_map_destroy(map);
    wend_reader_destroy(reader);
    wend_read_options_destroy(options);
}

static void every_format_finds_them(void **state) {
    (void)state;
    static const char *const texts[] = {"<va\nA^>\n",
                                        "Level one\n<va\r\nA^>\r\n",
                                        "2 3\n<va\nA^>\n",
                                        "<,v,a\nA,^,>\n",
                                        "  < v a\n  A ^ >\n",
                                        "grid = [['<', 'v', 'a'], ['A', '^', '>']]",
                                        "{\"map\": [\"\\u003cva\", \"A^\\u003e\"]}",
                                        "type octile\nheight 2\nwidth 3\nmap\n<va\nA^>\n"};
    for (size_t i = 0; i < WN_COUNT_OF(texts); i++)
        assert_located(ARROWS "|feature=a|feature=A", texts[i], "^>v<aA", "<va/A^>");
    assert_located("feature=o|feature=O", "o---o---o\n| o   O |\no---o---o\n", "oO",
                   "...../.o.O./.....");
    assert_located("feature=a|feature=b|feature=c", "a,b,c\n0,1,0\n", "abc", "abc/...");
    assert_located("feature=a|empty-lines=floor", "#a\n\na#\n", "a", ".a/../a.");
    assert_located("feature=a", "  # a .\n  a . a\n", "a", ".a./a.a");
    assert_located("feature=a", "icon = ['.a.', 'aaa']\ngrid = ['a..', '...']\n", "a", "a../...");
    assert_unreadable("feature=a", "S-a\n#-G\n", 1, "no floor");
    assert_reads("locate=0|locate=1|feature=e", "2 4\n0.e1\n####\n", "..../####");
    assert_unreadable(ARROWS, ">>v\n^<\n>>^\n", 2, "too short");
}

static void a_feature_is_never_its_other_case(void **state) {
    (void)state;
    assert_located("feature=a|feature=A", "A..\n", "Aa", "A..");
    assert_located("locate=a|locate=A", "..a\n", "aA", "..a");
    assert_located("locate=x|feature=x", "X..\n", "x", "...");
    assert_reads("feature=x", "Xx.\n", "#..");
    assert_reads("wall=a|feature=A", "aA.\n", "#..");
    assert_unreadable("locate=^|locate=v", "vV.\n", 1, "'V'");
}

static void a_feature_is_no_mark_and_no_wall(void **state) {
    (void)state;
    assert_reads(D_AND_X, "SdDxX#E\n", "S....#D");
    assert_reads("locate=d|locate=D|locate=s|locate=S", "SsdDG.\n", "....D.");
    assert_reads("feature=D|feature=+", "SD+d\n", "S..D");
    assert_reads("locate=0|locate=1", "0.#1\n", "..#.");
    assert_reads("locate=1", "0.#1\n", "..##");
    assert_reads("locate=D|locate=S", "S.D\n", "S.D");
    assert_reads("locate=D|locate=E", "SDEG\n", "S..D");
}

static void its_own_entry_holds(void **state) {
    (void)state;
    assert_reads("cost=D=5|" D_AND_X "|cost=x=3", "dDxX\n", ".53.");
    assert_reads(D_AND_X "|legend=X=wall|legend=d=goal", "SdDxX\n", "SD..#");
    assert_reads("costs=true|feature=7|legend=2..3=4|feature=3", "173\n", ".74");
    assert_reads("locate=0|locate=1|wall=1", "0.1\n", "..#");
}

static void an_error_names_the_likely_rule(void **state) {
    (void)state;
    assert_unreadable(NULL, "S>>\n..v\n", 1, "`one-way`");
    assert_unreadable(NULL, "S.B\nb.G\n", 1, "`key='b=B'`");
    assert_unreadable(NULL, "S>B\nb.G\n", 1, "`key='b=B'`; for arrows that are one-way cells");
    assert_unreadable("feature=a|feature=A", "SaA\nc.G\n", 2, "`key='c=C'`");
    assert_null(strstr(read_text(NULL, "STT\n.W.\n").error.message, "ask with"));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_format_finds_them),
                                       cmocka_unit_test(a_feature_is_never_its_other_case),
                                       cmocka_unit_test(a_feature_is_no_mark_and_no_wall),
                                       cmocka_unit_test(its_own_entry_holds),
                                       cmocka_unit_test(an_error_names_the_likely_rule)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
