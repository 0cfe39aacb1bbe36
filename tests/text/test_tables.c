/* Tables and lists, as spreadsheets and programs write them. */
#include <stdio.h>

#include "support/reading.h"

#define ZERO "0.000000000000000000e+00"
#define ONE "1.000000000000000000e+00"

static void spreadsheets_and_numpy_write_the_same_map(void **state) {
    (void)state;
    static const char *const forms[] = {
        "0,1,0\n1,1,0\n",
        "0;1;0\r\n1;1;0\r\n",
        "0|1|0\n1|1|0\n",
        "00 01 00\n01 01 00\n",
        "# 2 3\n0 1 0\n1 1 0\n",
        "A =\n 0 1 0\n 1 1 0\n",
        "index,0,1,2\n0,0,1,0\n1,1,1,0\n",
        ",aa,bb,cc\n10,0,1,0\n20,1,1,0\n",
        "| 0 | 1 | 0 |\n| 1 | 1 | 0 |\n",
        "\"0\",\"1\",\"0\"\n\"1\",\"1\",\"0\"\n",
        "0,\t1,\t0\n1 ,1 ,0 \n",
        "0,1,0,,\n,,,,\n1,1,0,,\n,,,,\n",
        ",,,\n,0,1,0\n,1,1,0\n",
        "\t0\t1\t0\t\n\t1\t1\t0\t\n",
        "sep=;\n0;1;0\n1;1;0\n",
        "\xef\xbb\xbf\"sep=|\"\n0|1|0\n1|1|0\n",
        "Level 1,,\n,,\n0,1,0\n1,1,0\n",
        "\"Level 1, the cellar\"\nExported,2024-01-31\n\n0,1,0\n1,1,0\n",
        "# walls, floor; more\n0;1;0\n1;1;0\n",
        "# a,b,c\n0,1,0\n1,1,0\n",
        "Plan\n0\t1\t0\n1\t1\t0\n",
        "0,1,2\n0,1,0\n1,1,0\n",
        "0.0,1.0,2.0\n0,1,0\n1,1,0\n",
        "   0  1  2\n0  0  1  0\n1  1  1  0\n",
        "id,left,middle,right\n1,0,1,0\n2,1,1,0\n",
        "x1,x2,x3\n0,1,0\n1,1,0\n",
        "0. 1. 0.\n1. 1. 0.\n",
        "Title\n0 1 0\n1 1 0\n",
        "Title\n-----\n0,1,0\n1,1,0\n",
        "Map one\n-------\n\n0 1 0\n1 1 0\n",
        "Map one\n===\nleft,middle,right\n-----\n0,1,-0\n1,1,0\n",
        "A,B,C\n0,1,0\n1,1,0\n",
        ",0,1,2\n0,0,1,0\n1,1,1,0\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",1,1,0\n",
        "0,0;1,0;0,00\n1,0;1,0;0,0\n",
        "\"0,0\",\"1,0\",\"0,0\"\n\"1,0\",\"1,0\",\"0,0\"\n",
        "0.0,1.0,-0.0\n1.00,10e-1,0\n",
        "FALSE,TRUE,FALSE\nTrue,true,false\n",
        "False True False\nTrue True False\n",
        ZERO " " ONE " " ZERO "\n" ONE " " ONE " " ZERO "\n",
        "# made by hand\n# x y z\n" ZERO " " ONE " " ZERO "\n" ONE " " ONE " " ZERO "\n# end\n",
        "# a comment\n0 1 0\n1 1 0\n",
        "  0.0  1.0  0.0\n  1.0  1.0  0.0\n"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        assert_reads(NULL, forms[i], ".#./##.");
        assert_string_equal(read_text(NULL, forms[i]).format, "table");
    }
    assert_reads(NULL, ZERO "\n" ONE "\n", "./#");
    assert_reads(NULL, "\"0\"\n\"1\"\n", "./#");
    assert_reads(NULL, "|S| | |\n|#|#| |\n|D| |#|\n", "S../##./D.#");
    assert_reads(NULL, "\"V1\" \"V2\"\n\"1\" 0 1\n\"2\" 0 0\n\"3\" 1 0\n", ".#/../#.");
    assert_reads("costs=true|header=yes", "7\n10 1\n5 2\n", ":./52");
    assert_reads(NULL, "0,1,2,3\n0,1,0,0\n", ".#..");
    assert_reads("format=table", "S # D\n", "S#D");
    assert_noted(NULL, "Title\n0,1\n", "above line 2");
    assert_unreadable(NULL, "2,2\n0,1\n0,0\n", 1, "`header='yes'`");
}

