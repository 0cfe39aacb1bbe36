/* The inner loop of direct.c, which takes its layers from one row to the next. */
#pragma once

#include "base/bits.h"
#include "base/cpu.h"

typedef struct wn_direct_row {
    const uint64_t *open;
    const uint64_t *wall;
    uint64_t *lower_before; /* room for a layer: the one below, as it was on the row before */
    uint64_t *by_row;       /* NULL without a route */
    int64_t words;          /* of a layer */
    int64_t first;          /* the words to sweep */
    int64_t end;
} wn_direct_row;

/* `layers` is the lowest of `count` that follow each other. */
void wn_advance_layers_portable(const wn_direct_row *row, uint64_t *layers, int count);
void wn_advance_layers_avx2(const wn_direct_row *row, uint64_t *layers, int count);

/* Wider vectors would gain little, as a row has few words. */
#define wn_advance_layers_avx512 wn_advance_layers_avx2
