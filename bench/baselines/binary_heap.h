/* A binary heap of numbers by their costs. Its user gives `heap` its memory. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    double cost;
    uint32_t number;
} entry;

static entry *heap;
static size_t size;

static inline void push(entry item) {
    size_t at = ++size;
    for (; at > 1 && heap[at / 2].cost > item.cost; at /= 2) heap[at] = heap[at / 2];
    heap[at] = item;
}

static inline entry pop(void) {
    entry top = heap[1], last = heap[size--];
    size_t at = 1;
    for (size_t child = 2; child <= size; at = child, child *= 2) {
        child += child < size && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}
