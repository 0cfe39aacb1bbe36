/* Makes things go wrong on purpose: allocations and writes that fail, and queries that are
 * cancelled. */
#pragma once

#include <stdatomic.h>

#include "support/test.h"

/* Counts what is taken, and refuses one request. */
typedef struct faulty_memory {
    int64_t refuse; /* which request, from 0; WEND_NONE for none */
    _Atomic int64_t requests;
    _Atomic int64_t bytes_held;
} faulty_memory;

wend_allocator faulty_allocator(faulty_memory *memory);

/* A wend_write_fn that fails once it has had more bytes than the int64_t at `context`. */
bool write_into_room(void *context, const void *bytes, size_t size);

/* Fails each allocation in turn, with and without a limit, cancels at each point where the query
 * can stop, and tries rising memory limits. Each must give an error, a sound unknown or the right
 * answer, and leak nothing; and the same solver must then answer rightly. With hundreds of such
 * points, the quick run takes a sample of the later ones. */
void assert_survives_faults(const wend_map *map, const wend_query *query);

/* Checks the answer while allocation number `refuse` fails. That must give an error if the check
 * gets so far and `verdict` if not, and leak nothing. Returns whether it got so far. */
bool check_meets_refusal(const wend_map *map, const wend_answer *answer, int64_t refuse,
                         wend_verdict verdict);

/* Everything that a caller can see is the same, the cells of each route included. */
void assert_same_answer(const wend_answer *answer, const wend_answer *expected);
