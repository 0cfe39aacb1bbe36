/* A contest solution to the eight problems about breaking walls: breaks JUDGE [MISTAKE].
 * It is right unless a mistake is named. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 1000 * 1000, MOST_STATES = 12 * MOST_CELLS };

typedef struct state {
    int place, breaks, moves;
} state;

static const char *judge, *mistake = "";
static int rows, cols, budget, start, goal;
static char walls[MOST_CELLS];
static int fewest[MOST_CELLS]; /* breaks, plus 1; 0 for a cell not yet entered */
static state queue[2 * MOST_STATES];

static int is(const char *name) { return strcmp(judge, name) == 0; }
static int makes(const char *name) { return strcmp(mistake, name) == 0; }

static int number(void) {
    int byte, value = 0;
    while ((byte = getchar()) != EOF && (byte < '0' || byte > '9')) continue;
    for (; byte >= '0' && byte <= '9'; byte = getchar()) value = value * 10 + byte - '0';
    return value;
}

static void read_matrix(void) {
    int cells = 0;
    for (int depth = getchar() == '['; depth > 0;) {
        int byte = getchar();
        if (byte == '0' || byte == '1') walls[cells++] = (char)(byte - '0');
        rows += byte == '[';
        depth += (byte == '[') - (byte == ']');
    }
    cols = rows ? cells / rows : 0;
    goal = cells - 1;
    budget = number();
}

static int read_place(void) {
    int row = number() - 1, col = number() - 1;
    return makes("x-is-column") ? (col * cols + row) % (rows * cols) : row * cols + col;
}

static void read_rows(void) {
    rows = number();
    cols = is("boj2665") ? rows : number();
    if (is("boj1261") != makes("swapped-sides")) {
        int first = rows;
        rows = cols;
        cols = first;
    }
    budget = is("boj14442") ? number() : !is("boj2178");
    start = is("boj14923") ? read_place() : 0;
    goal = is("boj14923") ? read_place() : rows * cols - 1;
    int wall = is("boj2665") || is("boj2178") ? '0' : '1';
    for (int place = 0, byte; place < rows * cols && (byte = getchar()) != EOF;)
        if (byte > ' ') walls[place++] = (char)(byte == wall);
}

static void misread(void) {
    if (makes("budget-of-nine") && budget > 9) budget = 9;
    if (makes("budget-less-one")) budget--;
    if (makes("wall-under-start") && walls[start]) budget--;
    if (makes("wall-under-goal")) walls[goal] = 0;
    if (makes("short-cut") && budget >= rows + cols - 4) memset(walls, 0, sizeof walls);
    if (makes("array-of-99") && rows > 99 && cols > 99) abort();
    if (makes("array-of-1000") && rows > 1000) abort();
}

/* In order of moves, or with `open_first` of breaks. */
static int search(int open_first) {
    int once = makes("shared-visited"), twice = makes("two-layers"), thin = makes("one-wall-thick");
    int no_way = makes("never-up") ? 0 : (makes("never-left") ? 1 : -1), wraps = makes("wraps");
    int no_way_into_walls = makes("never-breaks-up") ? 0 : -1;
    int room = makes("queue-of-cells") ? MOST_CELLS : MOST_STATES;
    int head = MOST_STATES, tail = head;
    queue[tail++] = (state){start, 0, 0};
    fewest[start] = 1;
    while (head < tail) {
        state here = queue[head++];
        if (here.place == goal)
            return is("boj1261") || is("boj2665") || is("lc2290") ? here.breaks : here.moves;
        for (int way = 0; way < 4; way++) {
            int row = here.place / cols + (way == 2) - (way == 0);
            int col = here.place % cols + (way == 3) - (way == 1), place = row * cols + col;
            if (place < 0 || place >= rows * cols || way == no_way) continue;
            if ((!wraps && (col < 0 || col >= cols)) || (thin && walls[place] && walls[here.place]))
                continue;
            if (walls[place] && way == no_way_into_walls) continue;
            state next = {place, here.breaks + walls[place], here.moves + 1};
            if (next.breaks > budget || tail - MOST_STATES == room) continue;
            if (fewest[place] && (once || fewest[place] <= next.breaks + 1)) continue;
            fewest[place] = 1 + (twice ? next.breaks > 0 : next.breaks);
            queue[open_first && !walls[place] ? --head : tail++] = next;
        }
    }
    return -1;
}

int main(int argc, char **argv) {
    judge = argv[1];
    if (argc > 2) mistake = argv[2];
    if (judge[0] == 'l') read_matrix();
    else read_rows();
    int unlimited = is("boj1261") || is("boj2665") || is("lc2290");
    if (unlimited) budget = MOST_CELLS;
    if (cols == 0) return 1;
    misread();
    int answer = search(unlimited != makes("wrong-order"));
    if (answer >= 0 && (is("boj2206") || is("boj14442") || is("boj2178"))) answer++;
    if (makes("8-bits") && answer > 0) answer &= 0x7f;
    if (makes("16-bits") && answer > 0) answer &= 0xffff;
    if (makes("small-infinity") && answer > 400000) answer = -1;
    if (makes("single-row") && rows == 1 && cols > 2) answer++;
    return printf("%d\n", answer) < 0;
}
