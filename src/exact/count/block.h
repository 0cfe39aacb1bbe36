/* Counts the routes through one block, with whichever engine suits it. */
#ifndef WN_EXACT_COUNT_BLOCK_H
#define WN_EXACT_COUNT_BLOCK_H

#include "exact/count/engines.h"

/* Both return false once the run has stopped, as it does at the memory limit for a block that is
 * too wide. They leave their scratch memory for the caller to rewind. */
bool wn_count_block(const wn_region *block, wn_run *run, wn_census *census);

/* Counts each length that is at most `slack` moves more than the shortest. */
bool wn_count_block_by_moves(const wn_region *block, int64_t slack, wn_run *run, wn_census *census);

#endif
