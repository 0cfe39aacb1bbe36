/* Maps for the wall-breaking suites, in Baekjoon's format: wall_maps FAMILY SIDE K SEED.
 * K = 1 gives the header of problem 2206, and any other K that of 14442. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "random.h"

static long side;
static char *cells;
#define AT(row, col) cells[(row)*side + (col)]

static void scatter(long percent, char symbol) {
    for (long i = 0; i < side * side; i++)
        if (below(100) < percent) cells[i] = symbol;
}

static void carve_maze(void) {
    static const long down[] = {2, -2, 0, 0}, right[] = {0, 0, 2, -2};
    long *stack = malloc(sizeof *stack * side * side / 2 + 8), depth = 0;
    if (!stack) exit(2);
    memset(cells, '1', side * side);
    cells[0] = '0';
    stack[depth++] = 0;
    while (depth) {
        long row = stack[depth - 1] / side, col = stack[depth - 1] % side, choices[4], count = 0;
        for (long d = 0; d < 4; d++) {
            long r = row + down[d], c = col + right[d];
            if (r >= 0 && c >= 0 && r < side && c < side && AT(r, c) == '1') choices[count++] = d;
        }
        if (!count) {
            depth--;
            continue;
        }
        long d = choices[below(count)];
        AT(row + down[d] / 2, col + right[d] / 2) = AT(row + down[d], col + right[d]) = '0';
        stack[depth++] = (row + down[d]) * side + col + right[d];
    }
    AT(side - 1, side - 2) = '0';
    free(stack);
}

/* A maze with one cell in 5000 opened, wherever it lies. */
static void build_loops(void) {
    carve_maze();
    for (long left = side * side / 5000; left; left--) cells[below(side * side)] = '0';
}

static void build_serpentine(void) {
    for (long row = 1, left = 0; row < side - 1; row += 2 + below(3), left = !left) {
        memset(&AT(row, 0), '1', side);
        AT(row, left ? below(4) : side - 1 - below(4)) = '0';
    }
}

static void build_rooms(void) {
    enum { ROOM = 16 };
    for (long row = 0; row < side; row++)
        for (long col = 0; col < side; col++)
            if (row % ROOM == ROOM - 1 || col % ROOM == ROOM - 1) AT(row, col) = '1';
    for (long line = ROOM - 1; line < side; line += ROOM)
        for (long from = 0; from + ROOM / 2 <= side; from += ROOM) {
            long span = side - from < ROOM ? side - from : ROOM - 1;
            if (below(100) < 75) AT(line, from + below(span)) = '0';
            if (below(100) < 75) AT(from + below(span), line) = '0';
        }
}

/* A band across the whole map that is one wall too thick. */
static void build_sealed(long budget) {
    scatter(10, '1');
    memset(&AT(side / 2 + below(side / 4), 0), '1', (budget + 1) * side);
}

int main(int argc, char **argv) {
    if (argc != 5) return fputs("usage: wall_maps FAMILY SIDE K SEED\n", stderr), 2;
    const char *family = argv[1];
    long budget = atol(argv[3]);
    side = atol(argv[2]);
    state = strtoull(argv[4], NULL, 10);
    cells = malloc(side * side);
    if (!cells) return fputs("out of memory\n", stderr), 2;
    memset(cells, '0', side * side);
    if (strncmp(family, "random", 6) == 0) scatter(atol(family + 6), '1');
    else if (strcmp(family, "maze") == 0) carve_maze();
    else if (strcmp(family, "braid") == 0) carve_maze(), scatter(5, '0');
    else if (strcmp(family, "loops") == 0) build_loops();
    else if (strcmp(family, "serpentine") == 0) build_serpentine();
    else if (strcmp(family, "rooms") == 0) build_rooms();
    else if (strcmp(family, "sealed") == 0) build_sealed(budget);
    else if (strcmp(family, "open") != 0) return fputs("unknown family\n", stderr), 2;
    cells[0] = cells[side * side - 1] = '0';
    if (budget == 1) printf("%ld %ld\n", side, side);
    else printf("%ld %ld %ld\n", side, side, budget);
    for (long row = 0; row < side; row++) printf("%.*s\n", (int)side, &AT(row, 0));
    return 0;
}