static void empty_cells_are_floor_where_none_is_written(void **state) {
    (void)state;
    assert_unreadable(NULL, "S,,\n#,#,\nD,,\n", 1, "`format='table'`");
    assert_reads("format=table", "S,,\n#,#,\nD,,\n", "S../##./D..");
    assert_reads("format=table", "S\t\t\n#\t#\t\nD\t\t\n", "S../##./D..");
    assert_reads(NULL, "1,1,1\n1,,1\n1,1,1\n", "###/#.#/###");
    assert_reads(NULL, "#,S,#\n,,\n#, ,D\n", "#S#/.../#.D");
    assert_reads(NULL, "S,#,\n#,D,\n", "S#/#D");
    assert_reads(NULL, ",,,,\n,#,#,#,\n,S,,D,\n,#,#,#,\n,,,,\n", "###/S.D/###");
}

static void damaged_tables_are_refused(void **state) {
    (void)state;
    assert_unreadable(NULL, ".,.,##\n..,.,G\n", 1, "if ',' is itself a cell");
    assert_unreadable(NULL, "0,1,0\n0,,0\n", 2, "a cell is empty");
    assert_unreadable(NULL, "0,1,0\n,1,0\n", 2, "a cell is empty");
    assert_unreadable(NULL, "0,1,0,0\n0,1,0\n", 2, "too short");
    assert_unreadable(NULL, "0,oops,0\n0,1,0\n", 1, "\"oops\" in column 2");
    assert_unreadable(NULL, "#DIV/0!,1,0\n0,1,0\n", 1, "\"#DIV/0!\" in column 1");
    assert_unreadable(NULL, "1,#DIV/0!,1\nS,,1\n1,1,1\n", 1, "\"#DIV/0!\" in column 2");
    assert_unreadable(NULL, "n/a,n/a,0\n0,1,0\n", 1, "\"n/a\" in column 1");
    assert_unreadable(NULL, "0,2,0\n0,1,0\n", 1, "'2'");
    assert_unreadable(NULL, "W,W,W\n0,1,0\n", 1, "'W'");
    assert_unreadable(NULL, "..,##\n0,1\n", 1, "','");
    assert_unreadable(NULL, "0,1\n0,1\nTotal,2\n", 3, "\"Total\"");
    assert_unreadable(NULL, "0.0,1.0\n0.5,1.0\n", 2, "symbol 0.5");
    assert_unreadable(NULL, "0,1,0,0\n0,-1,10,0\n", 2, "symbols -1, 10");
    assert_unreadable(NULL, "NA,NA\n0,1\n", 1, "\"NA\"");
    assert_unreadable("legend=2=start|legend=3=goal", "1,2,3,4\n0,0,0,0\n", 1, "'4'");
    assert_unreadable("costs=true", "1,1\n,\n1,1\n", 2, "`empty-lines=");
    assert_unreadable("costs=true", "row,col,cost\n1,1,5\n1,2,7\n", 0, "coordinates");
    assert_unreadable(NULL, "| 0 | 1 |\n|---|---|\n| 0 | 0 |\n", 2, "\"---\"");
    assert_unreadable(NULL, ONE " 1.000000000000000000e+01\n", 1, "column 2");
}

