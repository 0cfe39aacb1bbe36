/* Numbers as cells, the options "legend" and "costs", and the advice on unknown symbols. */
#include <string.h>

#include "support/reading.h"

static void numbers_of_any_width_are_cells(void **state) {
    (void)state;
    static const char *const forms[] = {"  0 100   0\n 100  -1 100\n", "0,100,0\n100,-1,100\n",
                                        "0.0 1e2 0\n100. -1.0 1.0e+02\n", "0;100,0;0\n100;-1;100\n",
                                        "[[  0 100   0]\n [100  -1 100]]"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        assert_reads("legend=100=wall|legend=-1=solid", forms[i], ".#./#%#");
        assert_reads("legend=50..100=3|legend=-inf..-1=goal", forms[i], ".3./3D3");
        assert_unreadable(NULL, forms[i], 1, "symbols 100, -1");
    }
    assert_reads("legend=0.1=wall|legend=nan=solid", "0 1.000000000000000056e-01 NaN\n", ".#%");
    assert_reads("legend=2..9=wall|legend=3=start", "0239\n", ".#S#");
}

static void a_star_stands_for_all_others(void **state) {
    (void)state;
    assert_reads("legend=-1=open|legend=*=wall", "-1,0,7\n-1,1,99\n", ".##/.##");
    assert_reads("legend=*=wall", "0,255,0\n0,1,7\n", ".#./.##");
    assert_reads("legend=255=wall|legend=*=open", "0,255,1\n0,1,7\n", ".#./...");
    assert_reads("legend=#=wall|legend=*=open", "S+#\nX,G\n", "S.#/..D");
    assert_reads("legend=*=open", "S?#\n[]G\n", "S.#/..D");
    assert_reads("cost=~=03|clearance=00.5", "S~G\n", "S3D");
    assert_reads("cost=*=2", "S*G\n", "S2D");
}

static void costs_are_the_numbers_themselves(void **state) {
    (void)state;
    assert_reads("costs=true", "2413\n3215\n", "24.3/32.5");
    assert_reads("costs=true", "1 -1 inf\nnan 9 S\n", ".%%/%9S");
    assert_reads("costs=true|legend=0=wall|legend=9=solid", "[[2, 0], [9, 1]]", "2#/%.");
}

static void a_first_row_is_neither_lost_nor_gained(void **state) {
    (void)state;
    assert_reads("costs=true", "2,3,4\n1,2,3\n4,5,6\n", "234/.23/456");
    assert_reads("costs=true", "1,2,3,4\n4,5,6,7\n", ".234/4567");
    assert_reads("costs=true", "0,1,2\n1,2,3\n", ".23");
    assert_reads("legend=2=start|legend=3=goal", "2,3,0\n0,0,0\n0,1,0\n", "SD./.../.#.");
    assert_reads("legend=255=wall", "255 255 0\n0 0 0\n", "##./...");
    assert_unreadable(NULL, "2,3,0\n0,0,0\n0,1,0\n", 1, "`header='yes'`");
    assert_reads("header=yes", "2,3,0\n0,0,0\n0,1,0\n", ".../.#.");
    assert_unreadable("cost=2=2", "0,1,2\n0,2,0\n", 1, "pandas");
    assert_reads("cost=2=2|header=yes", "0,1,2\n0,2,0\n", ".2.");
    assert_reads("cost=2=2|header=no", "0,1,2\n0,2,0\n", ".#2/.2.");
    assert_reads("costs=true", ",0,1\n0,5,6\n1,7,8\n", "56/78");
}

static void terrain_never_erases_a_mark(void **state) {
    (void)state;
    assert_reads("cost=g=3|cost=s=2", "Ssg\n..G\n", "S23/..D");
    assert_reads("legend=g=3|wall=s", "Ssg\n..G\n", "S#3/..D");
    assert_reads("legend=x=goal", "SXx\n", "S#D");
    assert_reads("legend=@=start|legend=$=goal|legend=*=open", "@SG$\n", "S..D");
}

