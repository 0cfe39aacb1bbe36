/* The kernel that checks text against a legend and packs it into bits, 64 bytes at a time. */
#pragma once

#include "read/text/legend.h"

/* A row of cells being written. The bits from `length` to the end of its word are clear. */
typedef struct wn_bit_row {
    uint64_t *open;
    uint64_t *wall;
    int64_t length;
    bool has_dots;   /* '.' or a digit, as floor */
    bool has_blanks; /* each is set in both planes */
} wn_bit_row;

/* Appends the cells of up to `count` bytes, stopping before the first that is not simple, and
 * returns how many bytes it took. It may load 64 bytes past the last, and writes words up to and
 * including the one that holds the new `length`. With `squeeze`, blanks are left out. */
size_t wn_scan(const wn_legend *legend, const uint8_t *text, size_t count, bool squeeze,
               wn_bit_row *row);

/* Appends `count` cells, from 0 to 64, given as words whose higher bits are clear. */
WN_INLINE void wn_append_bits(wn_bit_row *row, uint64_t open, uint64_t wall, int count) {
    WN_ASSERT(count >= 0 && count <= 64 && !((open | wall) & ~wn_low_bits(count)));
    int64_t word = row->length >> 6;
    int shift = (int)(row->length & 63);
    row->open[word] |= open << shift;
    row->wall[word] |= wall << shift;
    if (shift + count >= 64) {
        row->open[word + 1] = open >> 1 >> (63 - shift);
        row->wall[word + 1] = wall >> 1 >> (63 - shift);
    }
    row->length += count;
}

WN_INLINE void wn_append_role(wn_bit_row *row, wn_role role) {
    row->has_blanks |= role == WN_ROLE_BLANK;
    wn_append_bits(row, role != WN_ROLE_WALL && role != WN_ROLE_SOLID,
                   role == WN_ROLE_WALL || role == WN_ROLE_BLANK, 1);
}