static void programs_write_the_same_list(void **state) {
    (void)state;
    static const char *const forms[] = {
        "[[0, 1, 0], [1, 1, 0]]",
        "((0, 1, 0), (1, 1, 0),)\n",
        "grid = [\n  [0, 1, 0,],  # top\n  # bottom\n  [1, 1, 0],\n]\n",
        "[[0 1 0]\n [1 1 0]]\n",
        "[[0. 1. 0.]\n [1. 1. 0.]]\n",
        "array([[0, 1, 0],\n       [1, 1, 0]], dtype=uint8)\n",
        "import numpy as np\n\n# the map\nmaze: Any = np.array([[0, 1, 0], [1, 1, 0]])\n",
        "[[False,  True, False], [ True,  True, False]]",
        "[['.', '#', ' '], [\"#\", '1', '0']]",
        "[[., #, .], [#, #, .]]",
        "['.#.', \"## \"]",
        "\".#.\",\n\"##.\"\n",
        "[0, 1, 0]\n[1, 1, 0]\n",
        "['.', '#', '.']\n['#', '#', '.']\n",
        "int grid[2][3] = {{0, 1, 0}, // top\n{1, 1, 0}};\n",
        "[0 1 0; 1 1 0]",
        "int main() {\n int a[2][3] = {{0,1,0},{1,1,0}};\n}",
        "/* not\n[[1,1,1]] */ int a[2][3] = {{0,1,0}, /* top */ {1,1,0}};",
        "grid = [[0,1,0],[1,1,0]], k = 1\n",
        "size = (2, 3)\nm = [[0,1,0],[1,1,0]]\n",
        "steps = [(0, 1), (1, 0)]\nm = [[0,1,0],[1,1,0]]\npath = [[0, 1], [1, 1]]\n",
        "kernel = [[1,1,1],[1,0,1]]\nmaze = [[0,1,0],[1,1,0]]\npath_grid = [[0,0,0],[0,0,0]]\n",
        "rgb = [(9, 9, 9), (0, 0, 0)]\na = [[0,1,0],[1,1,0]]\ngrid = np.array(a)\n",
        "a = [[0,1,0],[1,1,0]]\nq = deque([(0, 0, 1)])\nsolve_maze(grid, (0, 0), (1, 1))\n",
        "maze = [ # 1 = wall\n # 0 1 2\n [0,1,0],\n #[1,1,1],\n [1,1,0]]\n",
        "maze = [[0,1,0],[1,1,0]]\nmaze[r][c] = 2\nmaze[0][0]\n",
        "maze = [list('.#.'), list('##.')]",
        "char a[2][4] = {{\".#.\"}, {\"##.\"}};",
        "let a = vec![vec![0,1,0], vec![1,1,0]];",
        "[[. # .] [# # .]]",
        "maze: List[List[int]] = [[0,1,0],[1,1,0]]\nseen = [[False] * 3 for _ in maze]\n",
        "maze = [[0,1,0],[1,1,0]]\nif maze[0][0] == 0: print('[[0]]', end='')\n",
        "class A { int[] dx = {0, 1}; int[][] a = new int[][]{{0,1,0},{1,1,0}}; }",
        "#include <vector>\nvector<vector<int>> grid{{0,1,0},{1,1,0}};\n",
        "const names = ['wall', 'floor'];\nconst level = [[0,1,0],[1,1,0]];\n",
        "{\"size\": [2, 3], \"level\": {\"data\": [[0,1,0],[1,1,0]]}}"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        assert_reads(NULL, forms[i], ".#./##.");
        assert_string_equal(read_text(NULL, forms[i]).format, "list");
    }
    assert_noted(NULL, "grid = [[0]], k = 1\n", "No other value");
    assert_unreadable(NULL, "[0, 1, 0]", 1, "flat list");
    assert_reads(NULL, "[Level one]\n0,1\n", ".#");
}

static void a_table_wider_than_the_look_ahead_loses_its_labels(void **state) {
    (void)state;
    static char table[60000];
    char expected[2048] = "";
    char *end = table;
    for (int col = 0; col < 600; col++) end += sprintf(end, ",%d", col);
    for (int row = 0, size = 0; row < 3; row++) {
        end += sprintf(end, "\n%d", row);
        if (row) expected[size++] = '/';
        for (int col = 0; col < 600; col++, expected[size++] = '.') end += sprintf(end, "," ZERO);
    }
    assert_reads(NULL, table, expected);
}

