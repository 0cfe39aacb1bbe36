/* Dijkstra's search on a binary heap, over an array of every (cell, state), as a contest solution
 * has it. It reads a map in Baekjoon's format, and prints the cost from corner to corner, or -1.
 *
 * The rules are macros, so that the compiler drops what a case does not use. The arguments are the
 * row and column of each key, then of each key's door, and then of each checkpoint. */
#include "binary_heap.h"
#include "judge_map.h"

#ifndef BREAKS
#define BREAKS 0
#endif
#ifndef JUMPS /* of a knight */
#define JUMPS 0
#endif
#ifndef KEYS
#define KEYS 0
#endif
#ifndef VIA
#define VIA 0
#endif
#ifndef TURN_COST
#define TURN_COST 0
#endif
#ifndef MUD /* what a 1 costs, if it is no wall */
#define MUD 0
#endif
#ifndef DIAGONAL_COST /* of a move past at least one open side, if there are any */
#define DIAGONAL_COST 0
#endif
#define HEADINGS (TURN_COST > 0 ? 4 : 1)

typedef struct {
    int cell, heading, keys, passed, breaks, jumps;
} state;

static int rows, cols, via[VIA + 1];
static char *cells;
static signed char *locks; /* key k is k + 1, and its door -k - 1 */
static double *best;

static uint32_t take(uint32_t *number, uint32_t base) {
    uint32_t digit = *number % base;
    *number /= base;
    return digit;
}

static state state_of(uint32_t number) {
    state s;
    s.heading = (int)take(&number, HEADINGS);
    s.breaks = (int)take(&number, BREAKS + 1);
    s.jumps = (int)take(&number, JUMPS + 1);
    s.cell = (int)(KEYS || VIA ? take(&number, (uint32_t)(rows * cols)) : number);
    s.keys = (int)take(&number, 1 << KEYS);
    s.passed = VIA ? (int)number : 0;
    return s;
}

/* `best` holds a cost plus 1, so that fresh memory means unreached. */
static void arrive(state s, double cost) {
    if (KEYS && locks[s.cell] < 0 && !(s.keys >> (-locks[s.cell] - 1) & 1)) return;
    if (KEYS && locks[s.cell] > 0) s.keys |= 1 << (locks[s.cell] - 1);
    if (VIA && s.passed != VIA && via[s.passed] == s.cell) s.passed++;
    uint32_t number = (uint32_t)((s.passed << KEYS | s.keys) * rows * cols + s.cell);
    number = ((number * (JUMPS + 1) + s.jumps) * (BREAKS + 1) + s.breaks) * HEADINGS + s.heading;
    if (best[number] == 0 || cost < best[number]) push((entry){best[number] = cost, number});
}

static void move_on(state from, double cost) {
    static const int down[] = {0, 1, 0, -1, 1, 1, -1, -1, 2, 2, -2, -2};
    static const int right[] = {1, 0, -1, 0, 1, -1, 1, -1, 1, -1, 1, -1};
    int row = from.cell / cols, col = from.cell % cols;
    int ways = JUMPS && from.jumps != JUMPS ? 12 : DIAGONAL_COST > 0 ? 8 : 4;
    for (int way = 0; way < ways; way++) {
        int r = row + down[way], c = col + right[way] * (JUMPS && way / 4 == 1 ? 2 : 1);
        if (r < 0 || c < 0 || r >= rows || c >= cols - 1) continue;
        state to = from;
        to.cell = r * cols + c;
        to.jumps += JUMPS && way >= 4;
        to.heading = way % HEADINGS;
        double step = DIAGONAL_COST > 0 && way >= 4 ? DIAGONAL_COST : 1;
        if (cells[to.cell] == '1' && MUD > 0) step *= MUD;
        else if (cells[to.cell] == '1' && to.breaks++ == BREAKS) continue;
        if (DIAGONAL_COST > 0 && way >= 4 &&
            cells[r * cols + col] + cells[row * cols + c] == 2 * '1')
            continue;
        int turn = to.heading ^ from.heading;
        arrive(to, cost + step + TURN_COST * (turn == 2 ? 2 : turn != 0));
    }
}

int main(int argc, char **argv) {
    if (argc != 1 + 4 * KEYS + 2 * VIA) return 2;
    judge_map map = read_judge_map();
    rows = map.rows;
    cols = map.stride; /* with the newline */
    cells = map.cells + map.start;
    size_t count = (size_t)rows * cols;
    locks = calloc(count, 1);
    best =
        calloc((count * (VIA + 1) << KEYS) * (JUMPS + 1) * (BREAKS + 1) * HEADINGS, sizeof *best);
    heap = calloc(1 << 24, sizeof *heap);
    for (int i = 0; 2 * i + 2 < argc; i++) {
        int cell = atoi(argv[2 * i + 1]) * cols + atoi(argv[2 * i + 2]);
        if (i >= 2 * KEYS) via[i - 2 * KEYS] = cell;
        else locks[cell] = (signed char)(i >= KEYS ? KEYS - i - 1 : i + 1);
    }
    for (int heading = 0; heading < HEADINGS; heading++) arrive((state){.heading = heading}, 1);
    while (size) {
        entry here = pop();
        if (here.cost > best[here.number]) continue;
        state s = state_of(here.number);
        if (s.cell == rows * cols - 2 && s.passed == VIA)
            return printf("%.6f\n", here.cost - 1) < 0;
        move_on(s, here.cost);
    }
    return puts("-1") < 0;
}
