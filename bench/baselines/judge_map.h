/* Reads a clean Baekjoon 2206 or 14442 input into bytes with a border of 0 around it. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int rows, cols, budget, stride;
    uint32_t size, start, goal;
    char *cells; /* '0' open, '1' wall, anything below '0' outside */
} judge_map;

static inline judge_map read_judge_map(void) {
    judge_map map = {0};
    char header[64];
    map.budget = 1;
    if (!fgets(header, sizeof header, stdin)) exit(2);
    if (sscanf(header, "%d %d %d", &map.rows, &map.cols, &map.budget) < 2) exit(2);
    map.stride = map.cols + 1; /* the newline is the side border */
    map.size = (uint32_t)(map.rows + 2) * map.stride;
    map.start = map.stride;
    map.goal = map.rows * map.stride + map.cols - 1;
    map.cells = (char *)calloc(map.size, 1);
    if (!map.cells) exit(2);
    if (!fread(map.cells + map.start, 1, (size_t)map.rows * map.stride, stdin)) exit(2);
    return map;
}
