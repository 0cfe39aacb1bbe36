/* The fast contest answer: enter a cell again only with more breaks left. K is at most 254. */
#include "judge_map.h"

typedef struct {
    uint32_t cell;
    int left;
} label;

int main(void) {
    judge_map map = read_judge_map();
    const int steps[] = {1, map.stride, -1, -map.stride};
    size_t count = 1;
    uint8_t *best = calloc(map.size, 1); /* breaks left plus one; 0 is unseen */
    label *now = malloc(sizeof *now * map.size * 4), *next = malloc(sizeof *next * map.size * 4);
    if (!best || !now || !next) exit(2);
    best[map.start] = (uint8_t)(map.budget + 1);
    now[0] = (label){map.start, best[map.start]};
    for (int cells = 1; count; cells++) {
        size_t added = 0;
        for (size_t i = 0; i < count; i++) {
            if (now[i].cell == map.goal) exit(printf("%d\n", cells) < 0);
            for (int d = 0; d < 4; d++) {
                uint32_t cell = now[i].cell + steps[d];
                int left = now[i].left - (map.cells[cell] - '0');
                if (map.cells[cell] < '0' || left <= best[cell]) continue;
                best[cell] = (uint8_t)left;
                next[added++] = (label){cell, left};
            }
        }
        label *spare = now;
        now = next, next = spare, count = added;
    }
    exit(puts("-1") < 0);
}