/* Runs of like fields are taken many at a time, and an unlike one may end a run anywhere. */
static void long_rows_may_change_their_spelling(void **state) {
    (void)state;
    static const char *const cells[][4] = {{"0,", "0, ", "0.0,", "'.',"},
                                           {"1,", "1, ", "True,", "#,"}};
    wn_random random = test_random(1);
    for (int64_t round = test_rounds(300, 30000); round--;) {
        char table[8000] = "0,";
        char expected[1200] = ".";
        int count = wn_random_between(&random, 4, 1100);
        int odds = wn_random_between(&random, 1, 2000);
        char *end = table + 2;
        for (int i = 1, spelling = 0; i < count; i++) {
            int is_wall = wn_random_between(&random, 0, 1);
            if (!wn_random_between(&random, 0, odds)) spelling = wn_random_between(&random, 0, 3);
            end += sprintf(end, "%s", cells[is_wall][spelling]);
            expected[i] = ".#"[is_wall];
        }
        char list[sizeof table + 4];
        (void)sprintf(list, "[[%s]]", table);
        assert_reads(NULL, list, expected);
        assert_reads(NULL, table, expected);
    }
    assert_reads("wall='", "['.\\'.', '. #']", ".#./..#");
    assert_reads("wall=\\", "['.\\\\.', '. #']", ".#./..#");
}

static void damaged_lists_are_refused(void **state) {
    (void)state;
    assert_unreadable(NULL, "[[0, 1],\n [1]]", 2, "too short");
    assert_unreadable(NULL, "[['#', '#'],\n ['#']]", 2, "too short");
    assert_unreadable(NULL, "[[0, 1],\n [1, 0]", 2, "cut short");
    assert_unreadable(NULL, "[[0, 1], [1, ", 1, "cut short");
    assert_unreadable(NULL, "[[0, 1), [1, 0]]", 1, "expected a cell");
    assert_unreadable(NULL, "[[0,, 1]]", 1, "expected a cell");
    assert_unreadable(NULL, "[[0, 1], 1]", 1, "expected a row");
    assert_unreadable(NULL, "[[[0]]]", 1, "nested too deep");
    assert_unreadable(NULL, "[[0], []]", 1, "empty row");
    assert_unreadable(NULL, "[]", 0, "empty");
    assert_unreadable(NULL, "[[0, 1]] * 3", 1, "nothing more after the grid");
    assert_unreadable(NULL, "[[0, 1]],\n[1, 0]]", 2, "nothing more after the grid");
    assert_unreadable(NULL, "maze = np.array([[0, 1]]).T", 1, "nothing more after the grid");
    assert_unreadable(NULL, "a = [\"01\"]\nb = [\"11\"]", 2, "several grids, \"a\" and \"b\"");
    assert_unreadable(NULL, "{\"cells\": [[0, 1], [1, 1]]}", 0, "coordinates");
    assert_unreadable(NULL, "walls = [(0, 1), (1, 1)]", 0, "coordinates");
    assert_unreadable(NULL, "a = [\"01\"]\nmaze = [[0, None]]", 2, "several");
    static const char *const edits[] = {
        "maze[0][1] = 0",      "maze[:, -1] = 1", "self.maze[0][1] = 0", "maze(1, 2) = 1",
        "maze.append([0, 0])", "maze = maze.T",   "maze = 1 - maze",     "maze = np.flipud(maze)"};
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        char code[64];
        (void)sprintf(code, "maze = [[0, 1]]\n%s\n", edits[i]);
        assert_unreadable(NULL, code, 2, "changes \"maze\"");
    }
    assert_unreadable(NULL, "maze = 1 - np.array([[0, 1]])", 1, "changes");
    assert_unreadable(NULL, "grid = [[0, 0]]\nobstacles = [[0, 1]]", 2, "may add walls");
    assert_unreadable(NULL, "[0, 0]\n[1, 0]\n\n[0, 0]\n[1, 0]\n", 3, "two grids");
    assert_unreadable(NULL, "'00'\n'10'\n\n'00'\n'10'\n", 3, "two grids");
    assert_unreadable(NULL, "[[0 1 ... 1 0]]", 1, "not printed");
    assert_unreadable(NULL, "[[0, None]]", 1, "\"None\"");
    assert_unreadable(NULL, "['S.D,\n'...']", 1, "','");
    assert_unreadable(NULL, "['S.D\n'...']", 1, "closing quote");
    assert_unreadable("format=list", "S.D\n", 0, "no grid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spreadsheets_and_numpy_write_the_same_map),
        cmocka_unit_test(empty_cells_are_floor_where_none_is_written),
        cmocka_unit_test(damaged_tables_are_refused),
        cmocka_unit_test(programs_write_the_same_list),
        cmocka_unit_test(long_rows_may_change_their_spelling),
        cmocka_unit_test(a_table_wider_than_the_look_ahead_loses_its_labels),
        cmocka_unit_test(damaged_lists_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