static void two_goal_letters_leave_the_goal_open(void **state) {
    (void)state;
    assert_reads(NULL, "SDE\n", "S..");
    assert_reads(NULL, "SgG\n", "S..");
    assert_noted(NULL, "SDE\n", "both 'D' and 'E'");
    assert_reads("open=D", "SDE\n", "S.D");
    assert_reads("legend=D=goal|legend=E=goal", "SDE\n", "SDD");
}

static void code_may_claim_its_own_ends(void **state) {
    (void)state;
#define MAZE "maze = [[0, 0, 0], [0, 0, 0]]\n"
    assert_reads(NULL, "start = (1, 1)\n" MAZE "goal = (0, 2)\n", "..D/.S.");
    assert_reads(NULL, MAZE "startPos = [0, 1]\nEND = 2, 0\n", "..D/S..");
    assert_reads(NULL, MAZE "start = [0.0, 0.0]\ngoal = [\"1\", \"2\"]\n", "S../..D");
    assert_reads(NULL, "{\"grid\": [\"S.G\"], \"start\": [0, 1]}", "S.D");
    assert_reads(NULL, MAZE "Pair src(1, 1);\nPoint dest = new Point(0, 0);\n", "D../.S.");
    assert_reads(NULL,
                 MAZE "start = 1, 1  # middle\nstop = np.array([0, 0])\n"
                      "def f(start):\n  q = [start]\n  if at == stop:\n    (a, b) = at\n",
                 "D../.S.");
    assert_noted(NULL, MAZE "start = (0, 1)\n", "0,1 (the row first) or x=0,y=1");
    static const char *const unclear[] = {MAZE "start, end = (0, 0), (1, 1)\n",
                                          MAZE "end_x = 1\n",
                                          MAZE "startx = 1\n",
                                          "map = [0 0 0; 0 0 0];\nstart = [1, 1];\n",
                                          MAZE "goal = (len(maze) - 1, 0)\n",
                                          MAZE "goal = (3, 3)\n",
                                          "{\"grid\": [[0, 0]], \"start\": {\"x\": 1, \"y\": 0}}",
                                          "{\"grid\": [[0, 0]], \"foe\": {\"start\": [0, 0]}}"};
    for (size_t i = 0; i < sizeof unclear / sizeof *unclear; i++)
        assert_noted(NULL, unclear[i], "left unmarked");
}

static void one_message_lists_all_and_its_advice_fits(void **state) {
    (void)state;
    assert_unreadable(NULL, "A..\n..B\n", 1, "give `from='A'` `to='B'`");
    assert_unreadable(NULL, "..\n@$\n", 2, "give `from='@'` `to='$'`");
    assert_unreadable(NULL, "S~~\n.\nTT?\n", 1, "symbols '~', 'T', '?'");
    assert_unreadable(NULL, "1,5,12\n5,1,5\n", 1, "give `costs`");
    assert_unreadable(NULL, "0,255,0\n0,255,0\n", 1, "`legend='255=wall'`");
    assert_null(strstr(read_text(NULL, "0,255,0\n0,255,0\n").error.message, "`costs`"));
    assert_unreadable("legend=#ff0000=wall", "S.D\n", 0, "a character or a number");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(numbers_of_any_width_are_cells),
                                       cmocka_unit_test(a_star_stands_for_all_others),
                                       cmocka_unit_test(costs_are_the_numbers_themselves),
                                       cmocka_unit_test(a_first_row_is_neither_lost_nor_gained),
                                       cmocka_unit_test(terrain_never_erases_a_mark),
                                       cmocka_unit_test(two_goal_letters_leave_the_goal_open),
                                       cmocka_unit_test(code_may_claim_its_own_ends),
                                       cmocka_unit_test(one_message_lists_all_and_its_advice_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
