/* The usual answer to HDU 1010, at any size: depth-first search, cut by distance, parity
 * and the number of floor cells. Give it a large stack for large maps. */
#include <stdio.h>
#include <stdlib.h>

static char *cells;
static int stride, door;

static int reaches(int cell, int left) {
    if (cell == door) return left == 0;
    int slack = left - abs(cell / stride - door / stride) - abs(cell % stride - door % stride);
    if (slack < 0 || slack % 2) return 0;
    const int steps[] = {1, stride, -1, -stride};
    cells[cell] = 0;
    for (int d = 0; d < 4; d++)
        if (cells[cell + steps[d]] && reaches(cell + steps[d], left - 1)) return 1;
    cells[cell] = 1;
    return 0;
}

int main(void) {
    int rows, cols, moves;
    while (scanf("%d %d %d", &rows, &cols, &moves) == 3 && rows) {
        int start = 0, floor = 0;
        stride = cols + 2;
        cells = calloc(rows + 2, stride);
        if (!cells) return 2;
        for (int i = 0; i < rows * cols; i++) {
            int cell = (i / cols + 1) * stride + i % cols + 1;
            char symbol;
            if (scanf(" %c", &symbol) != 1) return 2;
            if (symbol == 'S') start = cell;
            if (symbol == 'D') door = cell;
            cells[cell] = symbol != 'X';
            floor += cells[cell];
        }
        puts(moves < floor && reaches(start, moves) ? "YES" : "NO");
        free(cells);
    }
    return 0;
}
