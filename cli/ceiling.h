/* Holds the whole process under its memory limit.
 *
 * A solver counts the bytes that it asks for. The process also holds what nothing counts: the
 * stacks of threads, the memory of other libraries, and freed blocks that malloc keeps. So the
 * kernel is given the limit too, as RLIMIT_DATA, which on Linux covers all private memory that can
 * be written. Past it any allocation fails, as it does under `ulimit`, and both end in 'unknown'.
 */
#ifndef CLI_CEILING_H
#define CLI_CEILING_H

#include <stddef.h>
#include <stdint.h>

/* Call it before any thread starts. 0 stands for the machine's default. Returns the limit. */
size_t ceiling_begin(size_t bytes);

/* For a query that brings a limit of its own. It never passes the `ulimit` of the process. */
void ceiling_move(size_t bytes);

/* As many threads as are `wanted`, or one for each core if that is 0, but no more than leave most
 * of the memory for the search. */
int32_t jobs_under_ceiling(int32_t wanted);

#endif
