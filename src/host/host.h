/* What the files of this folder share beyond wend/host.h. */
#pragma once

#include "wend/host.h"

/* Enough for the program itself and a small question. */
enum { WN_LEAST_PROCESS_MEMORY = 8 << 20 };

/* The lower of `ulimit -v` and `ulimit -d` in bytes, or INT64_MAX. */
int64_t wn_ulimit(void);

/* For tests, with "/proc" and "/sys" looked for below the folder `root`: the default memory limit
 * before its minimum applies, and the cores' worth of time that control groups allow, or INT_MAX.
 */
size_t wn_memory_under(const char *root);
int wn_quota_under(const char *root);

/* Moves the limit that wend_host_limit_process set, if it was called. It never passes `ulimit`. */
void wn_move_process_limit(size_t bytes);
