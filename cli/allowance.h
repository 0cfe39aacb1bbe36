/* An allocator that refuses to pass a limit, so that the maps that are read count against it. */
#ifndef CLI_ALLOWANCE_H
#define CLI_ALLOWANCE_H

#include <stdatomic.h>

#include "wend/common.h"

typedef struct allowance {
    size_t limit;
    atomic_size_t used;
} allowance;

wend_allocator allocator_within(allowance *memory);

/* At least 1, since a solver takes a limit of 0 for none. */
size_t allowance_left(const allowance *memory);

#endif
