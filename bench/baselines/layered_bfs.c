/* The usual answer to Baekjoon 2206: breadth-first search over (cell, breaks used). */
#include "judge_map.h"

typedef struct {
    uint32_t cell, used;
} label;

int main(void) {
    judge_map map = read_judge_map();
    const int steps[] = {1, map.stride, -1, -map.stride};
    size_t layers = map.budget + 1, count = 1;
    char *seen = calloc(map.size, layers);
    label *now = malloc(sizeof *now * map.size * 4), *next = malloc(sizeof *next * map.size * 4);
    if (!seen || !now || !next) exit(2);
    now[0] = (label){map.start, 0};
    seen[map.start * layers] = 1;
    for (int cells = 1; count; cells++) {
        size_t added = 0;
        for (size_t i = 0; i < count; i++) {
            if (now[i].cell == map.goal) exit(printf("%d\n", cells) < 0);
            for (int d = 0; d < 4; d++) {
                uint32_t cell = now[i].cell + steps[d];
                if (map.cells[cell] < '0') continue;
                uint32_t used = now[i].used + map.cells[cell] - '0';
                if (used >= layers || seen[cell * layers + used]) continue;
                seen[cell * layers + used] = 1;
                next[added++] = (label){cell, used};
            }
        }
        label *spare = now;
        now = next, next = spare, count = added;
    }
    exit(puts("-1") < 0);
}
