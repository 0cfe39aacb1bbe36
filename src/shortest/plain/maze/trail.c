#include "shortest/plain/maze/trail.h"

#include <string.h>

uint8_t *wn_maze_trail_add_level(wn_maze_trail *trail, wn_run *run, size_t labels) {
    /* The spare word lets the last bytes be read as a whole one. */
    size_t bytes = labels + sizeof(uint64_t);
    if (!WN_RESERVE(run, &trail->hops, bytes) ||
        !WN_APPEND(run, &trail->level_sizes, (uint32_t)labels))
        return NULL;
    trail->hops.count += labels;
    return memset(trail->hops.items + trail->hops.count - labels, 0, bytes);
}

size_t wn_maze_trail_step_back(wn_maze_trail *trail, size_t label) {
    WN_ASSERT(trail->level_sizes.count > 0 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);
    trail->hops.count -= trail->level_sizes.items[--trail->level_sizes.count];
    for (size_t first = 0;; first += sizeof(uint64_t)) {
        uint64_t bits;
        memcpy(&bits, trail->hops.items + trail->hops.count + first, sizeof bits);
        size_t count = (size_t)wn_popcount(bits);
        if (label < count) {
            while (label--) bits &= bits - 1;
            return 8 * first + (size_t)wn_lowest_bit(bits);
        }
        label -= count;
    }
}
