/* Random maps, written as untidily as people do. Each is read as the map that was written. Only one
 * with neither an outer wall nor a symbol for its floor may be refused instead. */
#include <stdio.h>
#include <string.h>

#include "support/reading.h"

enum { MOST = 9 };

typedef struct drawing {
    int rows;
    int cols;
    char cells[MOST][MOST + 1];
} drawing;

typedef struct layout {
    char floor;
    const char *between;
    const char *indent;
    const char *padding;
    const char *line_end;
    const char *title;
    bool trimmed;
    bool header;
    int empty_line; /* the row that it follows, or -1 */
} layout;

/* Without a wall, the first and last rows and columns still hold something, as blanks alone could
 * not show where the map ends. */
static drawing draw(wn_random *random, bool walled) {
    drawing map = {wn_random_between(random, 4, MOST), wn_random_between(random, 4, MOST), {{0}}};
    for (int row = 0; row < map.rows; row++)
        for (int col = 0; col < map.cols; col++) {
            bool is_rim = !row || !col || row == map.rows - 1 || col == map.cols - 1;
            map.cells[row][col] = (walled && is_rim) || wn_random_percent(random, 40) ? '#' : '.';
        }
    map.cells[walled][walled] = 'S';
    map.cells[walled][walled + 1] = '.';
    map.cells[map.rows - 1 - walled][map.cols - 1] = 'D';
    if (walled) return map;
    map.cells[map.rows - 1][map.cols - 2] = '#';
    map.cells[map.rows - 1][0] = '.'; /* so that it has no wall by chance */
    return map;
}

#define ONE_OF(random, ...)                                                                        \
    ((const char *[]){__VA_ARGS__})[wn_random_below(                                               \
        random, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

static layout choose(wn_random *random, int rows) {
    return (layout){.floor = *ONE_OF(random, ".", "0", " "),
                    .between = ONE_OF(random, "", "", " ", ",", ";", ", "),
                    .indent = ONE_OF(random, "", "", "  ", "    "),
                    .padding = ONE_OF(random, "", "", " ", "   "),
                    .line_end = ONE_OF(random, "\n", "\r\n", "\r"),
                    .title = ONE_OF(random, "", "", "The level of the cellar, part one\n",
                                    "The cellar\n==========\n"),
                    .trimmed = wn_random_percent(random, 50),
                    .header = wn_random_percent(random, 20),
                    .empty_line =
                        wn_random_percent(random, 20) ? wn_random_below(random, rows) : -1};
}

static void write_out(const drawing *map, layout how, char *text) {
    text += sprintf(text, "%s", how.title);
    if (how.header)
        text += sprintf(text, "%s%d %d%s", how.indent, map->rows, map->cols, how.line_end);
    for (int row = 0; row < map->rows; row++) {
        const char *first = text;
        text += sprintf(text, "%s", how.indent);
        for (int col = 0; col < map->cols; col++) {
            char cell = map->cells[row][col];
            text += sprintf(text, "%s%c", col ? how.between : "", cell == '.' ? how.floor : cell);
        }
        while (how.trimmed && text > first && text[-1] == ' ') text--;
        text += sprintf(text, "%s%s%s", how.trimmed ? "" : how.padding, how.line_end,
                        row == how.empty_line ? how.line_end : "");
    }
}

static void untidy_maps_read_as_they_were_drawn(void **state) {
    (void)state;
    wn_random random = test_random(1);
    int64_t fields = 0, refused = 0;
    for (int64_t round = test_rounds(6000, 600000); round--;) {
        bool walled = wn_random_percent(&random, 50);
        drawing map = draw(&random, walled);
        layout how = choose(&random, map.rows);
        char text[1024], expected[MOST * (MOST + 1) + 1];
        write_out(&map, how, text);
        for (int row = 0, size = 0; row < map.rows; row++)
            size += sprintf(expected + size, "%s%s", row ? "/" : "", map.cells[row]);
        bool is_open_field = !walled && how.floor == ' ';
        fields += is_open_field;
        if (is_open_field && read_text(NULL, text).status == WEND_ERROR_INPUT) refused++;
        else assert_reads(NULL, text, expected);
    }
    assert_in_range(refused, 1, fields / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(untidy_maps_read_as_they_were_drawn)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
